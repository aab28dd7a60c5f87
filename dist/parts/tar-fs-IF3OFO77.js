import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{require_tar_stream}from"./chunk-YBZXHHAJ.js";import{__commonJS,__require}from"./chunk-T66CAMJJ.js";var require_wrappy=__commonJS({"node_modules/wrappy/wrappy.js"(exports,module){module.exports=wrappy;function wrappy(fn,cb){if(fn&&cb)return wrappy(fn)(cb);if(typeof fn!=
"function")throw new TypeError("need wrapper function");return Object.keys(fn).forEach(function(k){wrapper[k]=fn[k]}),wrapper;function wrapper(){for(var args=new Array(
arguments.length),i=0;i<args.length;i++)args[i]=arguments[i];var ret=fn.apply(this,args),cb2=args[args.length-1];return typeof ret=="function"&&ret!==cb2&&Object.
keys(cb2).forEach(function(k){ret[k]=cb2[k]}),ret}}}});var require_once=__commonJS({"node_modules/once/once.js"(exports,module){var wrappy=require_wrappy();module.exports=wrappy(once);module.exports.strict=wrappy(onceStrict);
once.proto=once(function(){Object.defineProperty(Function.prototype,"once",{value:function(){return once(this)},configurable:!0}),Object.defineProperty(Function.
prototype,"onceStrict",{value:function(){return onceStrict(this)},configurable:!0})});function once(fn){var f=function(){return f.called?f.value:(f.called=!0,f.
value=fn.apply(this,arguments))};return f.called=!1,f}function onceStrict(fn){var f=function(){if(f.called)throw new Error(f.onceError);return f.called=!0,f.value=
fn.apply(this,arguments)},name=fn.name||"Function wrapped with `once`";return f.onceError=name+" shouldn't be called more than once",f.called=!1,f}}});var require_end_of_stream=__commonJS({"node_modules/end-of-stream/index.js"(exports,module){var once=require_once(),noop=function(){},qnt=global.Bare?queueMicrotask:
process.nextTick.bind(process),isRequest=function(stream){return stream.setHeader&&typeof stream.abort=="function"},isChildProcess=function(stream){return stream.
stdio&&Array.isArray(stream.stdio)&&stream.stdio.length===3},eos=function(stream,opts,callback){if(typeof opts=="function")return eos(stream,null,opts);opts||(opts=
{}),callback=once(callback||noop);var ws=stream._writableState,rs=stream._readableState,readable=opts.readable||opts.readable!==!1&&stream.readable,writable=opts.
writable||opts.writable!==!1&&stream.writable,cancelled=!1,onlegacyfinish=function(){stream.writable||onfinish()},onfinish=function(){writable=!1,readable||callback.
call(stream)},onend=function(){readable=!1,writable||callback.call(stream)},onexit=function(exitCode){callback.call(stream,exitCode?new Error("exited with error\
 code: "+exitCode):null)},onerror=function(err){callback.call(stream,err)},onclose=function(){qnt(onclosenexttick)},onclosenexttick=function(){if(!cancelled){if(readable&&
!(rs&&rs.ended&&!rs.destroyed))return callback.call(stream,new Error("premature close"));if(writable&&!(ws&&ws.ended&&!ws.destroyed))return callback.call(stream,
new Error("premature close"))}},onrequest=function(){stream.req.on("finish",onfinish)};return isRequest(stream)?(stream.on("complete",onfinish),stream.on("abort",
onclose),stream.req?onrequest():stream.on("request",onrequest)):writable&&!ws&&(stream.on("end",onlegacyfinish),stream.on("close",onlegacyfinish)),isChildProcess(
stream)&&stream.on("exit",onexit),stream.on("end",onend),stream.on("finish",onfinish),opts.error!==!1&&stream.on("error",onerror),stream.on("close",onclose),function(){
cancelled=!0,stream.removeListener("complete",onfinish),stream.removeListener("abort",onclose),stream.removeListener("request",onrequest),stream.req&&stream.req.
removeListener("finish",onfinish),stream.removeListener("end",onlegacyfinish),stream.removeListener("close",onlegacyfinish),stream.removeListener("finish",onfinish),
stream.removeListener("exit",onexit),stream.removeListener("end",onend),stream.removeListener("error",onerror),stream.removeListener("close",onclose)}};module.exports=
eos}});var require_pump=__commonJS({"node_modules/pump/index.js"(exports,module){var once=require_once(),eos=require_end_of_stream(),fs;try{fs=__require("fs")}catch{}var noop=function(){},
ancient=typeof process>"u"?!1:/^v?\.0/.test(process.version),isFn=function(fn){return typeof fn=="function"},isFS=function(stream){return!ancient||!fs?!1:(stream instanceof
(fs.ReadStream||noop)||stream instanceof(fs.WriteStream||noop))&&isFn(stream.close)},isRequest=function(stream){return stream.setHeader&&isFn(stream.abort)},destroyer=function(stream,reading,writing,callback){
callback=once(callback);var closed=!1;stream.on("close",function(){closed=!0}),eos(stream,{readable:reading,writable:writing},function(err){if(err)return callback(
err);closed=!0,callback()});var destroyed=!1;return function(err){if(!closed&&!destroyed){if(destroyed=!0,isFS(stream))return stream.close(noop);if(isRequest(stream))
return stream.abort();if(isFn(stream.destroy))return stream.destroy();callback(err||new Error("stream was destroyed"))}}},call=function(fn){fn()},pipe=function(from,to){
return from.pipe(to)},pump=function(){var streams=Array.prototype.slice.call(arguments),callback=isFn(streams[streams.length-1]||noop)&&streams.pop()||noop;if(Array.
isArray(streams[0])&&(streams=streams[0]),streams.length<2)throw new Error("pump requires two streams per minimum");var error,destroys=streams.map(function(stream,i){
var reading=i<streams.length-1,writing=i>0;return destroyer(stream,reading,writing,function(err){error||(error=err),err&&destroys.forEach(call),!reading&&(destroys.
forEach(call),callback(error))})});return streams.reduce(pipe)};module.exports=pump}});var require_tar_fs=__commonJS({"node_modules/tar-fs/index.js"(exports){var tar=require_tar_stream(),pump=require_pump(),fs=__require("fs"),path=__require("path"),
win32=(global.Bare?global.Bare.platform:process.platform)==="win32",DOTDOT_ANY=0,DOTDOT_LEADING=1,DOTDOT_NONE=2;exports.pack=function(cwd,opts){cwd||(cwd="."),opts||
(opts={});let xfs=opts.fs||fs,ignore=opts.ignore||opts.filter||noop,mapStream=opts.mapStream||echo,statNext=statAll(xfs,opts.dereference?xfs.stat:xfs.lstat,cwd,
ignore,opts.entries,opts.sort),strict=opts.strict!==!1,umask=typeof opts.umask=="number"?~opts.umask:~processUmask(),pack2=opts.pack||tar.pack(),finish=opts.finish||
noop,map=opts.map||noop,dmode=typeof opts.dmode=="number"?opts.dmode:0,fmode=typeof opts.fmode=="number"?opts.fmode:0;opts.strip&&(map=strip(map,opts.strip)),opts.
readable&&(dmode|=parseInt(555,8),fmode|=parseInt(444,8)),opts.writable&&(dmode|=parseInt(333,8),fmode|=parseInt(222,8)),onnextentry();function onsymlink(filename,header){
xfs.readlink(path.join(cwd,filename),function(err,linkname){if(err)return pack2.destroy(err);header.linkname=normalize(linkname),pack2.entry(header,onnextentry)})}
function onstat(err,filename,stat){if(pack2.destroyed)return;if(err)return pack2.destroy(err);if(!filename)return opts.finalize!==!1&&pack2.finalize(),finish(pack2);
if(stat.isSocket())return onnextentry();let header={name:normalize(filename),mode:(stat.mode|(stat.isDirectory()?dmode:fmode))&umask,mtime:stat.mtime,size:stat.
size,type:"file",uid:stat.uid,gid:stat.gid};if(stat.isDirectory())return header.size=0,header.type="directory",header=map(header)||header,pack2.entry(header,onnextentry);
if(stat.isSymbolicLink())return header.size=0,header.type="symlink",header=map(header)||header,onsymlink(filename,header);if(header=map(header)||header,!stat.isFile())
return strict?pack2.destroy(new Error("unsupported type for "+filename)):onnextentry();let entry=pack2.entry(header,onnextentry),rs=mapStream(xfs.createReadStream(
path.join(cwd,filename),{start:0,end:header.size>0?header.size-1:header.size}),header);rs.on("error",function(err2){entry.destroy(err2)}),pump(rs,entry)}function onnextentry(err){
if(err)return pack2.destroy(err);statNext(onstat)}return pack2};function head(list){return list.length?list[list.length-1]:null}function processGetuid(){return!global.
Bare&&process.getuid?process.getuid():-1}function processUmask(){return!global.Bare&&process.umask?process.umask():0}exports.extract=function(cwd,opts){cwd||(cwd=
"."),opts||(opts={}),cwd=path.resolve(cwd);let xfs=opts.fs||fs,ignore=opts.ignore||opts.filter||noop,mapStream=opts.mapStream||echo,own=opts.chown!==!1&&!win32&&
processGetuid()===0,extract2=opts.extract||tar.extract(),stack=[],now=new Date,umask=typeof opts.umask=="number"?~opts.umask:~processUmask(),strict=opts.strict!==
!1,validateSymLinks=opts.validateSymlinks!==!1,map=opts.map||noop,dmode=typeof opts.dmode=="number"?opts.dmode:0,fmode=typeof opts.fmode=="number"?opts.fmode:0;
return opts.strip&&(map=strip(map,opts.strip)),opts.readable&&(dmode|=parseInt(555,8),fmode|=parseInt(444,8)),opts.writable&&(dmode|=parseInt(333,8),fmode|=parseInt(
222,8)),extract2.on("entry",onentry),opts.finish&&extract2.on("finish",opts.finish),extract2;function onentry(header,stream,next){header=map(header)||header,header.
name=normalize(header.name);let name=path.join(cwd,path.join("/",header.name));if(ignore(name,header))return stream.resume(),next();if(!validPath(header.name,DOTDOT_NONE))
return next(new Error(JSON.stringify(header.name)+" is not a valid path"));let isRoot=path.join(name,".")===path.join(cwd,".");if(isRoot&&opts.strip&&header.type!==
"directory")return stream.resume(),next();let dir=isRoot?cwd:path.dirname(name);validate(xfs,dir,path.join(cwd,"."),function(err,valid){if(err)return next(err);
if(!valid)return next(new Error(dir+" is not a valid path"));if(header.type==="directory")return ondirectory();mkdirfix(dir,{fs:xfs,own,uid:header.uid,gid:header.
gid,mode:493},function(err2){if(err2)return next(err2);switch(header.type){case"file":return onfile();case"link":return onlink();case"symlink":return onsymlink()}
if(strict)return next(new Error("unsupported type for "+name+" ("+header.type+")"));stream.resume(),next()})});function ondirectory(){if(isRoot)return onmkdir(null);
xfs.lstat(name,function(err,st){if(!err&&st.isSymbolicLink())return xfs.unlink(name,onmkdir);onmkdir(null)});function onmkdir(err){if(err)return next(err);stack.
push([name,header.mtime]),mkdirfix(name,{fs:xfs,own,uid:header.uid,gid:header.gid,mode:header.mode},stat)}}function stat(err){if(err)return next(err);if(isRoot)
return next();utimes(name,header,function(err2){if(err2)return next(err2);if(win32)return next();chperm(name,header,next)})}function onsymlink(){if(win32)return next();
if(!validPath(header.linkname,validateSymLinks||opts.strip?DOTDOT_LEADING:DOTDOT_ANY))return next(new Error(name+" is not a valid symlink"));let dst=path.resolve(
path.dirname(name),header.linkname);if(!inCwd(dst)&&(validateSymLinks||opts.strip))return next(new Error(name+" is not a valid symlink"));validateNotSymlink(xfs,
dst,path.join(cwd,"."),function(err,valid){if(err)return next(err);if(!valid&&validateSymLinks)return next(new Error(name+" is not a valid symlink"));xfs.unlink(
name,function(){xfs.symlink(header.linkname,name,stat)})})}function onlink(){if(win32)return next();if(!validPath(header.linkname,DOTDOT_NONE))return next(new Error(
name+" is not a valid hardlink"));let link=path.join(cwd,path.join("/",header.linkname));xfs.realpath(cwd,function(err,root){if(err)return next(err);xfs.realpath(
link,function(err2,dst){if(err2||!inside(root,dst))return next(new Error(name+" is not a valid hardlink"));xfs.unlink(name,function(){xfs.link(dst,name,function(err3){
if(err3&&err3.code==="EPERM"&&opts.hardlinkAsFilesFallback)return stream=xfs.createReadStream(dst),onfile();stat(err3)})})})})}function inCwd(dst){return dst===
cwd||dst.startsWith(cwd+path.sep)}function onfile(){xfs.lstat(name,function(err,st){if(!err&&st.isSymbolicLink())return xfs.unlink(name,onwrite);onwrite()});function onwrite(err){
if(err)return next(err);let ws=xfs.createWriteStream(name),rs=mapStream(stream,header);ws.on("error",function(err2){rs.destroy(err2)}),pump(rs,ws,function(err2){
if(err2)return next(err2);ws.on("close",stat)})}}}function utimesParent(name,cb){let top;for(;(top=head(stack))&&name.slice(0,top[0].length)!==top[0];)stack.pop();
if(!top)return cb();xfs.utimes(top[0],now,top[1],cb)}function utimes(name,header,cb){if(opts.utimes===!1)return cb();if(header.type==="directory")return xfs.utimes(
name,now,header.mtime,cb);if(header.type==="symlink")return utimesParent(name,cb);xfs.utimes(name,now,header.mtime,function(err){if(err)return cb(err);utimesParent(
name,cb)})}function chperm(name,header,cb){let link=header.type==="symlink",chmod=link?xfs.lchmod:xfs.chmod,chown=link?xfs.lchown:xfs.chown,mode=(header.mode|(header.
type==="directory"?dmode:fmode))&umask&511;if(chown&&own){if(!validId(header.uid)||!validId(header.gid))return cb(new Error(name+" has an invalid owner"));chown.
call(xfs,name,header.uid,header.gid,onchown)}else onchown(null);function onchown(err){if(err)return cb(err);if(!chmod)return cb();chmod.call(xfs,name,mode,cb)}}
function mkdirfix(name,opts2,cb){xfs.stat(name,function(err){if(!err)return cb(null);if(err.code!=="ENOENT")return cb(err);xfs.mkdir(name,{mode:opts2.mode&4095,
recursive:!0},function(err2,made){if(err2)return cb(err2);let header={type:"directory",mode:opts2.mode,uid:opts2.uid,gid:opts2.gid};chpermNext(name);function chpermNext(dir){
chperm(dir,header,function(err3){if(err3)return cb(err3);let parent=path.dirname(dir);if(typeof made!="string"||dir.length<=made.length||parent.length<=cwd.length)
return cb(null);chpermNext(parent)})}})})}};function validateNotSymlink(fs2,name,root,cb){if(name===root)return cb(null,!0);if(!name.startsWith(root+path.sep))return cb(
null,!1);fs2.lstat(name,function(err,st){if(err&&err.code!=="ENOENT"&&err.code!=="EPERM")return cb(err);if(err||!st.isSymbolicLink())return validateNotSymlink(fs2,
path.join(name,".."),root,cb);cb(null,!1)})}function validId(id){return Number.isInteger(id)&&id>=-1&&id<=4294967295}function validPath(name,dotdot){if(typeof name!=
"string"||name.indexOf("\0")!==-1)return!1;if(dotdot===DOTDOT_ANY)return!0;let seen=!1;for(let part of name.split("/"))if(part===".."){if(seen||dotdot!==DOTDOT_LEADING)
return!1}else part!==""&&part!=="."&&(seen=!0);return!0}function validate(fs2,name,root,cb){if(name===root)return cb(null,!0);fs2.lstat(name,function(err,st){if(err&&
err.code!=="ENOENT"&&err.code!=="EPERM")return cb(err);if(err||st.isDirectory())return validate(fs2,path.join(name,".."),root,cb);cb(null,!1)})}function inside(root,name){
return name===root||name.startsWith(root+path.sep)}function noop(){}function echo(name){return name}function normalize(name){return win32?name.replace(/\\/g,"/").
replace(/[:?<>|]/g,"_"):name}function statAll(fs2,stat,cwd,ignore,entries,sort){entries||(entries=["."]);let queue=entries.slice(0),root=path.resolve(cwd);return function(callback){
if(!queue.length)return callback(null);let next=queue.shift(),nextAbs=path.join(cwd,next);if(!inside(root,path.resolve(cwd,next)))return callback(new Error(next+
" is not a valid path"));stat.call(fs2,nextAbs,function(err,stat2){if(err)return callback(entries.indexOf(next)===-1&&err.code==="ENOENT"?null:err);if(!stat2.isDirectory())
return callback(null,next,stat2);fs2.readdir(nextAbs,function(err2,files){if(err2)return callback(err2);sort&&files.sort();for(let i=0;i<files.length;i++)ignore(
path.join(cwd,next,files[i]))||queue.push(path.join(next,files[i]));callback(null,next,stat2)})})}}function strip(map,level){return function(header){header.name=
header.name.split("/").slice(level).join("/");let linkname=header.linkname;return linkname&&(header.type==="link"||path.isAbsolute(linkname))&&(header.linkname=
linkname.split("/").slice(level).join("/")),map(header)}}}});export default require_tar_fs();
