// The position on which a sandbox opens.
import type { Game, PlacedObject, Seat, Situation } from '../../engine/index.ts';
import type { CardDefinition } from '../../language/card.ts';
import { MANA_TEXT, manaValue, parseMana } from '../../language/mana.ts';
import type { Zone } from '../../language/vocabulary.ts';
import { BEAR, CREATURES, LAND } from './scenery.ts';

export const DESIGNER: Seat = 0;
const OPPONENT: Seat = 1;
const LANDS = { spare: 3, forX: 3, most: 200, opponent: 4 } as const;
const LIBRARY_SIZE = 60;

/** Enough to pay once for all the mana that the card mentions: either face, its kicker, its abilities. */
function manaWanted(value: unknown): number {
  if (typeof value === 'object' && value !== null)
    return Object.values(value).reduce((sum: number, each) => sum + manaWanted(each), 0);
  if (typeof value !== 'string' || !MANA_TEXT.test(value)) return 0;
  const cost = parseMana(value);
  return manaValue(cost) + cost.x * LANDS.forX;
}

function lands(count: number): CardDefinition[] {
  return Array<CardDefinition>(count).fill(LAND);
}

function placed(owner: Seat, zone: Zone, cards: readonly CardDefinition[]): PlacedObject[] {
  return cards.map((card) => ({ what: { card }, zone, owner }));
}

function sideOf(seat: Seat, landCount: number): PlacedObject[] {
  const run = CREATURES.flatMap((creature) => [LAND, creature]);
  const library = Array.from({ length: LIBRARY_SIZE }, (_, index) => run[index % run.length] ?? LAND);
  return [
    ...placed(seat, 'hand', [LAND, BEAR]),
    ...placed(seat, 'battlefield', [...CREATURES, ...lands(landCount)]),
    ...placed(seat, 'graveyard', [BEAR]),
    ...placed(seat, 'library', library),
  ];
}

export function openingFor(card: CardDefinition): Situation {
  return {
    players: [{}, {}],
    objects: [
      ...placed(DESIGNER, 'hand', [card]),
      ...sideOf(DESIGNER, Math.min(LANDS.most, manaWanted(card) + LANDS.spare)),
      ...sideOf(OPPONENT, LANDS.opponent),
    ],
    active: DESIGNER,
    step: 'main1',
  };
}

/** It is the opening's first object, so the table need not store it a second time. */
export function cardOnTrial(opening: Game | null): CardDefinition {
  const first = Object.values(opening?.view('referee').objects ?? {}).find(({ serial }) => serial === 0);
  if (!first?.definition) throw new Error('The sandbox has lost its card.');
  return first.definition;
}
