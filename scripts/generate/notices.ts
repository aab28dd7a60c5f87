import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, GENERATED, ROOT } from './files.ts';

/** The licence of every package that has code in the bundle. `inputs` are the bundler's source paths. */
export function notices(inputs: readonly string[]): Files {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const sections = [...folders].map((folder) => {
    const read = (file: string) => readFileSync(join(ROOT, folder, file), 'utf8');
    const { name, version, license = 'see below' } = JSON.parse(read('package.json'));
    const files = readdirSync(join(ROOT, folder), { withFileTypes: true }).filter(
      (entry) => entry.isFile() && /^(licen[sc]e|notice|copying)/i.test(entry.name),
    );
    const texts = files
      .map(({ name: file }) => file)
      .sort()
      .map((file) => `\`\`\`\`text\n${read(file).replaceAll('\r', '').trim()}\n\`\`\`\``);
    return [`## ${name} ${version}`, `Licence: ${license}`, ...texts].join('\n\n');
  });
  const head = `<!-- ${GENERATED} -->\n\n# Third-party notices\n\n\`dist/\` holds code from these packages.`;
  return { 'THIRD-PARTY-NOTICES.md': `${[head, ...[...new Set(sections)].sort()].join('\n\n')}\n` };
}
