import { posix } from 'node:path';

const LINK_DEPTH = 8;

/** The changed paths of a repository, each with `/` between its parts and none at its ends. */
export class Changes {
  readonly #sorted: string[];
  readonly #all: Set<string>;

  /** `links` maps each symbolic link to its target. A change to the target is also a change at the link. */
  constructor(paths: readonly string[], links: ReadonlyMap<string, string> = new Map()) {
    // macOS and Linux may spell one accented name differently.
    this.#all = new Set(paths.map((path) => path.normalize()));
    this.#sorted = [...this.#all].sort();
    for (let depth = 0, known = 0; depth < LINK_DEPTH && links.size > 0 && known < this.#all.size; depth++) {
      known = this.#all.size;
      for (const [link, target] of links) {
        // A link to a folder above itself would stand for paths without end.
        const isLoop = target === '' || link.startsWith(`${target}/`);
        for (const path of this.touching(target)) {
          this.#all.add((isLoop ? link : link + path.slice(target.normalize().length)).normalize());
        }
      }
      this.#sorted = [...this.#all].sort();
    }
  }

  /** The changes at `path` or below it, and one that git names for all below it: a submodule or a link. */
  *touching(path: string): Generator<string> {
    const wanted = path.normalize();
    for (let above = wanted; above && above !== '.'; above = posix.dirname(above)) {
      if (this.#all.has(above)) yield above;
    }
    const prefix = wanted && `${wanted}/`;
    for (let index = this.#firstFrom(prefix); this.#sorted[index]?.startsWith(prefix); index++) {
      yield this.#sorted[index] ?? '';
    }
  }

  #firstFrom(text: string): number {
    let [low, high] = [0, this.#sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#sorted[middle] ?? '') < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
