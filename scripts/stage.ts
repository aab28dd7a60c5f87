// Copies what a release holds, with each `uses: $/x` spelled out as `owner/repo/x@ref`. act, the linters and GitHub
// Enterprise Server do not know the short form.
//   tsx scripts/stage.ts FOLDER [--repository OWNER/REPO] [--ref REF]
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { globSync } from 'tinyglobby';
import { exitCodeOf, InputError, messageOf } from '../src/support/errors.ts';

const WITH_REFERENCES = ['action.yml', 'actions', '.github/workflows', 'workflows'];
const DOCUMENTS = ['docs', 'README.md', 'CHANGELOG.md', 'LICENSE', 'THIRD-PARTY-NOTICES.md'];
const RELEASED = [...WITH_REFERENCES, ...DOCUMENTS, 'dist', 'schemas', 'package.json'];

interface Options {
  repository?: string;
  ref?: string;
  /** The checkout to copy from. */
  from?: string;
}

export function stage(folder: string, options: Options = {}): void {
  const { repository = 'org/acceptance', ref = 'v1', from = join(import.meta.dirname, '..') } = options;
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) throw new InputError(`"${repository}" is not of the form OWNER/REPO`);
  if (!/^[\w./-]+$/.test(ref)) throw new InputError(`"${ref}" is not a tag, a branch or a commit`);
  if (existsSync(folder) && readdirSync(folder).length > 0) throw new InputError(`${folder} is not empty`);

  const filter = (path: string) => basename(path) !== 'node_modules';
  for (const name of RELEASED.filter((name) => existsSync(join(from, name)))) {
    cpSync(join(from, name), join(folder, name), { recursive: true, filter });
  }
  for (const file of globSync(WITH_REFERENCES, { cwd: folder, absolute: true, dot: true })) {
    if (!/\.ya?ml$/.test(file)) continue;
    const text = readFileSync(file, 'utf8');
    writeFileSync(file, text.replace(/(\buses:\s+["']?)\$\/([\w./-]+)/g, `$1${repository}/$2@${ref}`));
  }
}

if (process.argv[1] === import.meta.filename) {
  try {
    const options = { repository: { type: 'string' }, ref: { type: 'string' } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    if (!positionals[0])
      throw new InputError('Usage: tsx scripts/stage.ts FOLDER [--repository OWNER/REPO] [--ref REF]');
    stage(positionals[0], values);
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = exitCodeOf(error);
  }
}
