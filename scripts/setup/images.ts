// The examples and tests name ordinary images. The private engine reaches no registry, so it gets stand-ins.
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { settleAll } from '../../src/support/poll.ts';
import { engine, engineIsPrivate } from './engine.ts';
import { onPath, run, say, succeeds } from './machine.ts';
import { type Need, need } from './need.ts';
import { condaProgram, debianPrograms, installConda } from './packages.ts';

const BASE = 'debian:stable-slim';
const RECIPE_LABEL = 'acceptance.stand-in';
const TOXIPROXY = '2.12.0';

export const nodeImage = image('node:24-slim', 'node', fromConda('nodejs=24'));
export const postgresImage = image('postgres:17', 'postgres', fromConda('postgresql=17'));
export const pythonImage = image('python:3.13-slim', 'python', fromConda('python=3.13'));
export const toxiproxyImage = image(`ghcr.io/shopify/toxiproxy:${TOXIPROXY}`, 'toxiproxy', compileToxiproxy);
export const busyboxImage = image('busybox:1.37.0', 'busybox', copyBusybox);

/** Puts the programs that a stand-in's Dockerfile copies into its build context. */
type Fill = (context: string) => Promise<unknown>;

const exists = (tag: string) => succeeds('docker', ['image', 'inspect', tag]);

function image(tag: string, recipe: string, fill: Fill): Need {
  return need(async () => {
    await engine();
    if (engineIsPrivate()) return buildStandIn(tag, join(import.meta.dirname, 'images', recipe), fill);
    if (await exists(tag)) return;
    say(`Pulling ${tag}`);
    await run('docker', ['pull', '--quiet', tag]);
  });
}

async function buildStandIn(tag: string, recipe: string, fill: Fill): Promise<void> {
  const hash = createHash('sha256');
  for (const file of readdirSync(recipe).sort()) hash.update(readFileSync(join(recipe, file)));
  const label = `${RECIPE_LABEL}=${hash.digest('hex')}`;
  if (await run('docker', ['images', '--quiet', '--filter', `label=${label}`, tag])) return;

  say(`Building a stand-in for ${tag}`);
  const context = mkdtempSync(join(tmpdir(), 'acceptance-image-'));
  try {
    cpSync(recipe, context, { recursive: true });
    await fill(context);
    await run('docker', ['build', '--quiet', '--label', label, '--tag', tag, context], { DOCKER_BUILDKIT: '0' });
  } finally {
    rmSync(context, { recursive: true, force: true });
  }
}

const baseImage = need(async () => {
  if (await exists(BASE)) return;
  // Through a file, because a pipe would import half an archive when mmdebstrap fails.
  const script = `archive=$(mktemp --suffix .tar); trap 'rm -f "$archive"' EXIT; . /etc/os-release
    mmdebstrap --quiet --variant=apt --include=curl,wget "$VERSION_CODENAME" "$archive"
    docker import "$archive" ${BASE}`;
  await run('sh', ['-ec', script]);
});

function fromConda(spec: string): Fill {
  const flags = ['--always-copy', '--relocate-prefix', '/usr/local'];
  return (context) => settleAll([baseImage(), installConda(join(context, 'local'), spec, flags)]);
}

async function copyBusybox(context: string): Promise<void> {
  await settleAll([baseImage(), debianPrograms({ busybox: 'busybox-static' })]);
  cpSync(await run('sh', ['-c', 'command -v busybox']), join(context, 'busybox'), { dereference: true });
}

async function compileToxiproxy(context: string): Promise<void> {
  const go = onPath('go') ? 'go' : await condaProgram('go-nocgo', 'go');
  const module = 'github.com/Shopify/toxiproxy/v2';
  const commands = ['server', 'cli'].map((name) => `${module}/cmd/${name}@v${TOXIPROXY}`);
  const flags = `-ldflags=-s -w -X ${module}.Version=${TOXIPROXY}`;
  await run(go, ['install', flags, ...commands], { CGO_ENABLED: '0', GOBIN: context });
}
