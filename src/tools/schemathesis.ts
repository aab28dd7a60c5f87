import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { UnavailableError } from '../support/errors.ts';
import { runCommand } from '../support/process.ts';
import { findUp } from './project.ts';
import { SCHEMATHESIS_DEPENDENCIES, SCHEMATHESIS_VERSION } from './schemathesis-pins.ts';
import { ensureInstalled } from './store.ts';
import { keyOf, runInstaller, type Tool } from './tool.ts';

const PROGRAM = 'bin/schemathesis';
const PYTHONS = ['python3', 'python3.14', 'python3.13', 'python3.12', 'python3.11'];
const HINT =
  "Schemathesis is installed with pip, which needs Python 3.11 or later and must reach its index. Or add schemathesis to the project's .venv.";
const PROBE = `
import importlib.util, sys, sysconfig
assert sys.version_info >= (3, 11) and importlib.util.find_spec("pip")
print(sys.executable, sysconfig.get_config_var("SOABI"), sep="\\n")`;

/** The Schemathesis of the project around `folder` or of the active virtual environment, or else the pinned one. */
export async function findSchemathesis(folder: string, signal: AbortSignal): Promise<Tool> {
  const { VIRTUAL_ENV, PYTHONPATH } = process.env;
  const own = findUp(folder, `.venv/${PROGRAM}`, `venv/${PROGRAM}`) ?? (VIRTUAL_ENV && join(VIRTUAL_ENV, PROGRAM));
  if (own && existsSync(own)) return { file: own, args: [] };

  const { python, abi } = await findPython(signal);
  const title = `Schemathesis ${SCHEMATHESIS_VERSION}`;
  // A plain folder of packages can be moved and cached. A virtual environment holds absolute paths.
  const install = async (cwd: string) => {
    await writeFile(join(cwd, 'constraints.txt'), SCHEMATHESIS_DEPENDENCIES.join('\n'));
    const options = ['--target=packages', '--constraint=constraints.txt', '--only-binary=:all:', '--no-input', '-q'];
    const wanted = `schemathesis==${SCHEMATHESIS_VERSION}`;
    await runInstaller(title, [python, '-m', 'pip', 'install', ...options, wanted], { cwd, signal, hint: HINT });
  };
  const key = keyOf(`schemathesis-${SCHEMATHESIS_VERSION}`, [abi, SCHEMATHESIS_DEPENDENCIES]);
  const packages = join(await ensureInstalled({ title, key, install }, signal), 'packages');
  return {
    file: python,
    // Neither the machine's packages (-S) nor the project's files (-P) may stand in for the pinned ones.
    args: ['-S', '-P', '-m', 'schemathesis.cli'],
    env: { PYTHONPATH: [packages, PYTHONPATH].filter(Boolean).join(delimiter) },
  };
}

async function findPython(signal: AbortSignal): Promise<{ python: string; abi: string }> {
  for (const name of PYTHONS) {
    const probe = await runCommand(name, ['-P', '-c', PROBE], { signal }).catch(() => signal.throwIfAborted());
    const [python, abi] = probe?.stdout.split('\n') ?? [];
    if (python && abi) return { python, abi };
  }
  throw new UnavailableError('There is no Python 3.11 or later with pip on PATH', { hint: HINT });
}
