import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  runCommand
} from "./chunk-GT5TNMYU.js";

// src/docker/cli.ts
var INSTALL_DOCKER = "Install Docker with its Compose plugin: https://docs.docker.com/get-started/get-docker/";
function runDocker(args, options = {}) {
  return runCommand("docker", args, { ...options, install: INSTALL_DOCKER });
}

export {
  INSTALL_DOCKER,
  runDocker
};
