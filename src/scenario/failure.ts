import { describeProblem, InputError } from '../input/input-error.ts';
import type { JsonPath } from '../language/violation.ts';

export type FailureKind =
  /** The file cannot be read as a scenario, so nothing was played. */
  | 'malformed'
  /** A step makes no sense where it stands. `refuse` does not excuse it. */
  | 'error'
  /** The rules do not allow a play or an answer. */
  | 'illegal'
  /** The rules allow what `refuse` says that they do not. */
  | 'allowed'
  | 'assertion'
  /** The engine threw, or broke one of its invariants. */
  | 'engine';

export type Shown = string | number | boolean | readonly string[];

export interface Failure {
  readonly kind: FailureKind;
  readonly file: string;
  readonly name: string;
  /** From 1; null when the cause lies outside the steps. */
  readonly step: number | null;
  readonly line: number;
  /** The whole cause, with `expected` and `found` spelt out. */
  readonly message: string;
  readonly expected?: Shown;
  readonly found?: Shown;
}

interface Details {
  /** Where in the scenario the cause stands. Default: the step that is being played. */
  readonly path?: JsonPath;
  readonly expected?: Shown;
  readonly found?: Shown;
}

/** Thrown to end a scenario. */
export class Fault extends Error {
  readonly kind: FailureKind;
  readonly details: Details;

  constructor(kind: FailureKind, message: string, details: Details = {}) {
    super(message.trim());
    this.kind = kind;
    this.details = details;
  }
}

export function illegal(message: string): Fault {
  return new Fault('illegal', message);
}

export function malformed(path: JsonPath, message: string): Fault {
  return new Fault('malformed', message, { path });
}

/** A fault that is already placed belongs to an earlier step, which has only now been carried out. */
export function isIllegal(thrown: unknown): thrown is Fault {
  return thrown instanceof Fault && thrown.kind === 'illegal' && thrown.details.path === undefined;
}

/** Runs `work`, and places any fault of its own at `path`. Anything else that it throws is the engine's fault. */
export function at<T>(path: JsonPath, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Fault) throw new Fault(thrown.kind, thrown.message, { path, ...thrown.details });
    if (thrown instanceof InputError) throw malformed(path, thrown.message);
    throw new Fault('engine', `The engine failed: ${thrown instanceof Error ? thrown.stack : thrown}`, { path });
  }
}

/** The result of the first way that is legal. If none is, the first way's fault, or else `otherwise`. */
export function firstLegal<W, T>(ways: Iterable<W>, attempt: (way: W) => T, otherwise: () => Fault): T {
  let first: Fault | undefined;
  for (const way of ways) {
    try {
      return attempt(way);
    } catch (thrown) {
      if (!isIllegal(thrown)) throw thrown;
      first ??= thrown;
    }
  }
  throw first ?? otherwise();
}

export function show(value: Shown): string {
  return typeof value === 'object' ? `[${value.join(', ')}]` : String(value);
}

/** `file:line: step 3: cause`, which editors and terminals can follow. */
export function describeFailure({ file, line, step, message }: Failure): string {
  return describeProblem({ file, line, message: step === null ? message : `step ${step}: ${message}` });
}
