import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Client,Connection,DatabaseError,Pool,Query,Result,TypeOverrides,defaults,escapeIdentifier,escapeLiteral,esm_default,types}from"./chunk-ZTE4SLM6.js";
import"./chunk-T66CAMJJ.js";export{Client,Connection,DatabaseError,Pool,Query,Result,TypeOverrides,esm_default as default,defaults,escapeIdentifier,escapeLiteral,types};
