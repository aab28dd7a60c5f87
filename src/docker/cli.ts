import { type CommandOptions, runCommand } from '../support/process.ts';

export const INSTALL_DOCKER = 'Install Docker with its Compose plugin: https://docs.docker.com/get-started/get-docker/';

export function runDocker(args: readonly string[], options: CommandOptions = {}) {
  return runCommand('docker', args, { ...options, install: INSTALL_DOCKER });
}
