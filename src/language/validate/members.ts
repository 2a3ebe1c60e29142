import type { JsonPath } from '../violation.ts';
import { listOf, type OneOrMore } from '../vocabulary.ts';

export type Placed<T> = readonly [value: T, path: JsonPath];

/** Each member of a list with its path. A bare value keeps the path of its field. */
export function members<T>(value: OneOrMore<T> | undefined, path: JsonPath): Placed<T>[] {
  return listOf(value).map((member, index) => [member, Array.isArray(value) ? [...path, index] : path]);
}
