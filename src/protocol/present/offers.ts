import type { Action, Game, ObjectId, ObjectView, PriorityDecision, View } from '../../engine/index.ts';
import type { Ability } from '../../language/ability.ts';
import type { Offer } from '../wire/decision.ts';
import { lineOf } from './wording.ts';

export type Play = Exclude<Action, { kind: 'pass' }>;

export function objectPlayed(play: Play): ObjectId {
  return play.kind === 'activate' ? play.source : play.card;
}

/** "Equip {2}" is what the card says, and not the ability that it stands for. */
function asWritten(ability: Ability, { abilities }: ObjectView): Ability {
  if (typeof ability === 'string' || ability.kind !== 'activated') return ability;
  return (
    abilities.find((each) => typeof each === 'object' && each.kind === 'equip' && each.cost === ability.cost) ?? ability
  );
}

export function playLabel(play: Play, view: View): string {
  const object = view.objects[objectPlayed(play)];
  if (play.kind !== 'activate') return `${play.kind === 'play' ? 'Play' : 'Cast'} ${object?.name ?? 'it'}`;
  const ability = object?.activated[play.ability];
  return object === undefined || ability === undefined ? 'Activate' : lineOf(asWritten(ability, object), object);
}

function costsMana(play: Play, view: View): boolean {
  if (play.kind !== 'activate') return play.kind === 'cast';
  const ability = view.objects[play.source]?.activated[play.ability];
  return typeof ability === 'object' && ability.kind === 'activated' && ability.cost.mana !== undefined;
}

export function offersOf(decision: PriorityDecision, game: Game, view: View): Offer[] {
  const offered = (actions: readonly Action[], isManaAbility: boolean): Offer[] =>
    actions
      .filter((action) => action.kind !== 'pass')
      .map((play) => ({
        answer: play,
        object: objectPlayed(play),
        label: playLabel(play, view),
        isManaAbility,
        taps: costsMana(play, view) ? game.wouldTap(play) : [],
      }));
  return [...offered(decision.actions, false), ...offered(game.manaActions(), true)];
}
