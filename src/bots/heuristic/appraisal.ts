// What a list of effects would gain the bot, once its targets are named.

import type { Entity, Seat } from '../../engine/index.ts';
import type { ControlEffect, Effect, EffectOf } from '../../language/ability.ts';
import type { Condition } from '../../language/axes.ts';
import type { DefinedAction } from '../../language/keyword-actions.ts';
import { definitionOf, isDefinedAction, PERFORMER } from '../../language/keyword-actions.ts';
import { tokenOf } from '../../language/tokens.ts';
import { bestAmong, choose } from './choices.ts';
import { Ledger } from './ledger.ts';
import { ponder } from './patience.ts';
import { bestOf, sumOf } from './ranking.ts';
import {
  amountOf,
  holds,
  matching,
  membersOf,
  naming,
  objectsIn,
  type Reading,
  rangeOf,
  readingOfSource,
  seatsIn,
} from './reading.ts';
import type { Scene } from './scene.ts';
import { doTo, hasSubject } from './verbs.ts';
import { bodyWorth, CARD, GAME, PLENTY, permanentWorth, SEARCHED } from './worth.ts';

const STEPS_PER_EFFECT = 20;

/** For what a view cannot foretell: a delayed trigger, a replacement effect, a reflexive trigger. */
const SOMETHING = 2;

const perils = new WeakMap<Scene, Ledger>();

function followTop(ledger: Ledger): Ledger {
  const top = ledger.scene.topOfStack;
  if (top?.stack) follow(ledger, readingOfSource(ledger.scene, top.id), top.stack.modes.flat());
  return ledger;
}

/** What the top of the stack is about to do. */
export function perilIn(scene: Scene): Ledger {
  const known = perils.get(scene);
  if (known !== undefined) return known;
  const ledger = new Ledger(scene);
  // It is noted first, since the top of the stack may itself regenerate something.
  perils.set(scene, ledger);
  return followTop(ledger);
}

/** The worth of the creatures that these boosts would carry through the top of the stack. */
function rescued({ scene, passing }: Ledger): number {
  if (passing.size === 0 || !scene.isAnswering) return 0;
  const doomed = scene.objects([...perilIn(scene).gone]).filter(({ id }) => passing.get(id));
  if (doomed.length === 0) return 0;
  const trial = new Ledger(scene);
  for (const fighter of passing.values()) if (fighter !== null) trial.changeForNow(fighter);
  const { gone } = followTop(trial);
  return sumOf(doomed, (each) => (gone.has(each.id) ? 0 : scene.side(each.controller) * permanentWorth(scene, each)));
}

/** A shield is worth something only when it is about to be used (CR 701.19a). */
function shield(ledger: Ledger, things: readonly Entity[]): void {
  const { scene } = ledger;
  for (const fighter of things.flatMap((thing) => ledger.fighter(thing) ?? [])) {
    const { object, controller, keywords } = fighter;
    if (perilIn(scene).destroyed.has(object.id)) ledger.credit(controller, permanentWorth(scene, object));
    else if (scene.view.step === 'declare_blockers')
      ledger.changeForNow({ ...fighter, keywords: [...keywords, 'indestructible'] });
  }
}

function perform(
  ledger: Ledger,
  reading: Reading,
  action: DefinedAction,
  things: readonly Entity[],
  actor: Seat,
): void {
  const x = 'amount' in action ? amountOf(reading, action.amount ?? 1) : 1;
  const own: Reading = { ...reading, you: actor, x, named: {} };
  const newBody = bodyWorth({ types: ['creature'], power: x, toughness: x });
  // Its land would be a 0/0 for a moment, and be taken for dead.
  if (action.do === 'earthbend') {
    for (const { controller, power } of reading.scene.objects(things))
      ledger.credit(controller, newBody - Number(power !== null));
    return;
  }
  if ('subject' in action) {
    for (const thing of things) follow(ledger, naming(own, PERFORMER, [thing]), definitionOf(action));
    return;
  }
  const isNewArmy = action.do === 'amass' && matching(own, { subtype: 'Army', controller: 'you' }).length === 0;
  // The counters would go on a token that the bot cannot yet see.
  if (isNewArmy) ledger.credit(actor, newBody);
  else if (action.do === 'investigate')
    ledger.credit(actor, x * appraise({ ...own, you: reading.scene.me }, definitionOf(action)));
  else follow(ledger, own, definitionOf(action));
}

