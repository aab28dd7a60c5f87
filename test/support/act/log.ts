/** One line of `act --json`. Only `msg` is masked. */
export interface Entry {
  msg: string;
  job?: string;
  jobID?: string;
  jobResult?: string;
  step?: string;
  /** The step's id, then those of the steps inside it when it is a composite. */
  stepID?: string[];
  command?: string;
  name?: string;
  arg?: string;
  content?: string;
  kvPairs?: Record<string, string>;
}

export function readLog(output: string) {
  const entries: Entry[] = output
    .split('\n')
    .filter(Boolean)
    .map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  const commands = (...names: string[]) => entries.filter(({ command = '' }) => names.includes(command));
  const lines = entries.flatMap(({ msg }) => msg.trimEnd().split('\n'));

  const outputs: Record<string, Record<string, string>> = {};
  for (const { stepID = [], name = '', arg = '' } of commands('set-output')) {
    const step = stepID.join('/');
    outputs[step] = { ...outputs[step], [name]: arg };
  }
  return {
    entries,
    lines,
    /** The whole masked log: give it as the message of an assertion. */
    log: lines.join('\n'),
    /** By step id; a step inside a composite is `outer/inner`. For a matrix, filter `entries` instead. */
    outputs,
    summaries: withoutEchoes(commands('summary')).map(({ content = '' }) => content),
    annotations: commands('error', 'warning', 'notice').map(({ command, arg, kvPairs }) => ({
      ...kvPairs,
      level: command,
      message: arg,
    })),
    /** `success` or `failure` by act's name for the job. A skipped job is absent. */
    jobs: Object.fromEntries(entries.flatMap(({ job, jobResult }) => (jobResult ? [[job?.trim(), jobResult]] : []))),
  };
}

/** act reports the summary of a composite's last step once more for the composite itself. */
function withoutEchoes(summaries: Entry[]): Entry[] {
  const isInside = (inner: Entry, outer: Entry) =>
    inner.job === outer.job && `${inner.stepID}`.startsWith(`${outer.stepID},`);
  return summaries.filter(
    (outer) => !summaries.some((inner) => isInside(inner, outer) && inner.content === outer.content),
  );
}
