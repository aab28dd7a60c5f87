import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var KnownError=class extends Error{details;constructor(message,details={}){super(message),this.details=details}},Failure=class extends KnownError{exitCode=1},InputError=class extends KnownError{exitCode=2},
UnavailableError=class extends KnownError{exitCode=3};function messageOf(error){return error instanceof AggregateError?error.errors.map(messageOf).join("; "):error instanceof
Error?error.message:String(error)}function codeOf(error){return error instanceof Error&&"code"in error&&typeof error.code=="string"?error.code:void 0}function exitCodeOf(error){
return error instanceof KnownError?error.exitCode:3}function problemOf(error){if(error instanceof KnownError){let{at:_at,...details}=error.details;return{message:error.
message,...details}}return!(error instanceof Error)||codeOf(error)?{message:messageOf(error)}:{message:error.message,hint:"This is a bug in acceptance. Please r\
eport it with the lines above.",evidence:[{kind:"text",title:"stack trace",lines:(error.stack??"").split(`
`).slice(1,8)}]}}var Disturbed=class extends UnavailableError{},Cancelled=class extends KnownError{exitCode=1};export{KnownError,Failure,InputError,UnavailableError,messageOf,codeOf,exitCodeOf,problemOf,Disturbed,Cancelled};
