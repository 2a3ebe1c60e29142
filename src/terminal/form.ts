// A form is one question on the screen, and the way to read its answer from a line.
import type { Entity } from '../engine/index.ts';
import { quote } from '../input/input-error.ts';
import { didYouMean, suggest } from '../input/suggest.ts';
import type { Scene } from './board.ts';
import { indented, type Line, styled } from './ink.ts';

export class Mistake {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

export interface Choice {
  readonly label: string;
  /** What `look` shows for its number. */
  readonly entity?: Entity;
}

export interface Form<T> {
  readonly question: string;
  /** Shown between the question and the choices. */
  readonly context?: readonly Line[];
  readonly choices: readonly Choice[];
  /** Too many to list: they are typed by name. */
  readonly isUnlisted?: boolean;
  /** How to answer. */
  readonly usage: string;
  /** What Enter does, in words, and the answer that it gives. */
  readonly enter: { readonly label: string; readonly value: T };
  readonly read: (line: string) => T | Mistake;
}

/** Puts forms to the player until each has an answer. */
export interface Dialogue {
  readonly scene: Scene;
  ask<T>(form: Form<T>): Promise<T>;
}

export function drawForm<T>({ question, context = [], choices, isUnlisted }: Form<T>, width: number): Line[] {
  const margin = String(choices.length).length + 2;
  const rows = (isUnlisted ? [] : choices).flatMap(({ label }, index): Line[] => {
    const [first = '', ...rest] = indented(label, margin + 2, width);
    return [[styled('cyan', String(index + 1).padStart(margin)), '  ', first.trimStart()], ...rest];
  });
  return [styled('bold', question), ...context, ...rows];
}

export function wordsOf(line: string): string[] {
  return line.split(/[\s,]+/).filter((word) => word !== '');
}

export function isNumeric(line: string): boolean {
  return /^[\d\s,]+$/.test(line);
}

export function outOfRange(word: string, count: number): Mistake {
  return new Mistake(
    `There is no option ${word.slice(0, 20)}; ${count === 0 ? 'none is numbered' : `they go from 1 to ${count}`}.`,
  );
}

function byNumbers(line: string, choices: readonly Choice[]): number[] | Mistake {
  const words = wordsOf(line);
  const stray = words.find((word) => choices[Number(word) - 1] === undefined);
  if (stray !== undefined) return outOfRange(stray, choices.length);
  const picks = words.map((word) => Number(word) - 1);
  return new Set(picks).size < picks.length ? new Mistake('Give each number only once.') : picks;
}

function byName(line: string, choices: readonly Choice[]): number[] | Mistake {
  const wanted = line.toLowerCase();
  const labels = choices.map(({ label }) => label.toLowerCase());
  const tests = [
    (label: string) => label === wanted,
    (label: string) => label.startsWith(wanted),
    (label: string) => wanted.length > 2 && label.includes(wanted),
  ];
  const matches = tests.map((test) => [...new Set(labels.filter(test))]).find((found) => found.length > 0) ?? [];
  const [only, other] = matches;
  if (only !== undefined && other === undefined) return [labels.indexOf(only)];
  if (only !== undefined) {
    const examples = matches.slice(0, 5).map((label) => choices[labels.indexOf(label)]?.label);
    return new Mistake(`${quote(line)} fits several: ${examples.join('; ')}${matches.length > 5 ? '; ...' : '.'}`);
  }
  const names = choices.map(({ label }) => label.replace(/ [({\d].*/, ''));
  return new Mistake(`${quote(line)} is not an option. ${didYouMean(suggest(line, names), 'Type ? for help.')}`);
}

/** Indexes of choices, from numbers, "all", "none" or part of one label. */
export function readPicks(line: string, choices: readonly Choice[], min: number, max: number): number[] | Mistake {
  const word = line.toLowerCase();
  const picks =
    word === 'none' || word === '0'
      ? []
      : word === 'all'
        ? [...choices.keys()]
        : (isNumeric(line) ? byNumbers : byName)(line, choices);
  if (picks instanceof Mistake || (picks.length >= min && picks.length <= max)) return picks;
  return new Mistake(`Choose ${min === max ? `exactly ${min}` : `from ${min} to ${max}`}, not ${picks.length}.`);
}

export function picked<T>(items: readonly T[], indexes: readonly number[]): T[] {
  return indexes.flatMap((index) => items.slice(index, index + 1));
}

interface Picking extends Pick<Form<never>, 'question' | 'context' | 'choices' | 'isUnlisted'> {
  readonly min: number;
  readonly max: number;
  /** Picking nothing is allowed, whatever `min` says. */
  readonly isOptional?: boolean;
  readonly preset: readonly number[];
}

export function pickForm({ min, max, isOptional, preset, ...shown }: Picking): Form<readonly number[]> {
  const { choices, isUnlisted } = shown;
  const how = isUnlisted
    ? 'a name'
    : max > 1
      ? `numbers like 1 2${max >= choices.length ? ', or all' : ''}`
      : 'a number';
  const numbers = preset.map((index) => (isUnlisted ? choices[index]?.label : index + 1));
  return {
    ...shown,
    usage: (min === 0 || isOptional) && preset.length > 0 ? `${how}, or none` : how,
    enter: { label: numbers.join(' ') || 'none', value: preset },
    read: (line) => (isOptional && /^(none|0)$/i.test(line) ? [] : readPicks(line, choices, min, max)),
  };
}
