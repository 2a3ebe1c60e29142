import type { Duration } from '../ability.ts';
import { type Effect, type EffectOf, type ReplacementAbility, SIMULTANEOUS_VERBS, type Verb } from '../ability.ts';
import type { EventPattern } from '../event.ts';
import { targetsOf } from '../targets.ts';
import type { JsonPath } from '../violation.ts';
import { checkAction, checkDuration, checkWho } from './action.ts';
import { assuming } from './assumption.ts';
import { checkAmount, checkCondition, checkSubject } from './axes.ts';
import { checkTriggeredMana } from './excluded.ts';
import { members } from './members.ts';
import { bindEvent, checkPattern } from './pattern.ts';
import { checkName } from './references.ts';
import { NEEDS } from './referent.ts';
import { checkReplacement } from './replacement.ts';
import { bind, bindName, merge, referentOf, type Scope } from './scope.ts';
import { checkTargets } from './targets.ts';

/** Keeps what `inner` has named, and gives `each` its outer meaning back. */
function leave(inner: Scope, outer: Scope): Scope {
  return bind(inner, 'each', outer.known.get('each'));
}

function checkMay(may: EffectOf<'may'>, path: JsonPath, outer: Scope): Scope {
  const scope = checkWho(may.who, path, outer);
  const [first] = may.effects;
  if (first?.do === 'pay' && first.who !== undefined) {
    scope.report(
      'MalformedEffect',
      [...path, 'effects', 0, 'who'],
      'The player who is asked pays.',
      'Write "who" on the "may".',
    );
  }
  let done = scope;
  for (const [index, effect] of may.effects.entries()) {
    const at = [...path, 'effects', index];
    done = index === 0 && effect.do === 'pay' ? checkAction(effect, at, done) : checkEffect(effect, at, done);
  }
  done = checkEffects(may.if_done, [...path, 'if_done'], done);
  if (may.when_done) checkResolution(may.when_done, [...path, 'when_done'], { ...done, taken: new Set() });
  return leave(merge(done, checkEffects(may.otherwise, [...path, 'otherwise'], scope)), outer);
}

function checkTogether(effects: readonly Effect[], path: JsonPath, scope: Scope): Scope {
  const verbs: readonly Verb[] = SIMULTANEOUS_VERBS;
  for (const [effect, at] of members(effects, path)) {
    if (!verbs.includes(effect.do)) {
      const hint = `These can: ${verbs.join(', ')}.`;
      scope.report('MisplacedEffect', [...at, 'do'], `"${effect.do}" cannot happen together with other effects.`, hint);
    } else if ('as' in effect && effect.as !== undefined) {
      scope.report(
        'MisplacedEffect',
        [...at, 'as'],
        'One part of an event cannot be named.',
        'Move it out of "together".',
      );
    }
    if ('subject' in effect && typeof effect.subject === 'object' && 'choose' in effect.subject) {
      const hint =
        'Choose before it with { "do": "choose", "subject": ..., "as": name }, and write { "ref": name } here.';
      scope.report('MisplacedChoice', [...at, 'subject'], 'Nothing is chosen in the middle of one event.', hint);
    }
  }
  return checkEffects(effects, path, scope);
}

export function checkReplacing(
  replacement: ReplacementAbility | EffectOf<'replace'>,
  path: JsonPath,
  outer: Scope,
): void {
  const scope = assuming(replacement.if, checkReplacement(replacement, path, outer));
  if (replacement.unless) checkAction(replacement.unless, [...path, 'unless'], scope);
  checkEffects(replacement.instead, [...path, 'instead'], checkEffects(replacement.first, [...path, 'first'], scope));
}

/** A trigger that is delayed to a step keeps the roles of the event that it was made for. */
function delayedScope(when: EventPattern, scope: Scope): Scope {
  const hasRoles = ['event_subject', 'event_player', 'event_source'].some((role) => scope.known.has(role));
  return when.event === 'step' && hasRoles ? scope : bindEvent([when], 'trigger', scope);
}

/** Only a continuous effect can wait for a later turn. */
function checkLifetime(until: Duration, path: JsonPath, scope: Scope): void {
  checkDuration(until, path, scope);
  if (typeof until === 'object' && 'next_turn_of' in until)
    scope.report('MalformedEffect', path, 'Only "modify" can wait for a later turn.', 'Write another duration.');
}

