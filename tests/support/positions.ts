// Small games for the tests that scenarios cannot state.
import { Game, type PlacedObject, type Position, type Seat, type Viewer } from '../../src/engine/index.ts';
import type { Ability, Effect } from '../../src/language/ability.ts';
import type { CardDefinition } from '../../src/language/card.ts';
import { give } from './wanderer.ts';

export function instant(...effects: Effect[]): CardDefinition {
  return { version: 1, name: 'Test Instant', cost: '{0}', types: ['instant'], abilities: [{ kind: 'spell', effects }] };
}

export function enchantment(...abilities: Ability[]): CardDefinition {
  return { version: 1, name: 'Test Enchantment', cost: '{0}', types: ['enchantment'], abilities };
}

/** A card that does nothing, and is known by its name. */
export function blank(name: string): CardDefinition {
  return { version: 1, name, types: ['land'] };
}

export function blankDecks(seats: number, size = 30): CardDefinition[][] {
  return Array.from({ length: seats }, (_, seat) => Array.from({ length: size }, (_, n) => blank(`Card ${seat}.${n}`)));
}

export function place(owner: Seat, zone: PlacedObject['zone'], ...cards: CardDefinition[]): PlacedObject[] {
  return cards.map((card) => ({ what: { card }, zone, owner }));
}

/** Seat 0 casts the spell in its main phase. The game stops at the first question, or with the stack empty. */
export function afterCasting(spell: CardDefinition, objects: PlacedObject[], rest: Partial<Position> = {}): Game {
  const game = Game.fromPosition({
    seed: 1,
    players: [{}, {}, {}],
    objects: [...place(0, 'hand', spell), ...objects],
    active: 0,
    step: 'main1',
    log: true,
    ...rest,
  });
  give(game, { kind: 'cast', card: game.view(0).players[0].hand[0] });
  resolveAll(game);
  return game;
}

export function resolveAll(game: Game) {
  while (game.decision?.kind === 'priority' && game.view('spectator').stack.length > 0) give(game, { kind: 'pass' });
}

/** The names that a viewer knows in a seat's hand, or in its library from the top. */
export function known(game: Game, viewer: Viewer, seat: Seat, zone: 'hand' | 'library'): string[] {
  const { players, objects } = game.view(viewer);
  const ids = zone === 'hand' ? players[seat].hand : players[seat].library.map(({ id }) => id);
  return ids.map((id) => objects[id].name);
}
