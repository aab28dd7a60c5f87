import { Failure } from './errors.ts';
import { formatBytes, LIMITS } from './limits.ts';

/** Collects a reply or a program's output, up to the limit. */
export class Capture {
  #chunks: Uint8Array[] = [];
  #size = 0;

  get overflowed(): boolean {
    return this.#size > LIMITS.replyBytes;
  }

  add(chunk: Uint8Array): void {
    this.#size += chunk.length;
    if (!this.overflowed) this.#chunks.push(chunk);
  }

  /** Refuses to return part of the text: an assertion on it could pass falsely. */
  text(source: string): string {
    if (this.overflowed) throw new Failure(`${source} gave more than the limit of ${formatBytes(LIMITS.replyBytes)}`);
    return new TextDecoder().decode(Buffer.concat(this.#chunks));
  }
}

export function lastLines(text: string, count = 20): string[] {
  return text.trim() ? text.trimEnd().split(/\r?\n/).slice(-count) : [];
}