function checkEffect(effect: Effect, path: JsonPath, scope: Scope): Scope {
  const inside = [...path, 'effects'];
  switch (effect.do) {
    case 'may':
      return checkMay(effect, path, scope);
    case 'if': {
      checkCondition(effect.condition, [...path, 'condition'], scope);
      const done = checkEffects(effect.effects, inside, assuming(effect.condition, scope));
      return merge(done, checkEffects(effect.otherwise, [...path, 'otherwise'], scope));
    }
    case 'either': {
      const own = checkWho(effect.who, path, scope);
      return leave(
        members(effect.options, [...path, 'options'])
          .map(([option, at]) => checkEffects(option, at, own))
          .reduce(merge),
        scope,
      );
    }
    case 'flip':
      if ((effect.effects ?? effect.otherwise) === undefined)
        scope.report('MalformedEffect', path, 'Nothing comes of this flip.', 'Add "effects" or "otherwise".');
      return merge(
        checkEffects(effect.effects, inside, scope),
        checkEffects(effect.otherwise, [...path, 'otherwise'], scope),
      );
    case 'where':
      checkAmount(effect.x, [...path, 'x'], scope);
      if (scope.hasX && scope.bearer.hasX)
        scope.report(
          'MeaninglessAmount',
          [...path, 'x'],
          'X already has a value.',
          'Write the amount where it is used.',
        );
      if (targetsOf(effect.effects).some(({ divides }) => divides !== null && typeof divides !== 'number'))
        scope.report(
          'MeaninglessAmount',
          [...path, 'x'],
          'An amount is divided before X is read (CR 601.2d).',
          'Write the amount where it is used.',
        );
      return checkEffects(effect.effects, inside, { ...scope, hasX: true });
    case 'repeat': {
      const done = checkEffects(effect.effects, inside, scope);
      checkCondition(effect.while, [...path, 'while'], done);
      return done;
    }
    case 'for_each':
      checkSubject(effect.subject, [...path, 'subject'], scope, { ...NEEDS.anything, choice: true });
      return leave(checkEffects(effect.effects, inside, bind(scope, 'each', referentOf(effect.subject, scope))), scope);
    case 'together':
      return checkTogether(effect.effects, inside, scope);
    case 'reflexive': {
      const { ref } = effect;
      if (ref !== undefined) checkName(ref, [...path, 'ref'], scope);
      const trigger =
        ref === undefined ? scope : bind(bindEvent([], 'trigger', scope), 'event_subject', referentOf({ ref }, scope));
      checkResolution(effect.effects, inside, { ...trigger, taken: new Set() });
      return scope;
    }
    case 'delay':
      checkPattern(effect.when, [...path, 'when'], scope);
      checkTriggeredMana([effect.when], effect.effects, path, scope);
      checkLifetime(effect.until, [...path, 'until'], scope);
      checkResolution(effect.effects, inside, { ...delayedScope(effect.when, scope), taken: new Set() });
      return scope;
    case 'replace':
      checkLifetime(effect.until, [...path, 'until'], scope);
      checkReplacing(effect, path, scope);
      return scope;
    case 'pay':
      scope.report(
        'MisplacedEffect',
        path,
        '"pay" can only be the first effect of a "may".',
        'Nobody can be made to pay.',
      );
      return checkAction(effect, path, scope);
    default:
      return checkAction(effect, path, scope);
  }
}

function checkEffects(effects: readonly Effect[] | undefined, path: JsonPath, scope: Scope): Scope {
  return members(effects, path).reduce((before, [effect, at]) => checkEffect(effect, at, before), scope);
}

/** What one spell, mode or ability does. Its targets are chosen in `announcement`; its costs leave `paid`. */
export function checkResolution(
  effects: readonly Effect[],
  path: JsonPath,
  announcement: Scope,
  paid: Scope = announcement,
): void {
  const { groups, paths } = checkTargets(effects, path, announcement);
  for (const { name, path: at } of groups) {
    if (!paid.taken.has(name)) continue;
    paid.report('DuplicateName', [...path, ...at], `A cost is already named "${name}".`, 'Name them apart.');
  }
  let scope: Scope = { ...paid, targets: paths, taken: new Set([...paid.taken, ...groups.map((group) => group.name)]) };
  for (const [index, effect] of effects.entries()) {
    for (const { name, referent, path: at } of groups) {
      if (at[0] === index) scope = bindName(scope, name, 'target', referent);
    }
    scope = checkEffect(effect, [...path, index], scope);
  }
}
