import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{XMLParser,XMLValidator,json2xml_default}from"./chunk-4G5LRVZ4.js";import"./chunk-T66CAMJJ.js";export{json2xml_default as XMLBuilder,XMLParser,XMLValidator};
