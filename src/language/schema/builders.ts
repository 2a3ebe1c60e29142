import { z } from 'zod';
import { CARD_LIMITS } from '../limits.ts';

/** The phantom field makes `T` invariant, so a schema that accepts less than its type does not compile either. */
export type Schema<T> = z.ZodType<T> & { readonly exactly?: (value: T) => T };

/** One schema for each field of `T`, the optional ones included. */
export type Fields<T> = { readonly [K in keyof Required<T>]: Schema<T[K]> };

/** An object with these fields and no others. */
export function closed<T>(fields: Fields<T>): Schema<T>;
export function closed(fields: z.ZodRawShape): z.ZodType {
  return z.strictObject(fields);
}

export function described<T>(schema: Schema<T>, description: string): Schema<T> {
  return schema.describe(description);
}

export function optional<T>(schema: Schema<T>, description?: string): Schema<T | undefined> {
  return description === undefined ? schema.optional() : schema.optional().describe(description);
}

/** A definition that the JSON Schema writes once, and that may refer to itself. */
export function named<T>(id: string, description: string, define: () => Schema<T>): Schema<T> {
  return z.lazy(define).meta({ id, description });
}

export function word<const W extends string>(words: readonly W[]): Schema<NoInfer<W>> {
  return z.literal(words);
}

export function list<T>(member: Schema<T>, min = 1): Schema<readonly T[]> {
  return z.array(member).min(min).max(CARD_LIMITS.listLength);
}

export function integer(min: number = -CARD_LIMITS.integer): Schema<number> {
  return z.int().min(min).max(CARD_LIMITS.integer);
}

/** Text that fits a pattern. `hint` says how to write it. */
export function text(pattern: RegExp, hint: string, maxLength: number = CARD_LIMITS.nameLength): Schema<string> {
  return z.string().max(maxLength, { abort: true }).regex(pattern, hint);
}

export const truth: Schema<boolean> = z.boolean();

/** A field that is `true` or absent. */
export function flag(description: string): Schema<true | undefined> {
  return z.literal(true).optional().describe(description);
}
