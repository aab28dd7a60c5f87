import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{require_tar_stream}from"./chunk-YBZXHHAJ.js";import"./chunk-T66CAMJJ.js";export default require_tar_stream();
