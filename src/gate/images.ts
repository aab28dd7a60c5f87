import type { Report, SuiteReport } from '../report/model.ts';
import { listOf, suiteLabel } from '../report/views.ts';
import { InputError } from '../support/errors.ts';
import type { ExpectedImage, Reason } from './model.ts';

type Image = SuiteReport['images'][string];

const REFERENCE = /^(?:(?<service>[\w.-]+)\s*=\s*)?(?:\S+@)?(?<digest>sha256:[0-9a-f]{64})$/i;

/** Reads `sha256:…` or `registry/name@sha256:…`, with `service=` in front or not. */
export function parseImage(text: string): ExpectedImage {
  const { service, digest } = REFERENCE.exec(text.trim())?.groups ?? {};
  if (digest) return { service, digest: digest.toLowerCase() };
  throw new InputError(`"${text}" does not name an image by its digest`, {
    hint: 'Write SERVICE=sha256:… or SERVICE=NAME@sha256:…, with all 64 digits. A tag can move, so it proves nothing.',
  });
}

function digestsOf({ id, digests }: Image): string[] {
  return [...digests.map((digest) => digest.slice(digest.lastIndexOf('@') + 1)), id];
}

/** Suites may share a service's name, so it may have run any image that is listed for it. Each must have run. */
export function otherImages({ suites }: Report, expected: readonly ExpectedImage[]): Reason[] {
  const uses = suites.flatMap((suite) => Object.entries(suite.images).map(([name, image]) => ({ suite, name, image })));
  const listed = expected.map(({ service, digest }) => {
    const ran = uses.filter(({ name, image }) => name === (service ?? name) && digestsOf(image).includes(digest));
    // Whichever service ran the image once must have run it in every shard of that suite.
    const meant = uses.filter(({ suite, name }) =>
      service ? name === service : ran.some((use) => use.name === name && use.suite.name === suite.name),
    );
    return { service, digest, ran, meant };
  });
  const strays = uses.filter(
    (use) => listed.some(({ meant }) => meant.includes(use)) && !listed.some(({ ran }) => ran.includes(use)),
  );
  const others = strays.map((use) => {
    const digests = new Set(listed.filter(({ meant }) => meant.includes(use)).map(({ digest }) => digest));
    return {
      message: `${suiteLabel(use.suite)} tested ${use.name} as ${digestsOf(use.image)[0]}, not ${[...digests].join(' or ')}`,
      hint: 'Build the image once, and run the suite on that image by its digest.',
    };
  });
  const known = [...new Set(uses.map(({ name }) => name))];
  const unused = listed
    .filter(({ ran, meant }) => ran.length === 0 && !meant.some((use) => strays.includes(use)))
    .map(({ service, digest, meant }) => {
      if (meant.length > 0) return { message: `no suite tested ${service} as ${digest}` };
      const message = service ? `no report has a service named ${service}` : `no service ran ${digest}`;
      return { message, hint: known.length > 0 ? `The services were ${listOf(known)}.` : undefined };
    });
  return [...others, ...unused].map((reason) => ({ code: 'OTHER_IMAGE', ...reason }));
}
