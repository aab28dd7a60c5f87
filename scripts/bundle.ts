// Writes dist/ and every generated file. `.ci/run` fails when this changes anything that is committed.
import { writeFiles } from './generate/files.ts';
import { notices } from './generate/notices.ts';
import { registries } from './generate/registries.ts';

// Everything else is read from the registries, so they come first.
writeFiles(registries());
const { schemas } = await import('./generate/schemas.ts');
const { reference } = await import('./generate/reference.ts');
const { actions } = await import('./generate/actions.ts');
const { bundle } = await import('./generate/dist.ts');
writeFiles({ ...schemas(), ...reference(), ...actions(), ...notices(await bundle()) });
