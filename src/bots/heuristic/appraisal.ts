// What a list of effects would gain the bot, once its targets are named.
import type { Entity, Seat } from '../../engine/index.ts';
import type { ControlEffect, Effect } from '../../language/ability.ts';
import type { ChoiceSubject } from '../../language/axes.ts';
import { tokenOf } from '../../language/tokens.ts';
import { Ledger } from './ledger.ts';
import { bestOf, worthPicking } from './ranking.ts';
import { amountOf, holds, membersOf, naming, objectsIn, type Reading, rangeOf, seatsIn, selected } from './reading.ts';
import { doTo, type EffectOnSubject, hasSubject } from './verbs.ts';
import { bodyWorth, CARD, GAME, PLENTY, permanentWorth } from './worth.ts';

/** For what a view cannot foretell: a delayed trigger, a replacement effect, a reflexive trigger. */
const SOMETHING = 2;

export function gainOfDoing(reading: Reading, effect: EffectOnSubject, things: readonly Entity[], actor: Seat): number {
  const ledger = new Ledger(reading.scene);
  doTo(ledger, reading, effect, things, actor);
  return ledger.total;
}

function isOwnedBy({ scene }: Reading, effect: Effect, thing: Entity, actor: Seat): boolean {
  return (effect.do !== 'sacrifice' && effect.do !== 'discard') || scene.object(thing)?.controller === actor;
}

/** Each chooser is expected to pick what suits them. Cards that the bot cannot see count as average ones. */
function choose(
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
    (thing) => isOwnedBy(reading, effect, thing, actor) && (thing !== self?.id || self.zone !== 'hand'),
  );
  if (effect.do === 'discard' && actor !== scene.me) {
    ledger.credit(actor, -CARD * Math.min(min, scene.view.players[actor]?.handSize ?? 0));
    return [];
  }
  if (options.length === 0 && effect.do === 'move' && JSON.stringify(choice.choose).includes('"among"'))
    ledger.credit(actor, effect.to === 'hand' || effect.to === 'battlefield' ? 0.9 * CARD : 0);
  const suits = (thing: Entity): number => scene.side(chooser) * gainOfDoing(reading, effect, [thing], actor);
  return worthPicking(options, min, max, suits).map(({ item }) => item);
}

function act(ledger: Ledger, reading: Reading, effect: Exclude<Effect, ControlEffect>, actor: Seat): readonly Entity[] {
  const { scene } = reading;
  if (hasSubject(effect)) {
    const { subject } = effect;
    const isChoice = typeof subject !== 'string' && 'choose' in subject;
    const things = isChoice ? choose(ledger, reading, effect, subject, actor) : membersOf(reading, subject);
    doTo(ledger, reading, effect, things, actor);
    return things;
  }
  const amount = 'amount' in effect ? amountOf(reading, effect.amount ?? 1) : 1;
  switch (effect.do) {
    case 'gain_life':
    case 'lose_life':
      ledger.changeLife(actor, effect.do === 'gain_life' ? amount : -amount);
      break;
    case 'draw':
    case 'mill':
      ledger[effect.do](actor, amount);
      break;
    case 'scry':
    case 'surveil':
      ledger.credit(actor, 0.4 * amount);
      break;
    case 'search':
      ledger.credit(actor, 1.2 * CARD * Math.min(3, rangeOf(reading, effect.count).max));
      break;
    case 'create': {
      const [original] = effect.enters?.copy === undefined ? [] : objectsIn(reading, effect.enters.copy);
      const each = effect.token ? bodyWorth(tokenOf(effect.token)) : original ? permanentWorth(scene, original) : CARD;
      if (scene.controlledBy(actor).length < PLENTY) ledger.credit(actor, amount * each);
      break;
    }
    case 'extra_turn':
      ledger.takeTurn(actor);
      break;
    case 'emblem':
      ledger.credit(actor, 4 * CARD);
      break;
    case 'win':
    case 'lose':
      ledger.credit(actor, effect.do === 'win' ? GAME : -GAME);
      break;
    case 'add_mana':
    case 'choose':
    case 'pay':
    case 'shuffle':
      break;
  }
  return [];
}

function followMay(ledger: Ledger, reading: Reading, may: Extract<Effect, { do: 'may' }>, actor: Seat): Reading {
  let after = reading;
  for (const seat of may.who === undefined ? [actor] : seatsIn(reading, may.who)) {
    const own = may.who === undefined ? reading : naming(reading, 'each', [seat]);
    const accept = (into: Ledger): Reading => {
      if (may.when_done !== undefined) into.credit(reading.you, SOMETHING);
      return follow(into, follow(into, own, may.effects, seat), may.if_done ?? []);
    };
    const trial = new Ledger(reading.scene);
    accept(trial);
    const accepts = reading.scene.side(seat) * (trial.total - appraise(own, may.otherwise ?? [])) > 0;
    // An opponent who could pay for nothing, as far as the bot can tell, may well be unable to.
    const isFree = seat !== reading.scene.me && trial.total === 0;
    after = accepts && !isFree ? accept(ledger) : follow(ledger, own, may.otherwise ?? []);
  }
  return after;
}

function step(ledger: Ledger, reading: Reading, effect: Effect, actor: Seat): Reading {
  switch (effect.do) {
    case 'may':
      return followMay(ledger, reading, effect, actor);
    case 'if':
      return follow(ledger, reading, holds(reading, effect.condition) ? effect.effects : (effect.otherwise ?? []));
    case 'either':
      return follow(ledger, reading, bestOf(effect.options, (option) => appraise(reading, option)) ?? [], actor);
    case 'flip':
      ledger.credit(
        reading.scene.me,
        (appraise(reading, effect.effects ?? []) + appraise(reading, effect.otherwise ?? [])) / 2,
      );
      return reading;
    case 'where':
      return follow(ledger, { ...reading, x: amountOf(reading, effect.x) }, effect.effects, actor);
    case 'repeat':
    case 'together':
      return follow(ledger, reading, effect.effects, actor);
    case 'for_each':
      for (const member of membersOf(reading, effect.subject))
        follow(ledger, naming(reading, 'each', [member]), effect.effects);
      return reading;
    case 'reflexive':
    case 'delay':
    case 'replace':
      ledger.credit(reading.you, SOMETHING / 2);
      return reading;
    default: {
      const things =
        effect.who === undefined
          ? act(ledger, reading, effect, actor)
          : seatsIn(reading, effect.who).flatMap((seat) => act(ledger, naming(reading, 'each', [seat]), effect, seat));
      return effect.as === undefined ? reading : naming(reading, effect.as, things);
    }
  }
}

/** Enters the effects in the ledger, and returns the reading with the names that they gave. */
export function follow(
  ledger: Ledger,
  reading: Reading,
  effects: readonly Effect[],
  actor: Seat = reading.you,
): Reading {
  return effects.reduce((sofar, effect) => step(ledger, sofar, effect, actor), reading);
}

export function appraise(reading: Reading, effects: readonly Effect[], canWait = false): number {
  const ledger = new Ledger(reading.scene, canWait);
  follow(ledger, reading, effects);
  return ledger.total;
}
