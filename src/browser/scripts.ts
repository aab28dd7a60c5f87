// Function bodies that run in the page. Selectors and data reach them as arguments, never as code.

/** The first visible element for a CSS selector, `text=…` or `xpath=…`. */
export const FIND = `
  const [selector, enabled] = arguments;
  const squeeze = (text) => text.replace(/\\s+/g, ' ').trim();
  let found;
  try {
    if (selector.startsWith('text=')) {
      const wanted = squeeze(selector.slice(5));
      const says = (element) =>
        squeeze(element.matches('input[type=submit], input[type=button]') ? element.value : element.textContent) === wanted;
      found = [...document.querySelectorAll('body *')].filter((element) => says(element) && ![...element.children].some(says));
    } else if (selector.startsWith('xpath=')) {
      const nodes = document.evaluate(selector.slice(6), document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
      found = Array.from({ length: nodes.snapshotLength }, (_, index) => nodes.snapshotItem(index));
    } else {
      found = [...document.querySelectorAll(selector)];
    }
  } catch {
    return 'invalid';
  }
  const element = found.find(
    (node) => node.nodeType === 1 && node.getClientRects().length > 0 && getComputedStyle(node).visibility === 'visible',
  );
  return element && !(enabled && element.closest(':disabled')) ? element : null;`;

export const OPTION = `
  const [list, wanted] = arguments;
  const options = [...list.querySelectorAll('option:enabled')];
  return options.find((option) => option.label.trim() === wanted) ?? options.find((option) => option.value === wanted) ?? null;`;

export const TEXT = `
  const [element] = arguments;
  return element.matches('input, textarea, select') ? element.value : (element.innerText ?? element.textContent).trim();`;

export const LANDING = `
  return {
    url: location.href,
    status: performance.getEntriesByType('navigation')[0]?.responseStatus || null,
    text: (document.body?.innerText ?? '').trim(),
    failed: /^(about|chrome-error):/.test(document.URL),
  };`;

/**
 * Awaits the user's expression. The value travels as JSON text, in which NaN and the infinities become strings:
 * WebDriver itself would turn them into null, and a broken number would look like a missing one.
 */
export function expressionScript(expression: string, asBoolean: boolean): string {
  return `
    const args = JSON.parse(arguments[0]);
    return ${awaited(expression)}
      .then((value) => ({
        json: JSON.stringify(${asBoolean ? 'Boolean(value)' : 'value ?? null'}, (_, item) =>
          (typeof item === 'number' && !Number.isFinite(item)) || typeof item === 'bigint' ? String(item) : item),
      }))
      .catch((error) => ({ thrown: String(error) || 'an empty error' }));`;
}

export function awaited(expression: string): string {
  return `(async () => (\n${expression.trim().replace(/;$/, '')}\n))()`;
}
