import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{require_agent,require_api_request,require_pool}from"./chunk-VARP7VIL.js";import"./chunk-2V2XXJ6Q.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import{__toESM}from"./chunk-T66CAMJJ.js";var import_api_request=__toESM(require_api_request(),1),import_agent=__toESM(require_agent(),1),import_pool=__toESM(require_pool(),1);for(let{prototype}of[import_agent.default,
import_pool.default])prototype.request=import_api_request.default;var export_Agent=import_agent.default;var export_Pool=import_pool.default;export{export_Agent as Agent,export_Pool as Pool};
