import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{convertPathToPattern,escapePath,glob,globSync,isDynamicPattern}from"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import"./chunk-T66CAMJJ.js";export{convertPathToPattern,escapePath,glob,globSync,isDynamicPattern};
