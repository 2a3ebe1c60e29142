import {
  type Action,
  type Game,
  type ObjectId,
  type PriorityDecision,
  turnsUp,
  type View,
} from '../../engine/index.ts';
import { turnUpLabel } from '../labels.ts';
import { sacrificeNote, soleWayLabel, spentAmong } from '../methods.ts';
import type { Offer } from '../wire/decision.ts';
import { lineOf } from './wording.ts';

export type Play = Exclude<Action, { kind: 'pass' }>;

export function objectPlayed(play: Play): ObjectId {
  return play.kind === 'activate' ? play.source : play.card;
}

export function playLabel(play: Play, view: View): string {
  const object = view.objects[objectPlayed(play)];
  if (play.kind !== 'activate') return `${play.kind === 'play' ? 'Play' : 'Cast'} ${object?.name ?? 'it'}`;
  const ability = object?.activated[play.ability];
  if (object === undefined || ability === undefined) return 'Activate';
  return turnsUp(ability) ? turnUpLabel(ability, object) : lineOf(ability, object);
}

/** Abilities that cost only the same mana are paid alike, and a large board has many of them. */
function paymentPreview(game: Game, view: View): (play: Play) => ObjectId[] {
  const byMana = new Map<string, ObjectId[]>();
  return (play) => {
    if (play.kind !== 'activate') return game.wouldTap(play);
    const ability = view.objects[play.source]?.activated[play.ability];
    if (typeof ability !== 'object' || ability.kind !== 'activated' || ability.cost.mana === undefined) return [];
    if (Object.keys(ability.cost).length > 1 || ability.discount !== undefined) return game.wouldTap(play);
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
      .map((play) => {
        const taps = tapsFor(play);
        const sacrifices = spentAmong(taps, view);
        const way = soleWayLabel(play, decision.seat, game, view);
        return {
          answer: play,
          object: objectPlayed(play),
          label: `${way ?? playLabel(play, view)}${sacrificeNote(sacrifices, view)}`,
          isManaAbility,
          taps,
          sacrifices,
          isUnusual: way !== null || sacrifices.length > 0,
        };
      });
  return [...offered(decision.actions, false), ...offered(game.manaActions(), true)];
}
