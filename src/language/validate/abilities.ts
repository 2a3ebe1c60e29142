import type { Ability, AbilityZone, Instructions, StaticAbility, TriggeredAbility } from '../ability.ts';
import { isOwnEntering } from '../event.ts';
import { isKeyword } from '../keywords.ts';
import type { JsonPath } from '../violation.ts';
import { listOf, ZONES, type Zone } from '../vocabulary.ts';
import { assuming } from './assumption.ts';
import { checkCondition, checkCount, checkQuantity, checkSubject } from './axes.ts';
import { scopeOf } from './bearer.ts';
import { checkCost, hasX } from './cost.ts';
import { checkReplacing, checkResolution } from './effects.ts';
import { checkPermission, checkTriggeredMana } from './excluded.ts';
import { checkKeyword, keywordMisfit } from './keyword.ts';
import { members } from './members.ts';
import { changesCharacteristics, checkModification } from './modification.ts';
import { bindEvent, checkPattern } from './pattern.ts';
import { NEEDS, objectsIn } from './referent.ts';
import { type Bearer, bind, type Inspection, merge, referentOf, type Scope } from './scope.ts';

type Written = Exclude<Ability, string>;

function working(zone: AbilityZone | undefined, scope: Scope): Scope {
  const home: Zone = scope.bearer.kind === 'emblem' ? 'command' : 'battlefield';
  const zones = zone === 'anywhere' ? ZONES : [zone ?? home];
  return bind(scope, 'this', objectsIn(zones, ...scope.bearer.sorts));
}

function checkInstructions(
  ability: Instructions,
  path: JsonPath,
  announcement: Scope,
  paid: Scope = announcement,
): void {
  const { effects, modes, choose } = ability;
  if ((effects === undefined) === (modes === undefined)) {
    paid.report(
      'MalformedAbility',
      path,
      'This needs exactly one of "effects" and "modes".',
      effects ? 'Keep one.' : 'Add one.',
    );
  }
  if (effects) checkResolution(effects, [...path, 'effects'], announcement, paid);
  for (const [index, mode] of (modes ?? []).entries())
    checkResolution(mode, [...path, 'modes', index], announcement, paid);
  if (ability.new_modes && (modes === undefined || paid.bearer.sorts.includes('spell')))
    paid.report(
      'MalformedAbility',
      [...path, 'new_modes'],
      'Only a modal ability of a permanent is used more than once.',
      'Leave it out.',
    );
  if (choose === undefined) return;
  checkQuantity(choose, [...path, 'choose'], announcement);
  const least = typeof choose === 'object' && 'up_to' in choose ? choose.at_least : choose;
  if (modes === undefined) {
    paid.report('MalformedAbility', [...path, 'choose'], 'There are no modes to choose from.', 'Leave "choose" out.');
  } else if (typeof least === 'number' && least > modes.length) {
    paid.report(
      'MeaninglessAmount',
      [...path, 'choose'],
      `There are only ${modes.length} modes.`,
      'Each is chosen at most once.',
    );
  }
}

function checkTriggered(ability: TriggeredAbility, path: JsonPath, outer: Scope): void {
  const { when } = ability;
  const patterns = 'state' in when ? [] : listOf(when);
  const entering =
    patterns.length > 0 &&
    patterns.every((each) => isOwnEntering(each) || (each.event === 'cast' && each.subject === 'this'));
  // CR 107.3m
  const before: Scope = { ...outer, hasX: outer.bearer.hasX && entering };
  if ('state' in when) checkCondition(when.state, [...path, 'when', 'state'], before);
  else for (const [pattern, at] of members(when, [...path, 'when'])) checkPattern(pattern, at, before);
  if (
    ability.zone !== 'anywhere' &&
    patterns.length > 0 &&
    patterns.every(({ event, subject }) => event === 'cycle' && subject === 'this')
  )
    before.report(
      'MalformedAbility',
      [...path, 'zone'],
      'A card triggers from wherever cycling leaves it (CR 702.29c).',
      'Write "zone": "anywhere".',
    );
  checkTriggeredMana(patterns, ability.effects ?? ability.modes?.flat() ?? [], path, before);
  const scope = bindEvent(patterns, 'trigger', before);
  checkCondition(ability.if, [...path, 'if'], scope);
  checkInstructions(ability, path, assuming(ability.if, scope));
}

function checkDefining(ability: StaticAbility, path: JsonPath, scope: Scope): void {
  const { subject, change } = ability;
  const isBaseAlone = change.base !== undefined && Object.keys(change).length === 1;
  if (subject === 'this' && isBaseAlone && !ability.while && !ability.zone && scope.bearer.kind !== 'granted') return;
  const hint =
    'It is printed on its object, has the subject "this", changes only "base", and has no "while" or "zone".';
  scope.report('MalformedAbility', [...path, 'defining'], 'This cannot be a defining ability (CR 604.3a).', hint);
}

function checkStatic(ability: StaticAbility, path: JsonPath, outer: Scope): void {
  const scope: Scope = { ...outer, hasX: outer.bearer.hasX && ability.zone === 'stack', isStatic: true };
  const selecting: Scope = { ...scope, duringLayers: changesCharacteristics(ability.change) };
  checkSubject(ability.subject, [...path, 'subject'], selecting, NEEDS.anything);
  checkCondition(ability.while, [...path, 'while'], selecting);
  if (ability.defining) checkDefining(ability, path, scope);
  checkPermission(ability, path, scope);
  const subject = referentOf(ability.subject, assuming(ability.while, scope));
  checkModification(ability.change, subject, [...path, 'change'], bind(scope, 'each', subject));
}

