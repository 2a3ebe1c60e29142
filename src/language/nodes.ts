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
  if (Array.isArray(one))
    return Array.isArray(other) && one.length === other.length && one.every((each, at) => isSameData(each, other[at]));
  for (const field in one) if (!isSameData(one[field], other[field])) return false;
  return !Array.isArray(other) && Object.keys(one).length === Object.keys(other).length;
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
