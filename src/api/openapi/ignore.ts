import { escapeRegExp } from '../../support/values.ts';

/** Keywords of a map whose keys the document's author chooses. */
const NAMING = new Set(
  `properties patternProperties dependentSchemas dependentRequired dependencies $defs definitions mapping schemas
  parameters headers responses requestBodies examples links callbacks pathItems paths webhooks content encoding variables
  securitySchemes securityDefinitions scopes`.split(/\s+/),
);
/** Keywords of a value in which every key is the author's. */
const DATA = ['default', 'const'];
const KEYWORDS = new Set([
  ...NAMING,
  ...DATA,
  ...`description title summary example externalDocs deprecated tags operationId servers security info version contact
  license name url email value in style explode schema type format pattern enum required nullable readOnly writeOnly items
  minimum maximum minLength maxLength minItems maxItems additionalProperties discriminator xml x-`.split(/\s+/),
]);
/** Stands before a name, where it could be taken for a keyword. */
const NAME = '\0';

/** Whether a path is under one of the dotted patterns. A keyword after `*` is never a field that is called the same. */
export function ignoring(patterns: readonly string[]): (path: string[]) => boolean {
  const tests = patterns.map((pattern) => new RegExp(`^${pattern.split('*').map(sourceOf).join('.*')}(\\.|$)`));
  return (path) => {
    const text = marked(path);
    return tests.some((test) => test.test(text));
  };
}

function sourceOf(literal: string, index: number): string {
  const isKeyword = index > 0 && KEYWORDS.has(literal.split('.').find(Boolean) ?? '');
  return (isKeyword ? `(?<!${NAME})(?!\\.?${NAME})` : '') + literal.split('.').map(escapeRegExp).join(`\\.${NAME}?`);
}

function marked(path: readonly string[]): string {
  let keyword = '';
  const keys = path.map((key) => {
    const isExtension = key.startsWith('x-') && ['paths', 'responses'].includes(keyword);
    const isData = DATA.includes(keyword);
    const isName = isData || (NAMING.has(keyword) && !isExtension);
    if (!isData) keyword = isName ? '' : key;
    return isName ? NAME + key.replaceAll('.', `.${NAME}`) : key;
  });
  return keys.join('.');
}
