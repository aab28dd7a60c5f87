import { stripVTControlCharacters } from 'node:util';
import { escapeRegExp, mapStrings } from './values.ts';

const MASK = '***';
const SECRET_NAME =
  /pass(word|wd|phrase)|(^|[^a-z]|db|pg|require)pass($|[^a-z])|_pwd?$|(secret|token|credential|cookie)s?($|[^a-z])|((?<!public)[_-]|api|secret)keys?($|[^a-z])|^authorization$/i;
const NOT_A_SECRET =
  /(file|path|ur[il]|type|name|env|ttl|header|alg(orithm)?|expir\w*|lifetime|length|limit|count|prefix|size|minutes|seconds|_id|_at)$/i;
/** Stand-ins that protect nothing. Blanking such a word in every sentence would only give it away. */
const PLACEHOLDER =
  /^(true|false|null|none|pass|password|secret|token|test|admin|root|user|example|wrong|invalid|local)$/i;
const URL_PASSWORD = /(\b[a-z][a-z\d+.-]{0,30}:\/\/[^\s:/@]{0,200}:)([^\s/]{1,500})(?=@)/gi;
const PAIR_PASSWORD = /((?:password|\bpwd|accountkey|accesskey)=(?:\\?["'])?)([^\s;&'"]*[^\s;&'"\\])/gi;
/** The word after a flag such as `--no-password` is no secret, and nor is a path. */
const FLAG = /(?<!\S)--(?!no-|skip-|ask-)([\w.-]*(?:pass(?:word)?|secret|token|key))[= ]["']?([^\s"'$/.-][^\s"']*)/g;
const ASSIGNMENT = /([\w.-]{1,200})["']?\s?[=:]\s*["']?([^\r\n]*?)["']?,?\s*$/gm;
const BASIC = /(\bBasic )([A-Za-z\d+/]{8,}=*)/g;
const JWT = /\beyJ[\w-]{6,}\.[\w-]{2,}\.[\w-]*/g;
const BEARER = /(\bBearer )(?=[\w.~+/-]{0,500}\d)[\w.~+/-]{16,}=*/g;
/** Shorter secrets are hidden only where they stand alone, or they would eat parts of ordinary words. */
const WORD_LENGTH = 10;
const MIN_LENGTH = 4;

export function isSecretName(name: string): boolean {
  const spaced = name.replace(/([a-z])([A-Z])/g, '$1_$2');
  return SECRET_NAME.test(spaced) && !NOT_A_SECRET.test(spaced);
}

/** Stands in front of every output. It learns secrets as the run meets them, and hides them in their usual encodings. */
export class Redactor {
  readonly #secrets = new Set<string>();
  readonly #public = new Set<string>();
  readonly #onSecret: ((secret: string) => void) | undefined;
  #pattern: RegExp | undefined;

  constructor(onSecret?: (secret: string) => void) {
    this.#onSecret = onSecret;
  }

  get secrets(): string[] {
    return [...this.#secrets];
  }

  /**
   * Names that every output needs, such as those of services. A password that equals one (`postgres`) is hidden only
   * where it stands as a password: hiding the word everywhere would give it away.
   */
  allow(names: Iterable<string>): void {
    for (const name of names) {
      this.#public.add(name);
      this.#secrets.delete(name);
    }
    this.#pattern = undefined;
  }

  add(secret: string): void {
    for (const line of secret.split(/\r?\n/).map((part) => part.trim())) {
      if (line.length < MIN_LENGTH || this.#public.has(line) || this.#secrets.has(line)) continue;
      if (PLACEHOLDER.test(line) || line.replace(JWT, '') === '') continue;
      this.#secrets.add(line);
      this.#pattern = undefined;
      this.#onSecret?.(line);
    }
  }

  /** Learns from variables, inputs or a reply: what follows a secret's name, and passwords in connection strings. */
  learn(value: unknown): void {
    mapStrings(value, (text, path) => {
      if (text.includes('${{')) return;
      const name = path.findLast((key) => typeof key === 'string') ?? '';
      if (/cookie/i.test(name)) this.add(/^[^=]*=([^;]{8,})/.exec(text)?.[1] ?? '');
      else if (isSecretName(name)) {
        for (const secret of [text.replace(/^(Bearer|Basic) /, ''), ...(/s$/i.test(name) ? text.split(',') : [])])
          this.add(secret);
      }
      // Few texts can hold what follows, and `matchAll` copies its pattern at every call.
      if (!/--|[=@]/.test(text)) return;
      for (const [, flag = '', word = ''] of text.matchAll(FLAG)) if (isSecretName(flag)) this.add(word);
      for (const [, , password = ''] of [...text.matchAll(URL_PASSWORD), ...text.matchAll(PAIR_PASSWORD)]) {
        this.add(password);
        this.add(new URLSearchParams(`p=${password.replaceAll('+', '%2B')}`).get('p') ?? '');
      }
    });
  }

  /** A file that is secret as a whole. A program may print one value of it. */
  learnFile(text: string): void {
    this.add(text);
    this.learn([text, [...text.matchAll(ASSIGNMENT)].map(([, name = '', value]) => ({ [name]: value }))]);
  }

  text(text: string): string {
    this.#pattern ??= this.#compile();
    return stripVTControlCharacters(text)
      .replace(this.#pattern, MASK)
      .replace(JWT, MASK)
      .replace(BEARER, `$1${MASK}`)
      .replace(BASIC, (all, scheme, login) =>
        /^[ -9;-~]*:[ -~]+$/.test(Buffer.from(login, 'base64').toString()) ? scheme + MASK : all,
      )
      .replace(URL_PASSWORD, `$1${MASK}`)
      .replace(PAIR_PASSWORD, `$1${MASK}`);
  }

  /** Hides secrets before cutting, so that no cut leaves part of one behind. */
  clip(text: string, length: number): string {
    const safe = this.text(text);
    return safe.length > length ? `${safe.slice(0, length)}…` : safe;
  }

  /** A copy with every string redacted, except under the keys that `keep` names. */
  deep<T>(value: T, keep: readonly PropertyKey[] = []): T {
    return mapStrings(value, (text, path) =>
      keep.includes(path.findLast((key) => typeof key === 'string') ?? '') ? text : this.text(text),
    ) as T;
  }

  #compile(): RegExp {
    const forms = [...this.#secrets].flatMap((secret) => [
      secret,
      encodeURIComponent(Buffer.from(secret).toString()),
      JSON.stringify(secret).slice(1, -1),
      secret.replaceAll("'", "''"),
      Buffer.from(secret).toString('base64').replace(/=+$/, ''),
      Buffer.from(secret).toString('base64url'),
    ]);
    const alternatives = [...new Set(forms)]
      .sort((a, b) => b.length - a.length)
      .map((form) =>
        form.length < WORD_LENGTH ? `(?<![A-Za-z\\d])${escapeRegExp(form)}(?![A-Za-z\\d])` : escapeRegExp(form),
      );
    return new RegExp(alternatives.join('|') || '(?!)', 'g');
  }
}
