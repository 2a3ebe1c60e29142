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

/** Abilities that cost only the same mana are paid alike, and a large board has many of them. */
function paymentPreview(game: Game, view: View): (play: Play) => ObjectId[] {
  const byMana = new Map<string, ObjectId[]>();
  return (play) => {
    if (play.kind !== 'activate') return game.wouldTap(play);
    const ability = view.objects[play.source]?.activated[play.ability];
    if (typeof ability !== 'object' || ability.kind !== 'activated' || ability.cost.mana === undefined) return [];
    if (Object.keys(ability.cost).length > 1) return game.wouldTap(play);
    const taps = byMana.get(ability.cost.mana) ?? game.wouldTap(play);
    byMana.set(ability.cost.mana, taps);
    return taps;
  };
}

export function offersOf(decision: PriorityDecision, game: Game, view: View): Offer[] {
  const tapsFor = paymentPreview(game, view);
  const offered = (actions: readonly Action[], isManaAbility: boolean): Offer[] =>
    actions
      .filter((action) => action.kind !== 'pass')
      .map((play) => ({
        answer: play,
        object: objectPlayed(play),
        label: playLabel(play, view),
        isManaAbility,
        taps: tapsFor(play),
      }));
  return [...offered(decision.actions, false), ...offered(game.manaActions(), true)];
}
