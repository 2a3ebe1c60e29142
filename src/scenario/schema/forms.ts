// Schemas that pick their shape by looking at the value, so that a mistake is told against the shape that was meant.
import { z } from 'zod';
import { isRecord } from '../../language/nodes.ts';
import { describeValue, findMistakes, issueOf } from '../../language/schema/mistakes.ts';
import type { JsonPath } from '../../language/violation.ts';
import { SCENARIO_LIMITS } from '../limits.ts';

export type Pairs<T> = readonly (readonly [key: string, value: T])[];

function read<T>(schema: z.ZodType<T>, value: unknown, path: JsonPath, { issues }: z.core.ParsePayload): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  for (const finding of findMistakes(schema, value))
    issues.push(issueOf({ ...finding, path: [...path, ...finding.path] }, value));
  return z.NEVER;
}

export function byForm<T>(schemaFor: (value: unknown) => z.ZodType<T>): z.ZodType<T> {
  return z.unknown().transform((value, context) => read(schemaFor(value), value, [], context));
}

export function mistake(message: string, hint: string): z.ZodType<never> {
  return z.unknown().transform((value, { issues }) => {
    issues.push(issueOf({ violation: 'InvalidValue', path: [], message, hint }, value));
    return z.NEVER;
  });
}

export function unexpected(value: unknown, wanted: string, hint = ''): z.ZodType<never> {
  return mistake(`Expected ${wanted}, found ${describeValue(value)}.`, hint);
}

/** A map whose keys are the writer's own, in file order. */
export function pairs<T>(schemaFor: (key: string) => z.ZodType<T>): z.ZodType<Pairs<T>> {
  return z.unknown().transform((value, context): Pairs<T> => {
    if (!isRecord(value)) return read(unexpected(value, 'a map', 'Write { key: value }.'), value, [], context);
    return Object.entries(value).map(([key, member]) => [key, read(schemaFor(key), member, [key], context)]);
  });
}

export function list<T>(member: z.ZodType<T>): z.ZodType<readonly T[]> {
  return z.array(member).max(SCENARIO_LIMITS.listLength);
}
