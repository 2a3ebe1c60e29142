// Choices of things that are not in the game: a word that other abilities refer to (CR 607.2d), or a card outside it.
import type { EffectOf } from '../../language/ability.ts';
import type { Filter } from '../../language/axes.ts';
import { SUBTYPES } from '../../language/subtypes.ts';
import { COLORS } from '../../language/vocabulary.ts';
import { asking, chooseOptions, chooseWord } from '../decision/ask.ts';
import { fits } from '../query/evaluate.ts';
import { copiableValuesOf, isPermanent } from '../query/objects.ts';
import type { Characteristics } from '../state/characteristics.ts';
import { printedOn } from '../state/characteristics.ts';
import type { GameEvent } from '../state/event.ts';
import { newEvent } from '../state/event.ts';
import { valuesOfCard } from '../state/faces.ts';
import { isObject, NONE, type Seat } from '../state/ids.ts';
import { addObject, editPlayer, newPiece } from '../state/mutation.ts';
import { newObject } from '../state/object.ts';
import { type Choices, causeOf, type Scope } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import type { Part } from './operands.ts';

/** For a card that is in no zone. */
function isSuch(world: World, filter: Filter, printed: Characteristics, owner: Seat, scope: Scope): boolean {
  const piece = { serial: NONE, kind: 'card', owner, card: null, printed } as const;
  return fits(world, filter, newObject(NONE, piece, 'nowhere', 0), scope);
}

/** The cards of this game are not offered as such, since that would show what is in the other decks. */
function namesMatching(world: World, filter: Filter, chooser: Seat, scope: Scope): string[] {
  const isKnown = (zone: string, owner: Seat): boolean => owner === chooser || (zone !== 'library' && zone !== 'hand');
  const known = world.state.objects.flatMap(({ piece, zone, faceDown }) =>
    piece.card && !faceDown && isKnown(zone, piece.owner) ? [piece.card] : [],
  );
  const faces = [...(world.cardPool?.() ?? []), ...known].flatMap((card) => (card.back ? [card, card.back] : [card]));
  const fitting = faces.filter((face) => isSuch(world, filter, printedOn(face), chooser, scope));
  return [...new Set(fitting.map(({ name }) => name))].sort();
}

export function makeChoice(world: World, effect: EffectOf<'choose'>, { actor, scope, things }: Part): Choices {
  const who = asking(world, actor, causeOf(scope), effect);
  const { value } = effect;
  if (value === 'color') return { color: chooseWord(who, 'color', COLORS) };
  if (value === 'creature_type') return { subtype: chooseWord(who, 'creature_type', SUBTYPES.creature) };
  if (value !== undefined && 'card_type' in value) return { cardType: chooseWord(who, 'card_type', value.card_type) };
  if (value !== undefined) return { name: chooseWord(who, 'name', namesMatching(world, value.name, actor, scope)) };
  // Only a permanent is remembered, so a card picked from a hidden zone leaves no trace on the source.
  const id = things.find((thing) => isObject(thing) && isPermanent(objectOf(world.state, thing)));
  return id === undefined ? {} : { object: { id, copiable: copiableValuesOf(world, objectOf(world.state, id)) } };
}

/** CR 400.11b. Every player is asked before any card arrives. */
export function wish(world: World, effect: EffectOf<'wish'>, parts: readonly Part[]): GameEvent[] {
  const taken = parts.flatMap(({ actor, scope }) => {
    const cards = playerOf(world.state, actor).sideboard.filter((card) =>
      isSuch(world, effect.for, valuesOfCard(card), actor, scope),
    );
    const options = [...new Set(cards.map(({ name }) => name))].map((value) => ({ value }));
    const [chosen] = chooseOptions(
      asking(world, actor, causeOf(scope), effect),
      'sideboard',
      options,
      0,
      Math.min(1, options.length),
    );
    return cards
      .filter(({ name }) => name === chosen?.value)
      .slice(0, 1)
      .map((card) => ({ actor, card, cause: causeOf(scope) }));
  });
  return taken.map(({ actor, card, cause }) => {
    const player = editPlayer(world, actor);
    player.sideboard = player.sideboard.toSpliced(player.sideboard.indexOf(card), 1);
    const { id } = addObject(world, newPiece(world.state, 'card', actor, valuesOfCard(card), card), 'hand');
    return newEvent('reveal', id, actor, cause);
  });
}
