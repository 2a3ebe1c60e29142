// The one way that stored data of any version is read. docs/stored-data.md says how to change a format.

import { InputError } from '../input/input-error.ts';
import { hasFields } from './nodes.ts';
import { languageRevision } from './widenings.ts';

export type Fields = Readonly<Record<string, unknown>>;
/** Turns the data of one version into that of the next. */
export type Step = (old: Fields) => Fields;

const CAUSES = { newer: 'was stored by a newer Manafold', damaged: 'is damaged' } as const;

/** Whoever catches it must leave the data as it is. */
export class Unreadable extends InputError {
  readonly fault: keyof typeof CAUSES;

  constructor(noun: string, fault: keyof typeof CAUSES, detail?: string) {
    super({ message: `This ${noun} ${CAUSES[fault]}, and has been left untouched.`, hint: detail });
    this.fault = fault;
  }
}

export interface Versioning<T> {
  /** What a message calls the data. */
  readonly noun: string;
  /** Data without one of these is damaged. */
  readonly fields: readonly (keyof T & string)[];
  /** The first leads from version 1 to version 2. A released step never changes. */
  readonly steps: readonly Step[];
  /** It holds words of the card language, and so carries the language's `revision` beside its version. */
  readonly holdsLanguage?: true;
}

/** What stands first in stored data. */
export interface Stamp {
  readonly version: number;
  readonly revision?: number;
}

function isOrdinal(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1;
}

/** Null if a step fails on it. */
function upgraded(old: Fields, steps: readonly Step[]): Fields | null {
  try {
    return steps.reduce((each, step) => step(each), old);
  } catch {
    return null;
  }
}

/** A format of JSON that has a `version` at its top. */
export class Versioned<T> {
  /** The one that this release writes. */
  readonly version: number;
  readonly #format: Versioning<T>;

  constructor(format: Versioning<T>) {
    this.version = format.steps.length + 1;
    this.#format = format;
  }

  get stamp(): Stamp {
    const { version } = this;
    return this.#format.holdsLanguage ? { version, revision: languageRevision() } : { version };
  }

  make(data: T): string {
    return JSON.stringify(Object.assign(this.stamp, data));
  }

  /** `text` may be a function that unpacks it. */
  parse(text: string | (() => string)): T {
    let data: unknown;
    try {
      data = JSON.parse(typeof text === 'string' ? text : text());
    } catch {
      throw new Unreadable(this.#format.noun, 'damaged');
    }
    return this.read(data);
  }

  /** In today's shape, and without its stamp. */
  read(data: unknown): T {
    const { noun, steps, holdsLanguage } = this.#format;
    const { version, ...old }: Fields = hasFields(data) ? data : {};
    if (!isOrdinal(version)) throw new Unreadable(noun, 'damaged');
    if (version > this.version)
      throw new Unreadable(
        noun,
        'newer',
        `It is in format version ${version}, and this release reads ${this.version}.`,
      );
    const current = upgraded(holdsLanguage ? this.#inKnownWords(old) : old, steps.slice(version - 1));
    if (current === null || !this.#isWhole(current)) throw new Unreadable(noun, 'damaged');
    return current;
  }

  #inKnownWords({ revision = 1, ...data }: Fields): Fields {
    const { noun } = this.#format;
    if (!isOrdinal(revision)) throw new Unreadable(noun, 'damaged');
    const known = languageRevision();
    if (revision <= known) return data;
    throw new Unreadable(
      noun,
      'newer',
      `Its card language is at revision ${revision}, and this release's at ${known}.`,
    );
  }

  #isWhole(data: Fields): data is Fields & T {
    return this.#format.fields.every((field) => data[field] !== undefined);
  }
}
