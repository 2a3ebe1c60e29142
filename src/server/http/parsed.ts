import type { z } from 'zod';
import { plainText } from '../plain-text.ts';
import { Refusal } from '../refusal.ts';

const MOST_PROBLEMS = 5;
const PROBLEM_LENGTH = 200;

export function parsed<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues
    .slice(0, MOST_PROBLEMS)
    .map(({ path, message }) => `${path.length > 0 ? `${path.join('.')}: ` : ''}${message}`)
    .map((problem) => `${plainText(problem.slice(0, PROBLEM_LENGTH))}.`);
  throw new Refusal('malformed', 'That is not a well-formed request.', problems);
}
