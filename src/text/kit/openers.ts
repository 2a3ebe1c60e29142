// The words that a phrase can start with, so that it is not tried at any other.

/** Keys, and patterns for more of them. `NO_WORD` is among them if the phrase can have no words at all. */
export interface Starts {
  readonly keys: ReadonlySet<string>;
  readonly patterns: readonly RegExp[];
}

/** A function waits until first use, when every forward phrase has been defined. */
export type Openers = ReadonlySet<string> | (() => Starts);

export const NO_WORD = '';
export const WORDLESS: Openers = new Set([NO_WORD]);
/** Of a phrase that starts only with one of the input's `own` words. */
export const OWN_WORDS: Openers = new Set();

const UNKNOWN: Starts = { keys: new Set([NO_WORD]), patterns: [/./] };

export function startsOf(openers: Openers | undefined): Starts {
  if (openers === undefined) return UNKNOWN;
  return typeof openers === 'function' ? openers() : { keys: openers, patterns: [] };
}

function lazily(find: () => Starts): () => Starts {
  let found: Starts | undefined;
  return () => {
    if (found) return found;
    // This is what a phrase that is reached from within itself sees.
    found = UNKNOWN;
    found = find();
    return found;
  };
}

function union(all: readonly Starts[], canBeEmpty: boolean): Starts {
  const [single] = all;
  if (single && all.length === 1) return single;
  const keys = new Set(all.flatMap((starts) => [...starts.keys]));
  if (!canBeEmpty) keys.delete(NO_WORD);
  return { keys, patterns: [...new Set(all.flatMap(({ patterns }) => patterns))] };
}

export function ofAny(all: readonly (Openers | undefined)[]): () => Starts {
  return lazily(() => union(all.map(startsOf), true));
}

export function ofSequence(parts: readonly (Openers | undefined)[]): () => Starts {
  return lazily(() => {
    const leading: Starts[] = [];
    for (const part of parts) {
      const starts = startsOf(part);
      leading.push(starts);
      if (!starts.keys.has(NO_WORD)) return union(leading, false);
    }
    return union([...leading, startsOf(WORDLESS)], true);
  });
}

export function fitting(pattern: RegExp): Openers {
  const starts: Starts = { keys: new Set(), patterns: [new RegExp(pattern, `${pattern.flags}i`)] };
  return () => starts;
}

/** Whether a phrase could be read at a word. */
export function canRead({ keys, patterns }: Starts, key: string): boolean {
  return keys.has(key) || keys.has(NO_WORD) || patterns.some((pattern) => pattern.test(key));
}
