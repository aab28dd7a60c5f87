import { InputError, messageOf } from '../../support/errors.ts';
import { readText, shownPath } from '../../support/files.ts';
import { LIMITS } from '../../support/limits.ts';
import { isMap } from '../../support/values.ts';

type Table = Record<string, unknown>;

export async function readConfig(path: string | undefined): Promise<Table> {
  if (!path) return {};
  const text = readText(path, LIMITS.suiteBytes);
  const { parse } = await import('smol-toml');
  try {
    // Whole numbers stay apart from floats, and a 128-bit seed keeps its digits.
    return parse(text, { integersAsBigInt: true });
  } catch (error) {
    throw new InputError(`${shownPath(path)} is not valid TOML: ${messageOf(error)}`);
  }
}

/**
 * The user's settings with `headers` added, and the environment that holds the headers' values: `--header` would
 * show a token to every user of the machine.
 */
export async function deriveConfig(config: Table, headers: Record<string, string>) {
  const entries = Object.entries(headers).map(([name, value], index) => ({
    name,
    value,
    variable: `ACCEPTANCE_HEADER_${index}`,
  }));
  const names = entries.map(({ name }) => name.toLowerCase());
  // A proxy is a host outside the stack, and the user's own reports would be written into a folder that is removed.
  const derive = ({ proxy: _proxy, reports: _reports, ...table }: Table): Table => {
    for (const key of ['project', 'operations']) {
      const list = table[key];
      if (Array.isArray(list)) table[key] = list.map((item) => (isMap(item) ? derive(item) : item));
    }
    return table;
  };
  const withHeaders = (table: Table): Table => {
    const own = Object.entries(isMap(table.headers) ? table.headers : {}).filter(
      ([name]) => !names.includes(name.toLowerCase()),
    );
    return {
      ...table,
      headers: Object.fromEntries([...own, ...entries.map(({ name, variable }) => [name, `\${${variable}}`])]),
    };
  };
  const derived = withHeaders(derive(config));
  if (Array.isArray(derived.project)) {
    derived.project = derived.project.map((project) =>
      isMap(project) && project.headers ? withHeaders(project) : project,
    );
  }
  const { stringify } = await import('smol-toml');
  return {
    toml: stringify(derived, { numbersAsFloat: true }),
    env: Object.fromEntries(entries.map(({ variable, value }) => [variable, value])),
  };
}
