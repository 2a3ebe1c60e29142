import { describe, expect, it } from 'vitest';
import { loadCatalog } from '../src/catalog/catalog.ts';
import type { Ability } from '../src/language/ability.ts';
import type { Face } from '../src/language/card.ts';
import { printCard, readText } from '../src/text/index.ts';
import { upToNames } from './support/meaning.ts';

const faces: readonly Face[] = loadCatalog()
  .all()
  .flatMap((card) => (card.back ? [card, card.back] : [card]));

const readings = new Map<Face, ReturnType<typeof readText>>();

function readBack(face: Face): readonly Ability[] {
  const reading = readings.get(face) ?? readText(printCard(face), face);
  readings.set(face, reading);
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
