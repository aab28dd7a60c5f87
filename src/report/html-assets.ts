import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

async function compile(file: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`page/${file}`, import.meta.url))],
    bundle: true,
    minify: true,
    target: ['chrome123', 'firefox120', 'safari17.5'],
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** The script and the style of `report.html`. In dist/ this module is replaced by its result, so users need no esbuild. */
export async function pageAssets(): Promise<{ script: string; style: string }> {
  const [script, style] = await Promise.all([compile('main.ts'), compile('style.css')]);
  return { script, style };
}