/** Why the bearer cannot have this ability, where the checks of a card's body do not already say. */
function misfit(ability: Ability, bearer: Bearer): readonly [message: string, hint: string] | null {
  const { kind, sorts } = bearer;
  const zone = typeof ability !== 'string' && 'zone' in ability ? ability.zone : undefined;
  const form = typeof ability === 'string' ? 'keyword' : ability.kind;
  const hasZone = form === 'activated' || form === 'triggered' || form === 'static' || form === 'replacement';
  if (kind === 'emblem' && (!hasZone || zone !== undefined)) {
    return [
      'An emblem has only written-out abilities, which work in the command zone.',
      'Give it to a subject with a static ability.',
    ];
  }
  if (
    (kind === 'granted' && form === 'spell') ||
    (kind !== 'card' && (form === 'additional_cost' || form === 'alternative_cost'))
  ) {
    return ['Only a card that is cast has this kind of ability.', 'Write an activated or a triggered ability.'];
  }
  if (isKeyword(ability)) return keywordMisfit(ability, bearer);
  if (kind === 'granted' && zone !== undefined && zone !== 'anywhere') {
    return ['A granted ability is lost when its permanent leaves the battlefield.', 'Leave "zone" out.'];
  }
  if (sorts.includes('spell') && hasZone && zone === undefined) {
    return [
      'This works on the battlefield, where an instant or sorcery never is.',
      'Give it a "zone", or make it an effect of the spell ability.',
    ];
  }
  return null;
}

/** A spell's additional costs bind their names for its spell ability. */
function payAdditionalCosts(abilities: readonly Ability[], path: JsonPath, casting: Scope): Scope {
  let paid = casting;
  for (const [ability, at] of members(abilities, path)) {
    if (typeof ability === 'string' || ability.kind !== 'additional_cost') continue;
    if (ability.repeats && (!ability.optional || ability.or))
      paid.report(
        'MalformedAbility',
        [...at, 'repeats'],
        'A cost that repeats is one optional cost.',
        'Add "optional", and leave "or" out.',
      );
    const before = paid;
    paid = members(ability.or, [...at, 'or']).reduce(
      (all, [other, place]) => merge(all, checkCost(other, 'casting', place, before)),
      checkCost(ability.cost, 'casting', [...at, 'cost'], before),
    );
  }
  return paid;
}

function checkAbility(
  ability: Exclude<Written, { kind: 'spell' | 'additional_cost' }>,
  path: JsonPath,
  outer: Scope,
): void {
  const scope = working('zone' in ability ? ability.zone : undefined, outer);
  if (isKeyword(ability)) {
    checkKeyword(ability, path, scope);
    return;
  }
  switch (ability.kind) {
    case 'alternative_cost': {
      const casting = working(ability.from ?? 'hand', outer);
      checkCondition(ability.if, [...path, 'if'], casting);
      if (ability.cost) checkCost(ability.cost, 'casting', [...path, 'cost'], { ...casting, hasX: scope.bearer.hasX });
      if (ability.with_mana_cost && (ability.from ?? ability.flash) === undefined)
        scope.report(
          'MalformedAbility',
          path,
          'This way is never better than the usual one.',
          'Give it "from" or "flash", or write an additional cost.',
        );
      break;
    }
    case 'level':
      checkCost(ability.cost, 'activation', [...path, 'cost'], scope);
      scope.checkAbilities(ability.abilities, [...path, 'abilities'], {
        ...scope.bearer,
        kind: 'granted',
        hasX: false,
      });
      break;
    case 'chapter':
      checkInstructions(ability, path, scope);
      break;
    case 'activated': {
      checkCount(ability.discount, [...path, 'discount'], scope);
      checkCondition(ability.only_if, [...path, 'only_if'], scope);
      const announcement: Scope = { ...assuming(ability.only_if, scope), hasX: hasX(ability.cost) };
      checkInstructions(
        ability,
        path,
        announcement,
        checkCost(ability.cost, 'activation', [...path, 'cost'], announcement),
      );
      break;
    }
    case 'triggered':
      checkTriggered(ability, path, scope);
      break;
    case 'static':
      checkStatic(ability, path, scope);
      break;
    case 'replacement':
      checkReplacing(ability, path, { ...scope, hasX: scope.bearer.hasX && isOwnEntering(ability.when) });
      break;
    default:
      ability satisfies never;
  }
}

export function checkAbilities(
  abilities: readonly Ability[],
  path: JsonPath,
  bearer: Bearer,
  inspection: Inspection,
): void {
  const scope = scopeOf(bearer, abilities, inspection);
  const casting: Scope = { ...working('stack', scope), hasX: bearer.hasX };
  const paid = payAdditionalCosts(abilities, path, casting);
  for (const [ability, at] of members(abilities, path)) {
    const reason = misfit(ability, bearer);
    if (reason !== null) inspection.report('MalformedAbility', at, ...reason);
    else if (typeof ability === 'string' || ability.kind === 'additional_cost') continue;
    else if (ability.kind === 'spell') checkInstructions(ability, at, casting, paid);
    else checkAbility(ability, at, scope);
  }
}
