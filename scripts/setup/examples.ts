import { existsSync, readdirSync } from 'node:fs';
import { browsers } from './browsers.ts';
import { nodeImage, postgresImage, pythonImage } from './images.ts';
import { run } from './machine.ts';
import { type Need, need } from './need.ts';
import { python } from './python.ts';

/** Containers may have no network, so an example's `stage.sh` fetches on the host what its Dockerfile copies. */
function staged(name: string, ...tools: Need[]): Need {
  return need(async () => {
    for (const tool of tools) await tool();
    const script = `examples/${name}/stage.sh`;
    if (existsSync(script)) await run(script, []);
  });
}

const UNUSUAL: Record<string, Need[]> = {
  flight: [nodeImage, ...browsers, staged('flight')],
  monorepo: [pythonImage, postgresImage, staged('monorepo', python)],
};

/** Each example with what it needs: Node and PostgreSQL, unless it is listed above. */
export const examples = new Map(
  readdirSync('examples', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => [name, UNUSUAL[name] ?? [nodeImage, postgresImage, staged(name)]]),
);
