import { join, posix } from 'node:path';
import { composeComplaint } from '../compose/cli.ts';
import type { ComposeModel } from '../compose/model.ts';
import { cloneContainer } from '../docker/clone.ts';
import { Container } from '../docker/container.ts';
import type { Engine } from '../docker/engine.ts';
import { InputError, UnavailableError } from '../support/errors.ts';
import { shownPath } from '../support/files.ts';
import { settleAll, untilAborted } from '../support/poll.ts';
import type { Timeline } from '../support/timeline.ts';
import { mapValues } from '../support/values.ts';
import type { Blueprint } from './blueprint.ts';
import { copyFolder } from './copies.ts';
import type { Images } from './images.ts';
import { type Identity, isolate } from './isolate.ts';
import { type FolderCopy, materialiseFiles, privatiseMounts } from './mounts.ts';
import { labelsOf, privateFolder, type Run } from './ownership.ts';
import type { PortReservations } from './ports.ts';
import { saveProject } from './project.ts';
import type { Service } from './service.ts';
import { Stack } from './stack.ts';

export interface StackOrder {
  engine: Engine;
  run: Run;
  project: string;
  model: ComposeModel;
  blueprint: Blueprint;
  images: Images;
  ports: PortReservations;
  published: Identity['published'];
  /** Absolute paths. */
  share: readonly string[];
  timeline: Timeline;
  note(text: string): void;
}

/** Has the system pick a host port for every port of the blueprint. */
export async function publishPorts(blueprint: Blueprint, ports: PortReservations): Promise<Identity['published']> {
  const published: Identity['published'] = {};
  for (const service of Object.values(blueprint.services)) {
    const picked: Record<string, number> = {};
    for (const port of service.ports) picked[port] = await ports.reserve(port.split('/')[1] ?? 'tcp');
    published[service.name] = picked;
    // Another service's container takes these, and that one makes way only for its own.
    if (service.networkOf) await ports.makeWay(Object.values(picked));
  }
  return published;
}

/** Lays out a private stack. Nothing exists in Docker until `bringUp` is called. */
export async function designStack(
  order: StackOrder,
): Promise<{ stack: Stack; bringUp(signal: AbortSignal, beforeStart?: () => Promise<void>): Promise<void> }> {
  const { engine, run, project, blueprint, images, ports, published, timeline } = order;
  const labels = labelsOf(run, project);
  const folder = privateFolder(run, project);
  const model = structuredClone(order.model);
  materialiseFiles(model, folder);
  const copies = privatiseMounts(model, order.share, folder);
  isolate(model, blueprint, { project, labels, published, images: images.names });

  const fresh = { startedAt: 0, severedAt: 0, down: true, crashed: false, tainted: false, silent: false };
  const services = mapValues(blueprint.services, (service, name) => ({
    ...service,
    ...fresh,
    published: published[name] ?? {},
    own: [],
    active: [],
    retired: {},
  }));
  const stack = new Stack(
    { ...blueprint, run, project, services, sharesFiles: order.share.length > 0 },
    { engine, timeline, ports },
  );

  async function copyIn(copy: FolderCopy, signal: AbortSignal): Promise<void> {
    const volume = `${project}_${copy.volume}`;
    const body = { Name: volume, Labels: labels };
    const { Mountpoint } = await engine.json<{ Mountpoint: string }>('POST', '/volumes/create', { body });
    model.volumes = { ...model.volumes, [copy.volume]: { name: volume, external: true } };
    for (const { mount, path } of copy.nested) {
      Object.assign(mount, { source: posix.join(Mountpoint, path), bind: { create_host_path: true } });
    }
    const pulled = Object.keys(images.names).find((name) => !images.builtServices.includes(name));
    if (!pulled) await images.built;
    const image = images.names[pulled ?? images.builtServices[0] ?? ''] ?? '';
    const [unreadable] = await copyFolder(copy, { engine, volume, image, labels, signal });
    if (unreadable)
      order.note(
        `The private copy of ${shownPath(copy.source)} lacks what this user cannot read, such as ${shownPath(unreadable)}.`,
      );
  }

  async function create(group: readonly Service[], signal: AbortSignal): Promise<void> {
    if (group.length === 0) return;
    signal.throwIfAborted();
    // Not interrupted: the engine would go on to create what a teardown has already looked for.
    const result = await saveProject(model, join(folder, 'compose.json'))(['create', ...group.map(({ name }) => name)]);
    if (result.exitCode !== 0) throw creationError(composeComplaint(result));
    await settleAll(
      group.map(async ({ name, state }) => {
        const first = new Container(engine, (await new Container(engine, `${project}-${name}-1`).inspect()).Id);
        const more = Array.from({ length: Math.max(0, state.replicas - 1) }, () => cloneContainer(first, 'replica'));
        state.own = [first, ...(await settleAll(more))].slice(0, state.replicas).map(({ id }) => id);
        state.active = state.own;
      }),
    );
  }

  /** `beforeStart` runs once every container exists, and before any but a database has started. */
  async function bringUp(signal: AbortSignal, beforeStart?: () => Promise<void>): Promise<void> {
    // A database's first start is slow, so it does not wait for the app's build.
    const early = stack.services.filter(
      ({ name, state }) =>
        state.postgres && !images.builtServices.includes(name) && Object.keys(state.dependsOn).length === 0,
    );
    const late = stack.services.filter((service) => !early.includes(service));
    const first = images.pulled
      .then(() => settleAll(copies.map((copy) => copyIn(copy, signal))))
      .then(() => create(early, signal));
    // The build is the whole run's, so a stack that has failed or is not needed stops waiting for it.
    const over = new AbortController();
    const second = Promise.all([first, untilAborted(images.built, over.signal)])
      .then(() => create(late, signal))
      .then(beforeStart);
    const creations = Promise.allSettled([first, second]);
    try {
      await stack.start(stack.services, signal, (service) => (early.includes(service) ? first : second));
    } finally {
      over.abort();
      await creations;
    }
  }

  return { stack, bringUp };
}

function creationError(complaint: string): Error {
  if (/non-overlapping IPv4|address pools/.test(complaint)) {
    return new UnavailableError('Docker has no address range left for another network', {
      hint: 'Remove unused networks with `docker network prune`, or run with fewer `--workers`.',
    });
  }
  const engineTrouble = /no space left|Cannot connect|failed to connect|error during connect|EOF/i.test(complaint);
  return new (engineTrouble ? UnavailableError : InputError)(`Compose could not create the stack: ${complaint}`);
}
