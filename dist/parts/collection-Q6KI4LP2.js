import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  checkEnvironment,
  copyCollection,
  findCollection
} from "./chunk-ENON7Y47.js";
import "./chunk-PACAH3FC.js";
import "./chunk-DNVUJQ3V.js";
import "./chunk-5JOGFKJ6.js";
import "./chunk-EPB2B6OW.js";
import "./chunk-ELOKEA2P.js";
export {
  checkEnvironment,
  copyCollection,
  findCollection
};
