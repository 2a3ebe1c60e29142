import { describe, expect, it } from 'vitest';
import { loadCatalog } from '../src/catalog/catalog.ts';
import type { Ability } from '../src/language/ability.ts';
import { DEFAULT_TARGET_NAME } from '../src/language/axes.ts';
import type { Face } from '../src/language/card.ts';
import { printCard, readText } from '../src/text/index.ts';
import { contains, isFields } from '../src/text/kit/data.ts';
import { plainSpelling } from '../src/text/spelling.ts';

const REFERENCES: readonly string[] = ['ref', 'rest', 'among'];

/** Numbers the names of one ability or mode as they come, and drops those that nothing refers to. */
function numbered(scope: unknown): unknown {
  const names = new Map<unknown, number>();
  const numberOf = (name: unknown): number => names.get(name) ?? names.set(name, names.size).size - 1;
  const isUsed = (name: unknown): boolean =>
    contains(scope, (node) => isFields(node) && REFERENCES.some((key) => node[key] === name));
  const visit = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(visit);
    if (!isFields(node)) return node;
    const fields = Object.entries('target' in node ? { as: DEFAULT_TARGET_NAME, ...node } : node);
    const entries = fields
      .filter(([key, value]) => key !== 'as' || isUsed(value))
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([key, value]) => {
        if (key === 'modes' && Array.isArray(value)) return [key, value.map((mode) => numbered(mode))];
        return [key, key === 'as' || REFERENCES.includes(key) ? numberOf(value) : visit(value)];
      });
    return Object.fromEntries(entries);
  };
  return visit(scope);
}

function upToNames(face: Face, abilities: readonly Ability[]): unknown {
  const plain = plainSpelling(abilities);
  // A spell can refer to what its additional cost named.
  return face.types.includes('instant') || face.types.includes('sorcery')
    ? numbered(plain)
    : plain.map((one) => numbered(one));
}

const faces: readonly Face[] = loadCatalog()
  .all()
  .flatMap((card) => (card.back ? [card, card.back] : [card]));

function readBack(face: Face): readonly Ability[] {
  const reading = readText(printCard(face), face);
  if (reading.ok) return reading.abilities;
  throw new Error(`${face.name}: reading stopped at "${reading.stoppedAt}"`);
}

describe("every bundled card's generated text", () => {
  it('reads as a definition that prints the same text', () => {
    for (const face of faces) expect(printCard({ ...face, abilities: readBack(face) })).toBe(printCard(face));
  });

  it('reads back to its own definition, up to the names of bindings', () => {
    for (const face of faces)
      expect(upToNames(face, readBack(face)), face.name).toEqual(upToNames(face, face.abilities ?? []));
  });
});
