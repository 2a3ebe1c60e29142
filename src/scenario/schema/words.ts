import { z } from 'zod';
import type { Counters, Seat } from '../../engine/index.ts';
import { quote } from '../../input/input-error.ts';
import { counterKind } from '../../language/schema/words.ts';
import { STEPS } from '../../language/vocabulary.ts';
import { SCENARIO_LIMITS } from '../limits.ts';
import { list, mistake, type Pairs, pairs } from './forms.ts';

export const SEAT_LETTERS: readonly string[] = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'];

export function letterOf(seat: Seat): string {
  return SEAT_LETTERS[seat] ?? '?';
}

/** `3 Forest`, or just `Forest`. */
export function parseCounted(text: string): { readonly count: number; readonly name: string } {
  const [, count, name] = /^(\d+)\s+(.+)$/.exec(text) ?? [];
  return name === undefined ? { count: 1, name: text } : { count: Number(count), name };
}

export function repeated(text: string): string[] {
  const { count, name } = parseCounted(text);
  // A count beyond any position is still too many once it is cut short.
  return Array.from({ length: Math.min(count, SCENARIO_LIMITS.objects + 1) }, () => name);
}

export const integer = z.int().min(-SCENARIO_LIMITS.integer).max(SCENARIO_LIMITS.integer);
export const natural = z.int().min(0).max(SCENARIO_LIMITS.integer);
export const text = z.string().trim().min(1).max(300);

export const seat: z.ZodType<Seat> = z.literal(SEAT_LETTERS).transform((letter) => SEAT_LETTERS.indexOf(letter));

/** Nobody gets priority in the other two. */
export const stepName = z.literal(STEPS.filter((step) => step !== 'untap' && step !== 'cleanup'));

export const references: z.ZodType<readonly string[]> = list(text).transform((each) => each.flatMap(repeated));

export const shares: z.ZodType<Pairs<number>> = pairs(() => integer);

export const counters: z.ZodType<Counters> = pairs((kind) =>
  counterKind.safeParse(kind).success
    ? natural
    : mistake(`${quote(kind)} is not a kind of counter.`, 'Write "+1/+1", "-1/-1" or a word in lower case.'),
).transform((each) => each.map(([counter, count]) => ({ counter, count })));
