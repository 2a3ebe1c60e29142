// Which changes to the rules (CR 613.11) bear on a player or an object.

import type { AbilityZone } from '../../language/ability.ts';
import type { Selection } from '../../language/axes.ts';
import type { RuleKind, RuleOf } from '../../language/rule.ts';
import type { KeywordName } from '../../language/vocabulary.ts';
import type { ActiveRule } from '../layers/board.ts';
import { spend } from '../state/effort.ts';
import { type Entity, NONE, type Seat } from '../state/ids.ts';
import { copyObject, type GameObject } from '../state/object.ts';
import { NOTHING, type Scope } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { fits, holds, recordOf, selects } from './evaluate.ts';
import { abilitiesOf, playerBehind, scopeOf } from './objects.ts';

/** CR 113.6 */
export function worksIn(object: GameObject, zone: AbilityZone | undefined): boolean {
  if (zone === undefined) return object.zone === 'battlefield' || object.piece.kind === 'emblem';
  return zone === 'anywhere' || zone === object.zone;
}

function isKind<K extends RuleKind>(active: ActiveRule, kind: K): active is ActiveRule<RuleOf<K>> {
  return active.rule.rule === kind;
}

function findRules<K extends RuleKind>(world: World, bearer: Seat | GameObject, kind: K): ActiveRule<RuleOf<K>>[] {
  const found: ActiveRule<RuleOf<K>>[] = [];
  if (typeof bearer !== 'number') {
    for (const { rule, ability, keyword } of abilitiesOf(world, bearer).ownRules) {
      if (rule.rule !== kind || !worksIn(bearer, ability.zone)) continue;
      const active = { rule, scope: scopeOf(world, bearer), keyword, during: NONE };
      if (isKind(active, kind) && holds(world, ability.while, active.scope)) found.push(active);
    }
  }
  const book = world.board().rules.get(kind);
  if (book === undefined) return found;
  const own = book.members.get(typeof bearer === 'number' ? bearer : bearer.id) ?? NOTHING;
  spend(own.length + book.classes.length);
  for (const active of own) if (isKind(active, kind)) found.push(active);
  for (const { active, reach } of book.classes)
    if (isKind(active, kind) && selects(world, reach, bearer, active.scope)) found.push(active);
  return found;
}

export function rulesOn<K extends RuleKind>(
  world: World,
  bearer: Seat | GameObject,
  kind: K,
): readonly ActiveRule<RuleOf<K>>[] {
  const hasOwn = typeof bearer !== 'number' && abilitiesOf(world, bearer).ownRules.length > 0;
  return hasOwn || world.board().rules.has(kind) ? findRules(world, bearer, kind) : NOTHING;
}

export function hasRule(world: World, bearer: Seat | GameObject, kind: RuleKind): boolean {
  return rulesOn(world, bearer, kind).length > 0;
}

/** The rules that remain once "as though it didn't have" is allowed for. `actor` is who would benefit, if that matters. */
export function bindingRules<K extends RuleKind>(
  world: World,
  bearer: Seat | GameObject,
  kind: K,
  actor: Seat = NONE,
): readonly ActiveRule<RuleOf<K>>[] {
  const rules = rulesOn(world, bearer, kind);
  if (rules.length === 0) return rules;
  const ignored: (KeywordName | null)[] = rulesOn(world, bearer, 'ignore_keyword')
    .filter(({ scope }) => actor === NONE || scope.controller === actor)
    .map(({ rule }) => rule.keyword);
  return rules.filter(({ keyword }) => !ignored.includes(keyword));
}

/** A spell has its X before its targets are chosen (CR 601.2b). */
function targeter({ state }: World, { source, x }: Scope): GameObject {
  const object = objectOf(state, source);
  return object.zone === 'stack' && object.x !== x ? Object.assign(copyObject(object), { x }) : object;
}

/** Hexproof, shroud and protection. `scope` is that of the spell or ability that would target. */
export function canBeTargeted(world: World, target: Entity, scope: Scope): boolean {
  for (const { rule, keyword, scope: ruleScope } of bindingRules(
    world,
    recordOf(world, target),
    'cant_be_targeted',
    scope.controller,
  )) {
    const friend = keyword === null ? ruleScope.controller : playerBehind(world, target);
    if (rule.by === 'opponent' && friend === scope.controller) continue;
    if (rule.from === undefined || fits(world, rule.from, targeter(world, scope), ruleScope)) return false;
  }
  return true;
}

const EQUIPPABLE: Selection = { type: 'creature' };

/** CR 301.5, 303.4 and 702.16c-d. `enchant` is the Aura's own restriction, or null for Equipment. */
export function canHold(
  world: World,
  host: Entity,
  attachment: GameObject,
  enchant: Selection | null,
  scope: Scope,
): boolean {
  const record = recordOf(world, host);
  if (host === attachment.id || !selects(world, enchant ?? EQUIPPABLE, record, scope)) return false;
  return !rulesOn(world, record, 'cant_be_attached').some((active) =>
    fits(world, active.rule.by, attachment, active.scope),
  );
}
