import { succeeds } from './machine.ts';
import { need } from './need.ts';
import { installDebian } from './packages.ts';

/** A Python on the host that can make environments and install packages, for Schemathesis and for staging. */
export const python = need(async () => {
  const usable = await succeeds('python3', ['-c', 'import ensurepip, pip, venv']);
  if (!usable) await installDebian(['python3', 'python3-pip', 'python3-venv']);
});
