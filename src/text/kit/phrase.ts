import type { Context } from './context.ts';
import { type Lexeme, lexemeOf } from './lexeme.ts';
import { NO_WORD, type Openers } from './openers.ts';
import { type Token, tokenize } from './words.ts';

export interface Printed {
  readonly words: readonly string[];
  readonly context: Context;
}

export interface Reading<T> {
  readonly value: T;
  /** The first token that it left unread. */
  readonly end: number;
  readonly context: Context;
}

/** One text being read. */
export interface Input {
  readonly tokens: readonly Token[];
  /** Where each key last stands, so that a rule whose words do not all lie ahead is not tried. */
  readonly last: ReadonlyMap<string, number>;
  /** One for each token and for the end. Null at the start of one of the bearer's names, which no phrase knows beforehand. */
  readonly lexemes: readonly (Lexeme | null)[];
  readonly memo: Map<Context, Map<number, readonly Reading<unknown>[]>>;
  /** The first token that no rule has yet read. */
  furthest: number;
  /** Shared with every rewording of it. */
  readonly patience: { steps: number; depth: number };
}

/** For one text. The longest printed cards need about 50,000 steps and a depth of 85. */
const READING_LIMITS = { steps: 500_000, depth: 300 } as const;

/** Thrown when a text has too many possible readings, or is nested too deeply, to go on. */
export class TooIntricate extends Error {}

export function takeSteps({ patience }: Input, steps: number): void {
  patience.steps -= steps;
  if (patience.steps < 0 || patience.depth < 0) throw new TooIntricate();
}

/** A rule that both prints and reads. */
export interface Phrase<T> {
  /** Null unless the words account for all of the value. */
  print(value: unknown, context: Context): Printed | null;
  /** The ways to read from this token on, the preferred one first. */
  read(input: Input, at: number, context: Context): readonly Reading<T>[];
  /** The keys that its words can start with, where that is known. A choice tries only the rules that can start. */
  readonly openers?: Openers;
}

/** Words that carry no value of their own. In a template they take no slot. */
export interface Wording extends Phrase<undefined> {
  readonly silent: true;
}

export const NO_READINGS: readonly Reading<never>[] = [];

function lastPlaces(tokens: readonly Token[]): Map<string, number> {
  return new Map(tokens.map(({ key }, index) => [key, index]));
}

export function inputOf(text: string, names: readonly string[] = []): Input {
  const tokens = tokenize(text);
  const own = new Set(names.flatMap((name) => keysOf(name).slice(0, 1)));
  const lexemes = [...tokens.map(({ key }) => (own.has(key) ? null : lexemeOf(key))), lexemeOf(NO_WORD)];
  return { tokens, lexemes, last: lastPlaces(tokens), memo: new Map(), furthest: 0, patience: { ...READING_LIMITS } };
}

/** The same input with some words changed. Nothing that was read is remembered. */
export function reworded(input: Input, tokens: readonly Token[]): Input {
  takeSteps(input, tokens.length);
  const lexemes = input.lexemes.map((lexeme, index) => lexeme && lexemeOf(tokens[index]?.key ?? NO_WORD));
  return { ...input, tokens, lexemes, last: lastPlaces(tokens), memo: new Map() };
}

export function keysOf(text: string): readonly string[] {
  return tokenize(text).map((token) => token.key);
}

/** Reads these keys, and gives the position after them, or -1. */
export function skip(input: Input, at: number, keys: readonly string[]): number {
  let end = at;
  for (const key of keys) {
    if (input.tokens[end]?.key !== key) return -1;
    end++;
  }
  if (end > input.furthest) input.furthest = end;
  return end;
}

/** Keeps the first reading for each end. So a phrase has at most one per token, and reading is not exponential. */
export function keep<T>(readings: Reading<T>[], reading: Reading<T>): void {
  for (const { end } of readings) if (end === reading.end) return;
  readings.push(reading);
}
