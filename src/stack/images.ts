import { join } from 'node:path';
import { composeComplaint } from '../compose/cli.ts';
import type { ComposeModel } from '../compose/model.ts';
import { type Engine, tolerate } from '../docker/engine.ts';
import { Failure, InputError, UnavailableError } from '../support/errors.ts';
import { lastLines } from '../support/streams.ts';
import { mapValues } from '../support/values.ts';
import { materialiseFiles } from './mounts.ts';
import { LABELS, privateFolder, type Run } from './ownership.ts';
import { saveProject } from './project.ts';

export interface ImageInfo {
  name: string;
  id: string;
  digests: string[];
}

/** The images of one run, which all of its stacks share. */
export interface Images {
  /** Per service, the image that it runs. What the run builds has a private name, and the user's tag is left alone. */
  names: Record<string, string>;
  /** Services whose image comes from the build. */
  builtServices: string[];
  pulled: Promise<void>;
  built: Promise<void>;
  describe(): Promise<Record<string, ImageInfo>>;
}

const withTag = (image: string) => (/[:@][^/]*$/.test(image) ? image : `${image}:latest`);

/** Starts pulling and building, side by side. */
export function provideImages(engine: Engine, run: Run, source: ComposeModel, signal: AbortSignal): Images {
  const model = structuredClone(source);
  const services = Object.entries(model.services);
  const builders = services.filter(([, { build }]) => build);
  const privateName = (service: string) =>
    `${run.id}-${service.toLowerCase().replace(/[^a-z\d]+/g, '-')}-${Object.keys(model.services).indexOf(service)}`;
  const builderOf = mapValues(model.services, ({ build, image = '' }, name) =>
    build ? name : builders.find(([, builder]) => builder.image && withTag(builder.image) === withTag(image))?.[0],
  );
  const names = mapValues(builderOf, (builder, name) =>
    builder ? privateName(builder) : (source.services[name]?.image ?? ''),
  );

  for (const [name, service] of builders) {
    service.image = names[name];
    // One label only: the classic builder makes a layer for each.
    const labels = { ...service.build?.labels, [LABELS.run]: run.id };
    if (service.build)
      service.build = { ...service.build, tags: undefined, cache_to: undefined, platforms: undefined, labels };
  }
  for (const [, service] of services) delete service.profiles;
  const folder = privateFolder(run, 'images');
  materialiseFiles(model, folder);
  const compose = saveProject({ ...model, name: run.id }, join(folder, 'compose.json'));
  const inspect = (image: string | undefined) =>
    engine.json<{ Id: string; RepoDigests: string[] | null }>('GET', `/images/${image}/json`, { signal });

  async function pull(): Promise<void> {
    const wanted: string[] = [];
    for (const [name, { pull_policy }] of services.filter(([service]) => !builderOf[service])) {
      const present = await inspect(names[name]).catch(tolerate(400, 404));
      if (!present && pull_policy === 'never') {
        throw new InputError(`The image ${names[name]} of service "${name}" is not here, and its pull_policy is never`);
      }
      if (!present || pull_policy === 'always') wanted.push(name);
    }
    if (wanted.length === 0) return;
    const result = await compose(['pull', '--quiet', ...wanted], signal);
    if (result.exitCode !== 0) {
      throw new UnavailableError(
        `Could not pull ${wanted.map((name) => names[name]).join(', ')}: ${composeComplaint(result)}`,
      );
    }
  }

  async function build(): Promise<void> {
    if (builders.length === 0) return;
    const result = await compose(['build', ...builders.map(([name]) => name)], signal);
    if (result.exitCode === 0) return;
    throw new Failure(`The build of ${builders.map(([name]) => name).join(', ')} failed`, {
      evidence: [{ kind: 'log', title: 'build', lines: lastLines(`${result.stdout}\n${result.stderr}`, 30) }],
    });
  }

  const [pulled, built] = [pull(), build()];
  // Whoever needs the images hears of a failure.
  void Promise.allSettled([pulled, built]);
  return {
    names,
    builtServices: Object.keys(builderOf).filter((name) => builderOf[name]),
    pulled,
    built,
    async describe() {
      const described = services.map(async ([name]) => {
        const { Id, RepoDigests } = await inspect(names[name]);
        const shown = source.services[name]?.image ?? `${source.name}-${name}`;
        return [name, { name: shown, id: Id, digests: RepoDigests ?? [] }] as const;
      });
      return Object.fromEntries(await Promise.all(described));
    },
  };
}
