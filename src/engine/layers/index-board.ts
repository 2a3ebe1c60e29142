// Once the layers have settled, lists who listens, who replaces and which rules are changed.

import type { ReplacementAbility, TriggeredAbility } from '../../language/ability.ts';
import type { Selection } from '../../language/axes.ts';
import type { EventPattern } from '../../language/event.ts';
import type { Rule } from '../../language/rule.ts';
import { listOf, STEPS } from '../../language/vocabulary.ts';
import { membersOf } from '../query/evaluate.ts';
import { characteristicsOf, controllerOf, exists, scopeOf } from '../query/objects.ts';
import { worksIn } from '../query/rules.ts';
import { indexAbilities } from '../state/ability-set.ts';
import { type Characteristics, CREATURE, LEGENDARY, maskOf, PLANESWALKER, WORLD } from '../state/characteristics.ts';
import { spend } from '../state/effort.ts';
import { kindBit, stepBit } from '../state/event.ts';
import { type Entity, isObject, isSeat, NONE, type ObjectId, type Seat } from '../state/ids.ts';
import type { DelayedTrigger } from '../state/lasting.ts';
import { addUnder, LazyMap } from '../state/lazy-map.ts';
import { memoised } from '../state/memo.ts';
import { DEATHTOUCHED, type GameObject } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { replacementsOfCounters } from './active-counters.ts';
import type { ActiveRule, Board, Replacer, RuleBook } from './board.ts';
import { type Influence, isInForce, scopeOfInfluence } from './influence.ts';

export const patternsOf = memoised(({ when }: TriggeredAbility): readonly EventPattern[] =>
  'state' in when ? NOTHING : listOf(when),
);

function stepsIn({ event, step }: EventPattern): number {
  if (event !== 'step') return 0;
  return step === undefined ? maskOf(STEPS, STEPS) : stepBit(step);
}

const heardBy = memoised((ability: TriggeredAbility) => ({
  kinds: patternsOf(ability).reduce((mask, { event }) => mask | kindBit(event), 0),
  steps: patternsOf(ability).reduce((mask, pattern) => mask | stepsIn(pattern), 0),
}));

function addListener(
  board: Board,
  ability: TriggeredAbility,
  source: ObjectId,
  controller: Seat,
  delayed: DelayedTrigger | null,
): void {
  const { kinds, steps } = heardBy(ability);
  board.heededSteps |= steps;
  (kinds === 0 ? board.stateListeners : board.listeners).push({ ability, kinds, source, controller, delayed });
  board.listenedFor |= kinds;
  spend(1);
}

function addReplacer(board: Board, replacer: Replacer): void {
  board.replacers.push(replacer);
  board.heededSteps |= stepsIn(replacer.replacement.when);
  board.replaced |= kindBit(replacer.replacement.when.event);
}

/** Wider than CR 704.5 itself, and from nothing that can come about while the board stands. */
function needsWatching({ attachedTo, counters, damage, history }: GameObject, is: Characteristics): boolean {
  return (
    (is.types & CREATURE && is.toughness <= 0) ||
    (is.types & PLANESWALKER) + (is.supertypes & (LEGENDARY | WORLD)) + is.abilities.finalChapter > 0 ||
    is.abilities.enchant !== null ||
    attachedTo !== NONE ||
    counters.length > 1 ||
    damage + (history & DEATHTOUCHED) > 0
  );
}

function indexObject(world: World, board: Board, id: ObjectId): void {
  const object = objectOf(world.state, id);
  const controller = controllerOf(world, object);
  const is = characteristicsOf(world, object);
  const { activated, mana, triggered, replacements, keywords } = is.abilities;
  if (object.zone === 'battlefield') {
    board.controlled[controller]?.push(id);
    if (mana.length > 0) board.producers[controller]?.push(id);
    board.changesHands ||= object.heldBy !== controller;
    if (needsWatching(object, is)) board.watched.push(id);
    if (keywords.length > 0 && keywords.includes('ascend')) board.ascending.push(id);
  } else if (object.zone === 'command' || is.abilities.permitsOwnPlay) board.playable.push(id);
  if (activated.length > mana.length || object.faceDown) board.activators[controller]?.push(id);
  for (const ability of triggered) if (worksIn(object, ability.zone)) addListener(board, ability, id, controller, null);
  if (replacements.length + object.counters.length > 0) indexReplacements(world, board, object, replacements);
}

