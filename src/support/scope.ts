/** Things that are opened on first use and closed together, the newest first. */
export class Scope {
  readonly #opened = new Map<unknown, Promise<unknown>>();
  readonly #closers: (() => Promise<unknown>)[] = [];

  /** The one thing that this scope holds under `key`. */
  use<T>(key: unknown, open: () => Promise<T>, close?: (thing: T) => Promise<unknown>): Promise<T> {
    if (!this.#opened.has(key)) {
      const opening = open();
      this.#opened.set(key, opening);
      if (close) this.defer(() => opening.then(close, () => {}));
    }
    return this.#opened.get(key) as Promise<T>;
  }

  defer(close: () => Promise<unknown>): void {
    this.#closers.push(close);
  }

  /** Closes everything even if some of it fails, and returns the failures. */
  async close(): Promise<unknown[]> {
    const errors: unknown[] = [];
    for (const close of this.#closers.splice(0).reverse()) await close().catch((error: unknown) => errors.push(error));
    this.#opened.clear();
    return errors;
  }
}
