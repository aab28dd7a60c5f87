import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{runLeft}from"./parts/chunk-PX2NE6ET.js";import"./parts/chunk-FASYBJER.js";import"./parts/chunk-ZPXRHNMY.js";import"./parts/chunk-W66QNW5A.js";import"./parts/chunk-WGTGYQ37.js";
import"./parts/chunk-T66CAMJJ.js";var run=runLeft();run&&await(await import("./parts/clean-up-C5BY4LTE.js")).cleanUp(run);
