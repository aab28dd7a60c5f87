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

export function otherImages({ suites }: Report, { service, digest }: ExpectedImage): Reason[] {
  const uses = suites.flatMap((suite) => Object.entries(suite.images).map(([name, image]) => ({ suite, name, image })));
  const matching = uses.filter(({ image }) => digestsOf(image).includes(digest));
  // Whichever service ran the image once must have run it in every shard of that suite.
  const meant = uses.filter(({ suite, name }) =>
    service ? name === service : matching.some((use) => use.name === name && use.suite.name === suite.name),
  );
  if (meant.length === 0) {
    const known = [...new Set(uses.map(({ name }) => name))];
    const message = service ? `no report has a service named ${service}` : `no service ran ${digest}`;
    return [
      { code: 'OTHER_IMAGE', message, hint: known.length > 0 ? `The services were ${listOf(known)}.` : undefined },
    ];
  }
  return meant
    .filter((use) => !matching.includes(use))
    .map(({ suite, name, image }) => ({
      code: 'OTHER_IMAGE',
      message: `${suiteLabel(suite)} tested ${name} as ${digestsOf(image)[0]}, not ${digest}`,
      hint: 'Build the image once, and run the suite on that image by its digest.',
    }));
}
