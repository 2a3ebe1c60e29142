import type { Finding } from './violation.ts';

/** What one card may hold. Each is far above any printed card. */
export const CARD_LIMITS = {
  fileBytes: 256 * 1024,
  /** Objects and lists inside one another. */
  depth: 64,
  /** JSON values in all. */
  values: 2000,
  /** Filters and amounts inside one another. The time to word them doubles with each. */
  nesting: 8,
  listLength: 100,
  /** The magnitude of any integer. */
  integer: 100_000,
  /** Characters in a card name, a subtype or mana symbols. */
  nameLength: 200,
  /** Characters in an `as` name or a kind of counter. */
  identifierLength: 32,
  /** How many violations of one card are told. */
  violations: 100,
} as const;

const NESTING_FIELDS = ['type', 'any_of', 'not', 'of'];

/** The first place where the data is too deep or too large. It runs before anything that recurses without bound. */
export function findExcess(data: unknown): Finding | null {
  const path: (string | number)[] = [];
  let values = 0;

  function excessIn(value: unknown, outer: number): string | null {
    if (++values > CARD_LIMITS.values) return `The card holds more than ${CARD_LIMITS.values} values.`;
    if (typeof value !== 'object' || value === null) return null;
    if (path.length >= CARD_LIMITS.depth) return `The card is nested more than ${CARD_LIMITS.depth} levels deep.`;
    const nesting = outer + Number(NESTING_FIELDS.some((field) => field in value));
    if (nesting > CARD_LIMITS.nesting)
      return `More than ${CARD_LIMITS.nesting} filters and amounts stand inside one another.`;
    const isList = Array.isArray(value);
    if (isList && value.length > CARD_LIMITS.listLength) {
      return `This list has ${value.length} members; the limit is ${CARD_LIMITS.listLength}.`;
    }
    for (const [key, child] of Object.entries(value)) {
      path.push(isList ? Number(key) : key);
      const excess = excessIn(child, nesting);
      if (excess !== null) return excess;
      path.pop();
    }
    return null;
  }

  const message = excessIn(data, 0);
  return message === null ? null : { violation: 'LimitExceeded', path, message, hint: 'No card needs so much.' };
}
