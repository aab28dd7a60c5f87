import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{require_undici}from"./chunk-BJVRKJXS.js";import"./chunk-T66CAMJJ.js";export default require_undici();
