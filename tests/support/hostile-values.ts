// What a hostile client puts in place of the parts of a good request.
import fc from 'fast-check';

type Path = readonly (string | number)[];

/** PostgreSQL cannot hold the first, UTF-8 has no form for the second, and the third reverses what follows it. */
export const UNFIT = ['\u0000', '\ud800', '\u202e'];

const WORDS = [
  ...['', ' ', '__proto__', 'constructor', 'toString', 'length', 'null', '*', '..', '../../package.json'],
  ...["'; drop table tables; --", '<img src=x>', '%', '%s$&', '\\', '\r\n', '\u001b[2J', '\udc00', '\ufeff', '😀'],
  ...['{X}{X}', '9999999999 Forest', '(((', '"', 'a'.repeat(99), 'a'.repeat(5000), ...UNFIT],
];
const NUMBERS = [-1, 0, 1, 2, 7, 8, 9, 0.5, 1000, 2 ** 31, 2 ** 53 - 1, -(2 ** 53) + 1, 1e308];

const hostileText = fc.oneof(fc.constantFrom(...WORDS), fc.string({ unit: 'binary', maxLength: 12 }));

export function pathsIn(value: unknown): Path[] {
  if (typeof value !== 'object' || value === null) return [[]];
  const parts = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return [[], ...parts.flatMap(([key, part]) => pathsIn(part).map((path) => [key, ...path]))];
}

export function partAt(value: unknown, path: Path): unknown {
  return path.reduce((part, key) => part[key], value);
}

export function withPart(value: unknown, [key, ...rest]: Path, part: unknown): unknown {
  if (key === undefined) return part;
  const changed = withPart(value[key], rest, part);
  return Array.isArray(value) ? value.with(key, changed) : { ...value, [key]: changed };
}

export function infected(text: string, insert: string): string {
  return text.slice(0, 1) + insert + text.slice(1);
}

export const twists = fc.record({
  where: fc.nat(),
  how: fc.constantFrom('alike', 'alike', 'alike', 'inside', 'borrowed', 'any', 'gone'),
  text: hostileText,
  number: fc.oneof(fc.constantFrom(...NUMBERS), fc.nat(200)),
  json: fc.jsonValue({ maxDepth: 3 }),
});
type Twist = typeof twists extends fc.Arbitrary<infer T> ? T : never;

/** Most twists keep a part's type, and so get past the schema. */
function alike(old: unknown, { text, number, json }: Twist): unknown {
  if (typeof old === 'string') return text;
  if (typeof old === 'number') return number;
  if (typeof old === 'boolean') return !old;
  if (Array.isArray(old)) return Array.from({ length: Math.abs(number) % 300 }, (_, index) => old[index % old.length]);
  return { ...old, [text]: json };
}

/** `borrowed` are the ids of what belongs to others. */
export function twisted(value: unknown, twist: Twist, borrowed: readonly string[]): unknown {
  const paths = pathsIn(value);
  const path = paths[twist.where % paths.length];
  const old = partAt(value, path);
  const parts = {
    alike: () => alike(old, twist),
    inside: () => (typeof old === 'string' ? infected(old, twist.text) : alike(old, twist)),
    borrowed: () => (typeof old === 'string' ? borrowed[twist.text.length % borrowed.length] : alike(old, twist)),
    any: () => twist.json,
    gone: () => undefined,
  };
  return withPart(value, path, parts[twist.how]());
}
