// CR 607.2d: a choice that this object's other abilities refer to as "chosen".
import type { EffectOf } from '../../language/ability.ts';
import type { Filter } from '../../language/axes.ts';
import { SUBTYPES } from '../../language/subtypes.ts';
import { COLORS } from '../../language/vocabulary.ts';
import { asking, chooseWord } from '../decision/ask.ts';
import { fits } from '../query/evaluate.ts';
import { copiableValuesOf, isPermanent } from '../query/objects.ts';
import { printedOn } from '../state/characteristics.ts';
import { isObject, NONE, type Seat } from '../state/ids.ts';
import { newObject } from '../state/object.ts';
import { type Choices, causeOf, type Scope } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import type { Part } from './operands.ts';

/** The cards of this game are not offered as such, since that would show what is in the other decks. */
function namesMatching(world: World, filter: Filter, chooser: Seat, scope: Scope): string[] {
  const isKnown = (zone: string, owner: Seat): boolean => owner === chooser || (zone !== 'library' && zone !== 'hand');
  const known = world.state.objects.flatMap(({ piece, zone, faceDown }) =>
    piece.card && !faceDown && isKnown(zone, piece.owner) ? [piece.card] : [],
  );
  const faces = [...(world.cardPool?.() ?? []), ...known].flatMap((card) => (card.back ? [card, card.back] : [card]));
  const fitting = faces.filter((face) => {
    const piece = { serial: NONE, kind: 'card', owner: chooser, card: null, printed: printedOn(face) } as const;
    return fits(world, filter, newObject(NONE, piece, 'nowhere', 0), scope);
  });
  return [...new Set(fitting.map(({ name }) => name))].sort();
}

export function makeChoice(world: World, effect: EffectOf<'choose'>, { actor, scope, things }: Part): Choices {
  const who = asking(world, actor, causeOf(scope), effect);
  const { value } = effect;
  if (value === 'color') return { color: chooseWord(who, 'color', COLORS) };
  if (value === 'creature_type') return { subtype: chooseWord(who, 'creature_type', SUBTYPES.creature) };
  if (value !== undefined) return { name: chooseWord(who, 'name', namesMatching(world, value.name, actor, scope)) };
  // Only a permanent is remembered, so a card picked from a hidden zone leaves no trace on the source.
  const id = things.find((thing) => isObject(thing) && isPermanent(objectOf(world.state, thing)));
  return id === undefined ? {} : { object: { id, copiable: copiableValuesOf(world, objectOf(world.state, id)) } };
}
