// Looks through a piece of a definition, whatever its type, for what it says anywhere inside.

export type Node = Readonly<Record<string, unknown>>;

/** Their values are names that a card's author picked, which may be spelt like any word of the language. */
const NAMING_FIELDS: ReadonlySet<string> = new Set(['name', 'as', 'ref', 'rest', 'among', 'counter', 'subtype']);
export const REFERRING_FIELDS: readonly string[] = ['ref', 'rest', 'among'];

/** A record or a list. */
export function hasFields(value: unknown): value is Node {
  return typeof value === 'object' && value !== null;
}

export function isRecord(value: unknown): value is Node {
  return hasFields(value) && !Array.isArray(value);
}

/** For plain JSON. It is quick where parts are shared. */
export function isSameData(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (!hasFields(one) || !hasFields(other)) return one === other;
  if (Array.isArray(one)) {
    if (!Array.isArray(other) || one.length !== other.length) return false;
    for (let at = 0; at < one.length; at++) if (!isSameData(one[at], other[at])) return false;
    return true;
  }
  let surplus = 0;
  for (const field in one) {
    if (!isSameData(one[field], other[field])) return false;
    surplus++;
  }
  for (const _ in other) surplus--;
  return surplus === 0 && !Array.isArray(other);
}

/** Every record in it, parents first. */
export function nodesIn(piece: unknown): Node[] {
  if (Array.isArray(piece)) return piece.flatMap(nodesIn);
  return isRecord(piece) ? [piece, ...Object.values(piece).flatMap(nodesIn)] : [];
}

/** Every word of the language that stands in it as a value, such as `each` or `x`. */
export function wordsIn(piece: unknown): string[] {
  if (typeof piece === 'string') return [piece];
  if (Array.isArray(piece)) return piece.flatMap(wordsIn);
  if (!isRecord(piece)) return [];
  return Object.entries(piece).flatMap(([field, value]) => (NAMING_FIELDS.has(field) ? [] : wordsIn(value)));
}

export function hasWord(piece: unknown, ...words: readonly string[]): boolean {
  return wordsIn(piece).some((word) => words.includes(word));
}

export function hasField(piece: unknown, field: string): boolean {
  return nodesIn(piece).some((node) => node[field] !== undefined);
}

/** Whether it mentions the target or the result that has this name. */
export function refersTo(piece: unknown, name: unknown): boolean {
  return nodesIn(piece).some((node) => REFERRING_FIELDS.some((field) => node[field] === name));
}
