import { InputError, messageOf } from '../support/errors.ts';
import { Redactor } from '../support/redactor.ts';
import { plural } from '../support/values.ts';
import type { CaseReport, ScenarioReport, StepReport, SuiteReport } from './model.ts';
import { clip, printable } from './text.ts';
import { isFailure } from './views.ts';

/** Another tool's JUnit file, as a suite of one scenario with a step for each `<testsuite>`. */
export interface Imported {
  suite: SuiteReport;
  scenario: ScenarioReport;
}

interface XmlNode {
  attributes?: Record<string, string | undefined>;
  text?: string;
  testsuites?: XmlNode[];
  testsuite?: XmlNode[];
  testcase?: XmlNode[];
  failure?: XmlNode[];
  error?: XmlNode[];
  skipped?: XmlNode[];
  flakyFailure?: XmlNode[];
  flakyError?: XmlNode[];
  properties?: XmlNode[];
  property?: XmlNode[];
}

type Case = CaseReport & { flaky?: boolean; covers?: string[] };

const LONGEST_MESSAGE = 4000;

async function parseXml(xml: string, name: string): Promise<XmlNode> {
  const { XMLParser, XMLValidator } = await import('fast-xml-parser');
  if (!xml.trim()) throw new InputError(`${name} is empty`);
  const valid = XMLValidator.validate(xml.trimStart());
  if (valid !== true) throw new InputError(`${name} is not XML, or was cut short: ${valid.err.msg}`);
  try {
    return new XMLParser({
      ignoreAttributes: false,
      attributeNamePrefix: '',
      attributesGroupName: 'attributes',
      textNodeName: 'text',
      alwaysCreateTextNode: true,
      parseTagValue: false,
      htmlEntities: true,
      removeNSPrefix: true,
      updateTag: (tag) => !tag.startsWith('system-'),
      isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
    }).parse(xml);
  } catch (error) {
    throw new InputError(`${name} cannot be read as XML: ${messageOf(error)}`);
  }
}

function msOf({ attributes }: XmlNode): number {
  // Surefire groups thousands with a comma, and some tools write their locale's decimal comma.
  const time = attributes?.time ?? '';
  const ms = Math.round(Number(time.replaceAll(',', time.includes('.') ? '' : '.')) * 1000);
  return Number.isFinite(ms) && ms > 0 ? ms : 0;
}

function textOf(nodes: readonly XmlNode[]): string | undefined {
  const parts = nodes.flatMap(({ attributes, text = '' }) => {
    const message = attributes?.message ?? '';
    return text.includes(message) ? [text] : [message, text];
  });
  return clip(printable(parts.join('\n')).trim(), LONGEST_MESSAGE) || undefined;
}

function failuresIn({ failure = [], error = [] }: XmlNode): XmlNode[] {
  return [...failure, ...error];
}

function caseOf(node: XmlNode, suite: string): Case {
  const { name = 'unnamed', classname = '', status = '' } = node.attributes ?? {};
  const prefix = classname && classname !== suite && classname !== name ? `${classname} › ` : '';
  const covers = (node.properties ?? [])
    .flatMap(({ property = [] }) => property)
    .flatMap(({ attributes }) => (attributes?.name === 'covers' && attributes.value) || []);
  const test = { name: printable(prefix + name), ms: msOf(node), covers };
  const failures = failuresIn(node);
  if (failures.length > 0 || /^(fail|error)/i.test(status)) {
    return { ...test, status: 'failed', message: textOf(failures) };
  }
  const retried = [...(node.flakyFailure ?? []), ...(node.flakyError ?? [])];
  if (retried.length > 0) {
    return { ...test, status: 'failed', flaky: true, message: `passed only when retried: ${textOf(retried) ?? ''}` };
  }
  if (node.skipped || /^(skip|notrun|disabled)/i.test(status)) {
    return { ...test, status: 'skipped', message: textOf(node.skipped ?? []) };
  }
  return { ...test, status: 'passed' };
}

function groupsOf(node: XmlNode, path: readonly string[]): { title: string; cases: Case[] }[] {
  const { name = '', failures = '0', errors = '0' } = node.attributes ?? {};
  const titles = name && name !== path.at(-1) ? [...path, name] : path;
  const below = (node.testsuite ?? []).flatMap((child) => groupsOf(child, titles));
  const cases = (node.testcase ?? []).map((child) => caseOf(child, name));
  const own = failuresIn(node);
  const counted = Number(failures) > 0 || Number(errors) > 0;
  const explained = cases.some(isFailure) || below.some((group) => group.cases.some(isFailure));
  // A hook that throws, or a file that does not load, can fail a suite without failing any of its tests.
  if (own.length > 0 || (counted && !explained)) {
    const message = textOf(own) ?? 'it counts a failure or an error that is in none of its tests';
    cases.push({ name: printable(name) || 'the suite', status: 'failed', ms: 0, message });
  }
  return cases.length > 0 ? [{ title: printable(titles.join(' › ')) || 'tests', cases }, ...below] : below;
}

function statusOf(cases: readonly Case[]): StepReport['status'] {
  if (cases.some(isFailure)) return 'failed';
  return cases.some(({ status }) => status === 'passed') ? 'passed' : 'skipped';
}

function coveredBy(cases: readonly Case[]): string[] {
  return [...new Set(cases.flatMap(({ covers = [] }) => covers))];
}

export async function importJunit(xml: string, name: string, redactor = new Redactor()): Promise<Imported> {
  const document = redactor.deep(await parseXml(xml, name), ['status', 'time', 'failures', 'errors']);
  const roots = [...(document.testsuites ?? []), ...(document.testsuite ?? [])];
  if (roots.length === 0) throw new InputError(`${name} is not a JUnit file: it has no <testsuites> or <testsuite>`);
  const groups = roots.flatMap((root) => groupsOf(root, []));
  const all = groups.flatMap(({ cases }) => cases);
  if (all.length === 0) throw new InputError(`${name} holds no test`);

  let elapsed = 0;
  const steps = groups.map(({ title, cases }): StepReport => {
    const at = elapsed;
    for (const { ms } of cases) elapsed += ms;
    const kept = cases.map(({ flaky: _flaky, covers: _covers, ...test }) => test);
    return { verb: 'junit', title, status: statusOf(cases), at, ms: elapsed - at, cases: kept };
  });
  const failed = all.filter(isFailure);
  const skipped = all.filter(({ status }) => status === 'skipped');
  const uncovered = coveredBy(skipped);
  const notes = skipped.length > 0 ? [`${name}: ${skipped.length} of ${plural(all.length, 'test')} skipped`] : [];
  return {
    suite: { name, imported: true, declared: [name], images: {}, errors: [], notes },
    scenario: {
      id: name,
      name: plural(all.length, 'test'),
      suite: name,
      status: failed.length > 0 && failed.every(({ flaky }) => flaky) ? 'flaky' : statusOf(all),
      codes: [],
      ms: elapsed,
      covers: coveredBy(all).filter((id) => !uncovered.includes(id)),
      uncovered: uncovered.length > 0 ? uncovered : undefined,
      steps,
      timeline: [],
      failure: failed.length > 0 ? { message: `${failed.length} of ${plural(all.length, 'test')} failed` } : undefined,
    },
  };
}
