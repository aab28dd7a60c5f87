import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{require_picomatch}from"./chunk-DTA7CNJ4.js";import"./chunk-T66CAMJJ.js";export default require_picomatch();
