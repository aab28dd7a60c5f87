import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  XMLParser,
  XMLValidator,
  json2xml_default
} from "./chunk-TOA3B5LR.js";
import "./chunk-ELOKEA2P.js";
export {
  json2xml_default as XMLBuilder,
  XMLParser,
  XMLValidator
};
