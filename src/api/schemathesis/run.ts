import { randomInt } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, UnavailableError } from '../../support/errors.ts';
import { readText, shownPath } from '../../support/files.ts';
import { LIMITS } from '../../support/limits.ts';
import { runCommand } from '../../support/process.ts';
import { lastLines } from '../../support/streams.ts';
import { toJson } from '../../support/values.ts';
import type { Tool } from '../../tools/tool.ts';
import type { SchemathesisCode } from '../codes.ts';
import { textEvidence } from '../excerpt.ts';
import { CONFIG_FILE } from '../files.ts';
import { type Document, securedOperations } from '../openapi/document.ts';
import { linkEntries, withScratch } from '../scratch.ts';
import { flag, isUrl, type Target, type Verdict } from '../target.ts';
import { deriveConfig, readConfig } from './config.ts';
import { readEvents } from './events.ts';
import { judge } from './report.ts';

// A gate should give one commit one verdict, so a run explores new inputs only when asked to.
const DEFAULT_SEED = 1;
const WRITTEN = [CONFIG_FILE, '.hypothesis', '.schemathesis', 'schemathesis-report'];

export interface SchemathesisOptions {
  document: Document;
  /** The document's file, or its URL if that may be sent the token. */
  location?: string;
  /** The suite's folder, and the user's settings if there are any. */
  folder: string;
  config?: string;
  headers: Record<string, string>;
  checks?: string[];
  excludeChecks?: string[];
  phases?: string[];
  mode?: string;
  examples?: number;
  seed?: string;
}

export async function runSchemathesis(
  tool: Tool,
  target: Target,
  options: SchemathesisOptions,
): Promise<Verdict<SchemathesisCode>> {
  const { baseUrl, token, signal } = target;
  const config = await readConfig(options.config);
  const seed = String(options.seed === 'random' ? randomInt(2 ** 31) : (options.seed ?? config.seed ?? DEFAULT_SEED));
  const hasOwnAuth = Object.keys(options.headers).some((name) => name.toLowerCase() === 'authorization');
  const derived = await deriveConfig(config, {
    ...(token && !hasOwnAuth && { Authorization: `Bearer ${token}` }),
    ...options.headers,
  });
  const home = options.config ? dirname(options.config) : options.folder;

  const run = (location: string) =>
    withScratch(target.temp, home, async ({ standIn, aside }) => {
      linkEntries(home, standIn, WRITTEN);
      writeFileSync(join(standIn, CONFIG_FILE), derived.toml);
      const report = aside('events.ndjson');
      const args = [
        ...[`--config-file=${CONFIG_FILE}`, 'run', location, `--url=${baseUrl}`, `--seed=${seed}`],
        ...[`--report-ndjson-path=${report}`, '--output-sanitize=true', '--no-color'],
        ...flag('checks', options.checks),
        ...flag('exclude-checks', options.excludeChecks),
        ...flag('phases', options.phases),
        ...flag('mode', options.mode),
        ...flag('max-examples', options.examples),
      ];
      const direct = [new URL(baseUrl).hostname, process.env.no_proxy ?? process.env.NO_PROXY]
        .filter(Boolean)
        .join(',');
      const env = {
        ...process.env,
        ...tool.env,
        ...derived.env,
        no_proxy: direct,
        NO_PROXY: direct,
        PYTHONUTF8: '1',
        COLUMNS: '100',
      };
      const { exitCode, stdout, stderr } = await runCommand(tool.file, [...tool.args, ...args], {
        cwd: standIn,
        env,
        signal,
      });
      const output = `${stdout}${stderr}`
        .replaceAll(location, options.location ?? 'the document')
        .replaceAll(standIn, shownPath(home))
        .replace(/\n\s*\n/g, '\n')
        .replace(/^Reports:\n( {2}- .*\n)+/m, '');
      const said = textEvidence("Schemathesis's output", lastLines(output, 25));
      const events = await readEvents(report);
      if (events.finished)
        return judge({ events, exitCode, said, seed, secured: securedOperations(options.document) }, target);

      if (/No such option.*--report-ndjson-path/.test(output)) {
        throw new UnavailableError(`${shownPath(tool.file)} is too old`, {
          hint: 'Update it, or remove it to get the pinned version.',
        });
      }
      throw new InputError(`Schemathesis could not run (exit code ${exitCode})`, { evidence: said });
    });
  return withLocation(options, target.temp, run);
}

/** Schemathesis follows references from where it reads the document, and sends its headers there. */
function withLocation<T>(
  options: SchemathesisOptions,
  temp: string,
  work: (location: string) => Promise<T>,
): Promise<T> {
  const { location, document, folder } = options;
  if (location && isUrl(location)) return work(location);
  const home = location ? dirname(location) : folder;
  const name = location ? basename(location) : 'downloaded.openapi.json';
  return withScratch(temp, home, ({ standIn }) => {
    linkEntries(home, standIn, [name]);
    // Reading drops a byte order mark, which Schemathesis would refuse.
    writeFileSync(join(standIn, name), location ? readText(location, LIMITS.replyBytes) : toJson(document));
    return work(join(standIn, name));
  });
}
