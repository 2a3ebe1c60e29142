// What each player is expected to pick, where an effect lets them.

import type { Entity, Seat } from '../../engine/index.ts';
import type { Effect } from '../../language/ability.ts';
import type { ChoiceSubject, Subject } from '../../language/axes.ts';
import { hasField } from '../../language/nodes.ts';
import { crewFor } from './crew.ts';
import { Ledger } from './ledger.ts';
import { sumOf, worthPicking } from './ranking.ts';
import type { Reading } from './reading.ts';
import { membersOf, rangeOf, seatsIn, selected } from './reading.ts';
import type { EffectOnSubject } from './verbs.ts';
import { doTo } from './verbs.ts';
import { CARD, permanentWorth } from './worth.ts';

export function gainOfDoing(reading: Reading, effect: EffectOnSubject, things: readonly Entity[], actor: Seat): number {
  const ledger = new Ledger(reading.scene);
  doTo(ledger, reading, effect, things, actor);
  return ledger.total;
}

function canBeDoneTo({ scene }: Reading, effect: Effect, thing: Entity, actor: Seat): boolean {
  if (effect.do === 'tap') return scene.object(thing)?.tapped === false;
  return (effect.do !== 'sacrifice' && effect.do !== 'discard') || scene.object(thing)?.controller === actor;
}

/** Each chooser is expected to pick what suits them. Cards that the bot cannot see count as average ones. */
export function choose(
  ledger: Ledger,
  reading: Reading,
  effect: EffectOnSubject,
  choice: ChoiceSubject,
  actor: Seat,
): Entity[] {
  const { scene, self } = reading;
  const [chooser = actor] = choice.by === undefined || choice.by === 'random' ? [] : seatsIn(reading, choice.by);
  const { min, max } = rangeOf(reading, choice.count);
  const options = selected(reading, choice.choose).filter(
    (thing) => canBeDoneTo(reading, effect, thing, actor) && (thing !== self?.id || self.zone !== 'hand'),
  );
  if (effect.do === 'discard' && actor !== scene.me) {
    ledger.credit(actor, -CARD * Math.min(min, scene.view.players[actor]?.handSize ?? 0));
    return [];
  }
  if (options.length === 0 && hasField(choice.choose, 'among')) {
    const isKept = effect.do === 'move' && (effect.to === 'hand' || effect.to === 'battlefield');
    ledger.credit(actor, effect.do === 'cast' || effect.do === 'play' ? 1.3 * CARD : isKept ? 0.9 * CARD : 0);
  }
  const suits = (thing: Entity): number => scene.side(chooser) * gainOfDoing(reading, effect, [thing], actor);
  if (choice.total_power !== undefined) return crewFor(scene, options, choice.total_power, suits);
  return worthPicking(options, min, max, suits).map(({ item }) => item);
}

export function bestAmong(reading: Reading, subject: Subject): readonly Entity[] {
  if (typeof subject === 'string' || !('choose' in subject)) return membersOf(reading, subject);
  const { scene } = reading;
  const { min, max } = rangeOf(reading, subject.count);
  const worth = (thing: Entity): number => sumOf(scene.objects([thing]), (each) => permanentWorth(scene, each));
  return worthPicking(selected(reading, subject.choose), min, max, worth).map(({ item }) => item);
}