function act(ledger: Ledger, reading: Reading, effect: Exclude<Effect, ControlEffect>, actor: Seat): readonly Entity[] {
  const { scene } = reading;
  if (hasSubject(effect)) {
    const { subject } = effect;
    const isChoice = typeof subject !== 'string' && 'choose' in subject;
    const things = isChoice ? choose(ledger, reading, effect, subject, actor) : membersOf(reading, subject);
    if (isDefinedAction(effect)) perform(ledger, reading, effect, things, actor);
    else doTo(ledger, reading, effect, things, actor);
    return things;
  }
  if (isDefinedAction(effect)) perform(ledger, reading, effect, [], actor);
  const amount = 'amount' in effect ? amountOf(reading, effect.amount ?? 1) : 1;
  switch (effect.do) {
    case 'gain_life':
    case 'lose_life':
      ledger.changeLife(actor, effect.do === 'gain_life' ? amount : -amount);
      break;
    case 'set_life':
      ledger.changeLife(actor, amount - scene.life(actor));
      break;
    case 'become_monarch':
      if (!scene.view.players[actor]?.titles.includes('monarch')) ledger.credit(actor, 2 * CARD);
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
      ledger.credit(actor, SEARCHED * Math.min(3, rangeOf(reading, effect.count).max));
      break;
    case 'extra_combat':
      ledger.credit(actor, scene.view.step === 'main2' ? CARD : 0);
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
    case 'win_game':
    case 'lose_game':
      ledger.credit(actor, effect.do === 'win_game' ? GAME : -GAME);
      break;
    case 'choose':
      return effect.subject === undefined ? [] : bestAmong(reading, effect.subject);
    default:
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

/** What one of the options of an `either` gains the bot. That player acts in its first effect. */
export function gainOfOption(reading: Reading, option: readonly Effect[], seat: Seat): number {
  const ledger = new Ledger(reading.scene);
  follow(ledger, follow(ledger, reading, option.slice(0, 1), seat), option.slice(1));
  return ledger.total;
}

function followEither(ledger: Ledger, reading: Reading, { who, options }: EffectOf<'either'>, actor: Seat): void {
  for (const seat of who === undefined ? [actor] : seatsIn(reading, who)) {
    const own = who === undefined ? reading : naming(reading, 'each', [seat]);
    const option = bestOf(options, (each) => reading.scene.side(seat) * gainOfOption(own, each, seat)) ?? [];
    follow(ledger, follow(ledger, own, option.slice(0, 1), seat), option.slice(1));
  }
}

function followToss(
  ledger: Ledger,
  reading: Reading,
  { effects = [], otherwise = [] }: EffectOf<'if' | 'flip'>,
): Reading {
  ledger.credit(reading.scene.me, (appraise(reading, effects) + appraise(reading, otherwise)) / 2);
  return reading;
}

/** It asks about a card that an earlier effect will turn up. */
function isUnforeseen(reading: Reading, condition: Condition): boolean {
  if (!('subject' in condition) || typeof condition.subject === 'string') return false;
  return 'ref' in condition.subject && membersOf(reading, condition.subject).length === 0;
}

function step(ledger: Ledger, reading: Reading, effect: Effect, actor: Seat): Reading {
  ponder(STEPS_PER_EFFECT);
  switch (effect.do) {
    case 'may':
      return followMay(ledger, reading, effect, actor);
    case 'if':
      if (isUnforeseen(reading, effect.condition)) return followToss(ledger, reading, effect);
      return follow(ledger, reading, holds(reading, effect.condition) ? effect.effects : (effect.otherwise ?? []));
    case 'either':
      followEither(ledger, reading, effect, actor);
      return reading;
    case 'flip':
      return followToss(ledger, reading, effect);
    case 'where':
      return follow(ledger, { ...reading, x: amountOf(reading, effect.x) }, effect.effects, actor);
    case 'repeat':
    case 'together':
      return follow(ledger, reading, effect.effects, actor);
    case 'for_each':
      for (const member of membersOf(reading, effect.subject))
        follow(ledger, naming(reading, 'each', [member]), effect.effects);
      return reading;
    case 'replace':
      if (effect.regenerate) shield(ledger, membersOf(reading, effect.when.subject ?? 'this'));
      else ledger.credit(reading.you, SOMETHING / 2);
      return reading;
    case 'reflexive':
    case 'delay':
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
  return ledger.total + rescued(ledger);
}
