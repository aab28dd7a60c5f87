import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';
import { pageAssets } from '../../src/report/html-assets.ts';
import { ROOT, writeFiles } from './files.ts';

/** From source, the report's page is built on demand. The bundle holds the result. */
const reportPage: Plugin = {
  name: 'report-page',
  setup: (bundler) =>
    bundler.onLoad({ filter: /report[\\/]html-assets\.ts$/ }, async () => ({
      contents: `export const pageAssets = async () => (${JSON.stringify(await pageAssets())});`,
    })),
};

/** @actions/core loads a whole HTTP client for OIDC tokens, which we never ask for. Every action would wait for it. */
const withoutOidc: Plugin = {
  name: 'without-oidc',
  setup: (bundler) =>
    bundler.onLoad({ filter: /@actions[\\/]core[\\/]lib[\\/]oidc-utils\.js$/ }, () => ({
      contents: 'export class OidcClient {}',
    })),
};

/** Where there is no `navigator`, pg asks a `Response` whether it runs on Cloudflare, and Node loads all of `fetch`. */
const pgOnNode: Plugin = {
  name: 'pg-on-node',
  setup: (bundler) =>
    bundler.onLoad({ filter: /[\\/]pg[\\/]lib[\\/]stream\.js$/ }, ({ path }) => ({
      contents: `const navigator = { userAgent: 'Node.js' };\n${readFileSync(path, 'utf8')}`,
    })),
};

/** zod's entry keeps sixty languages of messages alive, and only English is shown. */
const withoutLocales: Plugin = {
  name: 'without-locales',
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({ contents: 'export {};' })),
};

/** Packages import their own manifests for a name and a version. The rest is their makers' set-up. */
const briefManifests: Plugin = {
  name: 'brief-manifests',
  setup: (bundler) =>
    bundler.onLoad({ filter: /node_modules[\\/].*[\\/]package\.json$/ }, ({ path }) => {
      const { name, version } = JSON.parse(readFileSync(path, 'utf8'));
      return { contents: JSON.stringify({ name, version }), loader: 'json' };
    }),
};

/**
 * The bundler makes a file for each set of lazy parts that share some code, which would cut what every command loads
 * into dozens. When each lazy part also needs all of that, it stays one file.
 */
const oneCore: Plugin = {
  name: 'one-core',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, resolveDir, path }) =>
      kind === 'dynamic-import' ? { path: relative(ROOT, join(resolveDir, path)), namespace: 'lazy' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: `import './src/commands/all.ts'; import './src/commands/invoke.ts'; export * from './${path}';`,
      resolveDir: ROOT,
    }));
  },
};

/** The bundled CommonJS packages call `require`, which a module lacks. */
const BANNER =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";

const ENTRIES = { cli: 'src/cli/main.ts', action: 'src/github/main.ts', post: 'src/github/post.ts' };

/** Writes dist/, in which the front ends share one copy of everything. Returns the source files that went into it. */
export async function bundle(): Promise<string[]> {
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ENTRIES,
    outdir: 'dist',
    chunkNames: 'parts/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // Names stay, for stack traces. Comments and indentation would only be more to parse at every start.
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 160,
    legalComments: 'none',
    banner: { js: BANNER },
    external: ['pg-native'],
    plugins: [reportPage, withoutOidc, pgOnNode, withoutLocales, briefManifests, oneCore],
    // The same code as modules, without a look at the environment for every token.
    alias: { yaml: './node_modules/yaml/browser/index.js' },
    metafile: true,
    logLevel: 'warning',
  });
  refuseHeavyStart(metafile);
  writeFiles({ 'dist/package.json': '{ "type": "module" }\n' });
  chmodSync(join(ROOT, 'dist/cli.js'), 0o755);
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

/** No command may wait for a heavy library that it might not need. */
function refuseHeavyStart({ outputs }: Metafile): void {
  const loaded = new Set(Object.keys(ENTRIES).map((entry) => `dist/${entry}.js`));
  for (const file of loaded) {
    const { imports = [], inputs = {} } = outputs[file] ?? {};
    const heavy = Object.keys(inputs).find((path) =>
      /node_modules\/(undici|pg|jose|selenium-webdriver|@azure)\//.test(path),
    );
    if (heavy) throw new Error(`${heavy} is loaded at start-up. Import it, or what needs it, with \`await import()\`.`);
    for (const { kind, path } of imports) if (kind === 'import-statement') loaded.add(path);
  }
}
