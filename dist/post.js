import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{runLeft}from"./parts/chunk-4PS3T4M3.js";import"./parts/chunk-GK3TZU66.js";import"./parts/chunk-ZPXRHNMY.js";import"./parts/chunk-KHRKIOJ7.js";import"./parts/chunk-WGTGYQ37.js";
import"./parts/chunk-T66CAMJJ.js";var run=runLeft();run&&await(await import("./parts/clean-up-EQZRDKBB.js")).cleanUp(run);
