import { printable } from '../text.ts';
import type { Status } from '../views.ts';

export type Child = Node | string | false | undefined | readonly Child[];
type Attributes = Record<string, string>;

function append(parent: Element, child: Child): void {
  if (!child) return;
  if (typeof child === 'string') parent.append(printable(child));
  else if (child instanceof Node) parent.append(child);
  else for (const each of child) append(parent, each);
}

/** Makes an element from a class name or attributes. Strings only ever become text nodes, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: string | Attributes,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === 'string' ? { class: attributes } : attributes)) {
    if (value) element.setAttribute(name, value);
  }
  append(element, children);
  return element;
}

export function button(attributes: string | Attributes, content: Child, act: () => void): HTMLButtonElement {
  const element = h('button', attributes, content);
  element.addEventListener('click', act);
  return element;
}

/** A box that scrolls sideways, which a keyboard can only do when the box takes focus. */
export function scroller(label: string, ...children: Child[]): HTMLElement {
  return h('div', { class: 'scroller', tabindex: '0', role: 'group', 'aria-label': label }, children);
}

export function icon(status: Status, label: string = status): HTMLElement {
  return h('span', { class: `icon ${status}`, role: label && 'img', 'aria-label': label, title: label });
}

/** Draws a page of items into `list` and returns the button for the next, so that no report is too long to open. */
export function paged<T>(list: Element, items: readonly T[], size: number, draw: (item: T) => Element): Node | '' {
  let shown = 0;
  function next(count: number): Element | undefined {
    const drawn = items.slice(shown, shown + count).map((item) => draw(item));
    list.append(...drawn);
    shown += drawn.length;
    more.textContent = `Show more (${(items.length - shown).toLocaleString('en')} left)`;
    more.hidden = shown === items.length;
    return drawn[0];
  }
  // Each page is as long as all before it, so the end is a few presses away. Focus goes on from the first new item.
  const more = button('more', '', () => {
    const first = next(shown);
    const target = first?.querySelector('summary') ?? first;
    if (!(target instanceof HTMLElement)) return;
    if (target === first) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  });
  next(size);
  return items.length > size ? more : '';
}
