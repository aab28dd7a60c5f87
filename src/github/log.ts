import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as core from '@actions/core';
import type { Annotation } from '../report/annotations.ts';
import { createProgress, type Progress } from '../report/progress.ts';
import { inert, printable } from '../report/text.ts';
import { repositoryPath } from '../runner/repository.ts';
import type { Problem } from '../support/evidence.ts';
import { changeJob, readJob } from './job.ts';

/** The runner hides a mask inside other words too, and drops a job's output that holds one. */
const SHORTEST_MASK = 8;

const safe = (text: string) => inert(printable(text));

/** GitHub's log is no terminal, but it shows colours. */
export function jobProgress(): Progress {
  return createProgress(process.stdout, { ...(process.env.NO_COLOR ? {} : { FORCE_COLOR: '1' }), ...process.env });
}

export function warn(message: string): void {
  core.warning(safe(message));
}

/** Hides secrets from what the user's own steps print. A short one is hidden where it stands as a URL's password. */
export function mask(secrets: readonly string[]): void {
  const forms = secrets.flatMap((secret) => {
    const encoded = encodeURIComponent(Buffer.from(secret).toString());
    return secret.length < SHORTEST_MASK ? `:${encoded}@` : [secret, encoded];
  });
  for (const form of new Set(forms)) core.setSecret(form);
}

export function annotationOf(title: string, { message, hint, place }: Problem): Annotation {
  return { title, message: hint ? `${message}\n${hint}` : message, place };
}

/** Marks failures on their lines, each once in a job however many actions come across it. */
export function annotate(annotations: readonly Annotation[]): void {
  const { annotated } = readJob();
  // The same problem comes with its hint from the step that met it, and without from a report.
  const keyOf = ({ title, message, place }: Annotation) => [title, place?.file, message.split('\n')[0]].join();
  const fresh = annotations.filter((annotation) => !annotated.includes(keyOf(annotation)));
  for (const { title, message, place } of fresh) {
    const where = place && {
      file: safe(existsSync(place.file) ? repositoryPath(resolve(place.file)) : place.file),
      startLine: place.line,
      startColumn: place.column,
      endColumn: place.column + place.length,
    };
    core.error(safe(message), { title: safe(title), ...where });
  }
  changeJob(() => ({ annotated: [...annotated, ...fresh.map(keyOf)] }));
}

export async function summarise(markdown: string): Promise<void> {
  await core.summary.addRaw(markdown).write();
}

/** A library that has timed out may still hold a socket open. */
export async function exit(code: number): Promise<never> {
  await new Promise((flushed) => process.stdout.write('', flushed));
  process.exit(code);
}
