import type { CardDefinition, Face } from '../../language/card.ts';
import { printCard } from '../../text/index.ts';
import type { Catalog } from '../catalog.ts';
import type { PrintedCard } from '../printed/card.ts';
import { definedCharacteristics, printedCharacteristics } from './characteristics.ts';
import { normalize } from './normalize.ts';
import { bundledPins, hashOf, type Pins } from './pins.ts';
import { readPrintedCards } from './printed-cards.ts';
import { declaredTargetGroups, printedTargetGroups } from './target-groups.ts';

export type { Pins } from './pins.ts';

export interface Difference {
  readonly name: string;
  readonly kind: 'characteristics' | 'text' | 'targets';
  /** Only a difference in text can be pinned. */
  readonly pinned: boolean;
  readonly hash: string;
  readonly printed: string;
  readonly generated: string;
}

export interface Audit {
  /** Distinct names in the file. */
  readonly total: number;
  readonly missing: readonly string[];
  readonly characteristicsMatch: number;
  readonly textMatch: number;
  readonly differences: readonly Difference[];
  /** Nothing is missing, and every difference is pinned. */
  readonly ok: boolean;
}

type Sides = readonly [printed: readonly string[], generated: readonly string[]];

const BETWEEN_FACES = '\n//\n';

function differencesOf(card: PrintedCard, definition: CardDefinition, pins: Pins): Difference[] {
  const { name } = definition;
  const faces: readonly Face[] = definition.back ? [definition, definition.back] : [definition];
  const compare = (kind: Difference['kind'], shown: Sides, [a, b]: Sides = shown): Difference[] => {
    const [left, right] = [a.join(BETWEEN_FACES), b.join(BETWEEN_FACES)];
    if (left === right) return [];
    const hash = hashOf(left, right);
    const [printed, generated] = [shown[0].join(BETWEEN_FACES), shown[1].join(BETWEEN_FACES)];
    return [{ name, kind, pinned: kind === 'text' && pins[name]?.hash === hash, hash, printed, generated }];
  };
  const [printed, generated] = [card.faces.map((face) => face.text), faces.map(printCard)];
  const normalized = (texts: readonly string[]): string[] =>
    texts.map((text, index) => normalize(text, faces[index] ?? definition));
  const groups = (sizes: readonly string[]): string => `target groups: ${sizes.join(', ') || 'none'}`;
  return [
    ...compare('characteristics', [card.faces.map(printedCharacteristics), faces.map(definedCharacteristics)]),
    ...compare('text', [printed, generated], [normalized(printed), normalized(generated)]),
    ...compare('targets', [printed.map(printedTargetGroups).map(groups), faces.map(declaredTargetGroups).map(groups)]),
  ];
}

/** Holds a catalog against a Scryfall or MTGJSON file. Throws an `InputError` if the file is neither. */
export function auditFile(path: string, catalog: Catalog, pins: Pins = bundledPins()): Audit {
  const cards = readPrintedCards(path);
  const missing: string[] = [];
  const differences: Difference[] = [];
  for (const card of cards) {
    // A transforming card is found by its front, so that a definition with no back is a difference, not an absence.
    const front = card.layout === 'transform' ? card.faces[0] : undefined;
    const definition = catalog.find(front?.name ?? card.name);
    if (definition) differences.push(...differencesOf(card, definition, pins));
    else missing.push(card.name);
  }
  const matching = (kind: Difference['kind']): number =>
    cards.length - missing.length - differences.filter((difference) => difference.kind === kind).length;
  return {
    total: cards.length,
    missing,
    characteristicsMatch: matching('characteristics'),
    textMatch: matching('text'),
    differences,
    ok: missing.length === 0 && differences.every(({ pinned }) => pinned),
  };
}
