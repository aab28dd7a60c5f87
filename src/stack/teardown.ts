import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CLONE_LABEL } from '../docker/clone.ts';
import { Container } from '../docker/container.ts';
import { type Engine, EngineError } from '../docker/engine.ts';
import { UnavailableError } from '../support/errors.ts';
import { pause } from '../support/poll.ts';
import { isDead, LABELS, type Run, runOfFolder, runsRoot } from './ownership.ts';

interface Labelled {
  Id: string;
  Name?: string;
  Labels: Record<string, string> | null;
}

interface Listed extends Labelled {
  ImageID: string;
  Mounts: { Name?: string }[] | null;
}

const ATTEMPTS = 40;

const labelled = (label: string) => ({ filters: { label: [label] } });

async function list(engine: Engine, label: string) {
  const query = labelled(label);
  const [containers, networks, { Volumes }] = await Promise.all([
    engine.json<Listed[]>('GET', '/containers/json', { query: { ...query, all: true } }),
    engine.json<Labelled[]>('GET', '/networks', { query }),
    engine.json<{ Volumes: Labelled[] | null }>('GET', '/volumes', { query }),
  ]);
  return { containers, networks, volumes: Volumes ?? [] };
}

/** A stand-in borrows the anonymous volumes of its original, which takes them along only if it goes last. */
function removeInOrder(containers: readonly Listed[], remove: (container: Listed) => Promise<unknown>) {
  const serviceOf = ({ Labels }: Listed) => `${Labels?.[LABELS.stack]} ${Labels?.['com.docker.compose.service']}`;
  const standIns = containers.filter(({ Labels }) => Labels?.[CLONE_LABEL] === 'stand-in');
  const removals = new Map(standIns.map((standIn) => [standIn, remove(standIn)]));
  for (const original of containers.filter((container) => !standIns.includes(container))) {
    const first = standIns.filter((one) => serviceOf(one) === serviceOf(original)).map((one) => removals.get(one));
    removals.set(
      original,
      Promise.all(first).then(() => remove(original)),
    );
  }
  return removals;
}

/** Removes all that carries a label, then looks again until nothing does. */
async function removeLabelled(engine: Engine, label: string): Promise<void> {
  let refusal = '';
  const attempt = (removal: Promise<unknown>) =>
    removal.catch((error: unknown) => {
      if (!(error instanceof EngineError)) throw error;
      refusal = error.message;
    });
  for (let round = 0; round < ATTEMPTS; round++) {
    const { containers, networks, volumes } = await list(engine, label);
    if (round > 0 && !refusal && containers.length + networks.length + volumes.length === 0) return;
    if (round > 0) await pause(100);
    refusal = '';
    const removals = removeInOrder(containers, ({ Id }) => attempt(new Container(engine, Id).remove()));
    const after = async (uses: (container: Listed) => boolean | undefined, path: string) => {
      await Promise.all(containers.filter(uses).map((container) => removals.get(container)));
      // The layers under an image stay: they are the build cache.
      await attempt(engine.json('DELETE', path, { query: { noprune: true, force: true } }));
    };
    // Listing images is slow where there are many, so nothing else waits for it. A layer shows once its image has gone.
    const removeImages = async (): Promise<void> => {
      const images = await engine.json<Labelled[]>('GET', '/images/json', { query: labelled(label) });
      await Promise.all(images.map(({ Id }) => after(({ ImageID }) => ImageID === Id, `/images/${Id}`)));
      if (images.length && !refusal) await removeImages();
    };
    await Promise.all([
      removeImages(),
      ...removals.values(),
      ...volumes.map(({ Name }) => after(({ Mounts }) => Mounts?.some((one) => one.Name === Name), `/volumes/${Name}`)),
      ...networks.map(({ Id }) => after(() => true, `/networks/${Id}`)),
    ]);
  }
  throw new UnavailableError(`Not everything labelled ${label} could be removed. ${refusal}`);
}

/** Removes a run's stacks, the images that it built and its files. Its files go last, as they lead a sweep to the rest. */
export async function removeRun(engine: Engine, run: Run): Promise<void> {
  await removeLabelled(engine, `${LABELS.run}=${run.id}`);
  await rm(run.folder, { recursive: true, force: true });
}

/** Every run that has left something on this engine or in the temporary folder. */
export async function findRuns(engine: Engine): Promise<Run[]> {
  const [found, files] = await Promise.all([list(engine, LABELS.run), readdir(runsRoot())]);
  const folders = [
    ...Object.values(found).flatMap((items) => items.map(({ Labels }) => Labels?.[LABELS.folder] ?? '')),
    ...files.map((file) => join(runsRoot(), file)),
  ];
  return [...new Set(folders)].flatMap((folder) => runOfFolder(folder) ?? []);
}

/** Removes what killed runs left behind. Another run may be doing the same, so a failure is no reason to stop. */
export async function sweep(engine: Engine): Promise<Run[]> {
  const dead = (await findRuns(engine)).filter(isDead);
  const outcomes = await Promise.allSettled(dead.map((run) => removeRun(engine, run)));
  return dead.filter((_, index) => outcomes[index]?.status === 'fulfilled');
}
