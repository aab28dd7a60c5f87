import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{begin,execute}from"./chunk-G3AYP7CV.js";import"./chunk-XU6LV2KR.js";import"./chunk-7CC7NDTS.js";import"./chunk-OJZD5UFW.js";import"./chunk-KGDHZAZL.js";
import"./chunk-KHRKIOJ7.js";import"./chunk-U3UCJ7OM.js";import"./chunk-G57N4VEW.js";import"./chunk-J6JK3T4Q.js";import"./chunk-ZTE4SLM6.js";
import"./chunk-F5QY5JH3.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{begin,execute};