function indexReplacements(world: World, board: Board, object: GameObject, own: readonly ReplacementAbility[]): void {
  const { timestamp } = object;
  const ofCounters = object.zone === 'battlefield' ? replacementsOfCounters(object) : NOTHING;
  [...own.filter(({ zone }) => worksIn(object, zone)), ...ofCounters].forEach((replacement, instance) => {
    addReplacer(board, { replacement, scope: scopeOf(world, object), instance, timestamp, floating: null });
  });
}

function bookOf({ rules }: Board, { rule }: Rule): RuleBook {
  const book = rules.get(rule) ?? { members: new LazyMap(), classes: [] };
  rules.set(rule, book);
  return book;
}

function addMemberRule(board: Board, member: Entity, active: ActiveRule): void {
  addUnder(bookOf(board, active.rule).members, member, active);
}

/** What a change's rules apply to: a class that is tested on demand, or fixed members. */
function bearersOf(world: World, influence: Influence): { reach: Selection | null; members: readonly Entity[] } {
  const { ability, effect, members } = influence;
  if (ability === null || members !== null) return { reach: effect?.reach ?? null, members: members ?? NOTHING };
  const scope = scopeOfInfluence(world, influence);
  if (!isInForce(world, ability, scope)) return { reach: null, members: NOTHING };
  const { subject } = ability;
  if (typeof subject !== 'string' && 'class' in subject) return { reach: subject.class, members: NOTHING };
  return { reach: null, members: membersOf(world, subject, scope) };
}

function indexRules(world: World, board: Board, influence: Influence, rules: readonly Rule[]): void {
  const { reach, members } = bearersOf(world, influence);
  const scope = scopeOfInfluence(world, influence);
  const expiry = influence.effect?.expiry;
  const during = expiry?.at === 'next_untap' && isSeat(expiry.of) ? expiry.of : NONE;
  for (const rule of rules) {
    const active = { rule, scope, keyword: null, during };
    if (reach !== null) bookOf(board, rule).classes.push({ active, reach });
    else for (const member of members) addMemberRule(board, member, active);
  }
}

/** A player has no characteristics, so a keyword that they gain is just the rules that it stands for (CR 613.10). */
function indexPlayerKeywords(world: World, board: Board, influence: Influence): void {
  for (const seat of influence.members ?? NOTHING) {
    if (!isSeat(seat)) continue;
    const scope = scopeOfInfluence(world, influence);
    for (const { rule, keyword } of indexAbilities(influence.change.gain ?? NOTHING, 0).ownRules) {
      addMemberRule(board, seat, { rule, scope, keyword, during: NONE });
    }
  }
}

function isElsewhere(world: World, entity: Entity): boolean {
  return isObject(entity) && exists(world, entity) && objectOf(world.state, entity).zone !== 'battlefield';
}

export function indexBoard(world: World, board: Board, outposts: readonly ObjectId[]): void {
  for (const id of world.state.battlefield) indexObject(world, board, id);
  for (const id of outposts) indexObject(world, board, id);
  for (const { effect, change } of board.influences) {
    if (effect === null || change.gain === undefined) continue;
    for (const id of effect.members) if (isElsewhere(world, id) && !board.altered.includes(id)) board.altered.push(id);
  }
  for (const id of board.altered) if (!outposts.includes(id)) indexObject(world, board, id);
  for (const influence of board.influences) {
    const rules = influence.effect?.rules ?? influence.change.rules ?? NOTHING;
    if (rules.length > 0) indexRules(world, board, influence, rules);
    if (influence.change.gain !== undefined) indexPlayerKeywords(world, board, influence);
  }
  for (const lasting of world.state.lasting) {
    const { scope, timestamp } = lasting;
    if (lasting.kind === 'delayed') addListener(board, lasting.ability, scope.source, scope.controller, lasting);
    if (lasting.kind === 'replacement') {
      addReplacer(board, {
        replacement: lasting.replacement,
        scope,
        instance: -timestamp,
        timestamp,
        floating: lasting,
      });
    }
  }
}
