// Typical boards of a Limited game, on which a card can be tried.
import { Game, type PlacedObject, type Seat } from '../engine/index.ts';
import type { Ability } from '../language/ability.ts';
import { CARD_FORMAT_VERSION, type CardDefinition } from '../language/card.ts';
import { MANA_LETTERS } from '../language/mana.ts';
import { COLORS } from '../language/vocabulary.ts';

export const ME: Seat = 0;
const THEM: Seat = 1;
const LIBRARY = 20;

function creature(power: number, toughness: number, ...abilities: Ability[]): CardDefinition {
  const size = power + toughness;
  const cost = `{${Math.floor((size - 1) / 2) + abilities.length}}{${MANA_LETTERS[size % COLORS.length]}}`;
  return { version: CARD_FORMAT_VERSION, name: 'Creature', cost, types: ['creature'], power, toughness, abilities };
}

const LAND: CardDefinition = {
  version: CARD_FORMAT_VERSION,
  name: 'Land',
  types: ['land'],
  abilities: [{ kind: 'activated', cost: { tap: true }, effects: [{ do: 'add_mana', mana: 'any_color' }] }],
};

export interface Board {
  readonly lands: number;
  readonly mine: readonly CardDefinition[];
  /** The first has attacked, and is tapped. */
  readonly theirs: readonly CardDefinition[];
}

/** Early, behind, level and ahead. */
export const BOARDS: readonly Board[] = [
  { lands: 3, mine: [creature(2, 2)], theirs: [creature(3, 2), creature(2, 1)] },
  { lands: 5, mine: [creature(2, 3)], theirs: [creature(4, 4), creature(2, 2, 'flying'), creature(2, 2)] },
  { lands: 6, mine: [creature(4, 3), creature(2, 2)], theirs: [creature(3, 3), creature(5, 5)] },
  { lands: 7, mine: [creature(3, 3), creature(2, 1), creature(3, 2, 'flying')], theirs: [creature(3, 4)] },
];

function placed(cards: readonly CardDefinition[], zone: PlacedObject['zone'], owner: Seat): PlacedObject[] {
  return cards.map((card) => ({ what: { card }, zone, owner }));
}

/** My second main phase, with the card in that zone and at least so many lands. */
export function gameOn(board: Board, card: CardDefinition, zone: 'hand' | 'battlefield', lands: number): Game {
  const objects = [
    ...placed([card], zone, ME),
    ...placed([...board.mine, ...Array<CardDefinition>(Math.max(board.lands, lands)).fill(LAND)], 'battlefield', ME),
    ...placed(board.theirs, 'battlefield', THEM).map((each, index) => ({ ...each, tapped: index === 0 })),
    ...[ME, THEM].flatMap((seat) => [
      ...placed([LAND, creature(3, 3)], 'hand', seat),
      ...placed(board.mine.slice(1), 'graveyard', seat),
      ...placed(Array<CardDefinition>(LIBRARY).fill(LAND), 'library', seat),
    ]),
  ];
  return Game.fromPosition({ players: [{ life: 15 }, { life: 15 }], objects, active: ME, step: 'main2', seed: 0 });
}
