import type { EffectOf, Replacement, ReplacementAbility } from '../ability.ts';
import { DECLARED_EVENTS } from '../event.ts';
import type { JsonPath } from '../violation.ts';
import { checkArrival, checkDestination } from './arrival.ts';
import { checkCondition, checkCount, checkSubject } from './axes.ts';
import { EVENT_SHAPES } from './event-shapes.ts';
import { bindEvent, checkPattern } from './pattern.ts';
import { NEEDS } from './referent.ts';
import { referentOf, type Scope } from './scope.ts';

const PARTS = ['prevent', 'amount', 'redirect', 'move', 'enters', 'regenerate', 'first', 'instead'] as const;
type Part = (typeof PARTS)[number];

/** What a part needs of the event, if this event does not have it. */
function unmetNeed(part: Part, { when, move }: Replacement): string | null {
  const shape = EVENT_SHAPES[when.event];
  switch (part) {
    case 'prevent':
    case 'redirect':
      return when.event === 'damage' ? null : 'a "damage" event';
    case 'amount':
      return shape.amount ? null : 'an event with an amount: damage, life, counters, tokens or scry';
    case 'move':
      return shape.to ? null : "an event that changes an object's zone";
    case 'enters':
      return shape.to && (move ?? when).to === 'battlefield' ? null : 'a zone change with "to": "battlefield"';
    case 'regenerate':
      return when.event === 'destroy' ? null : 'a "destroy" event';
    case 'first':
    case 'instead':
      return null;
  }
}

function checkParts(replacement: Replacement, path: JsonPath, scope: Scope): void {
  const parts = PARTS.filter((part) => replacement[part] !== undefined);
  if (parts.length === 0 && !('shield' in replacement)) {
    scope.report(
      'MalformedReplacement',
      path,
      'This replacement changes nothing.',
      `Give it one of: ${PARTS.join(', ')}.`,
    );
  }
  const ending = replacement.instead !== undefined ? 'instead' : replacement.prevent === 'all' ? 'prevent' : null;
  for (const part of parts) {
    const need = unmetNeed(part, replacement);
    if (need !== null) {
      const message = `"${part}" does not fit this "${replacement.when.event}" event.`;
      scope.report('MalformedReplacement', [...path, part], message, `It needs ${need}.`);
    } else if (ending !== null && part !== ending && part !== 'first' && part !== 'prevent') {
      const message = `With "${ending}" the event does not happen, so "${part}" has nothing to change.`;
      scope.report('MalformedReplacement', [...path, part], message, 'Keep one of the two.');
    } else if (part === 'redirect' && replacement.prevent !== undefined) {
      const message = 'Damage is prevented or redirected, not both.';
      scope.report('MalformedReplacement', [...path, part], message, 'To redirect only so much, write "shield".');
    }
  }
}

function checkShield(effect: EffectOf<'replace'>, path: JsonPath, scope: Scope): void {
  if (effect.shield === undefined) return;
  checkCount(effect.shield, path, scope);
  if (effect.when.event !== 'damage') {
    const hint = 'It needs a "damage" event.';
    scope.report('MalformedReplacement', path, 'No damage would use up this shield.', hint);
  } else if ((effect.prevent ?? effect.redirect) === undefined) {
    scope.report(
      'MalformedReplacement',
      path,
      'This shield does nothing with the damage.',
      'Add "prevent": "all", or "redirect".',
    );
  } else if (effect.once) {
    scope.report('MalformedReplacement', path, 'It is used up by "once" or by "shield".', 'Keep one of the two.');
  }
}

/** Checks all but `first` and `instead`, and returns the scope for those. */
export function checkReplacement(
  replacement: ReplacementAbility | EffectOf<'replace'>,
  path: JsonPath,
  outer: Scope,
): Scope {
  const { when, prevent } = replacement;
  checkPattern(when, [...path, 'when'], outer);
  if (DECLARED_EVENTS.includes(when.event)) {
    const message = `"${when.event}" reports what a player declared, and cannot be replaced.`;
    outer.report('MalformedReplacement', [...path, 'when', 'event'], message, 'Forbid it with a rule in a "change".');
  }
  if (when.event === 'draw' && when.subject !== undefined) {
    const message = 'A card that would be drawn has not been seen yet.';
    outer.report('MalformedPattern', [...path, 'when', 'subject'], message, 'Leave "subject" out.');
  }
  for (const field of ['one_or_more', 'nth', 'reaches'] as const) {
    if (when[field] === undefined) continue;
    outer.report(
      'MalformedPattern',
      [...path, 'when', field],
      'Events are replaced one at a time, before they happen.',
      'It is for triggers only.',
    );
  }
  checkParts(replacement, path, outer);
  if ('do' in replacement) checkShield(replacement, [...path, 'shield'], outer);

  const scope = bindEvent([when], 'replacement', outer);
  checkCondition(replacement.if, [...path, 'if'], scope);
  if (prevent !== 'all') checkCount(prevent, [...path, 'prevent'], scope);
  checkCount(replacement.amount, [...path, 'amount'], scope, 0);
  checkSubject(replacement.redirect, [...path, 'redirect'], scope, NEEDS.permanentsOrPlayers);
  if (replacement.move) checkDestination(replacement.move, [...path, 'move'], scope);
  checkArrival(
    replacement.enters,
    referentOf('event_subject', scope).sorts,
    [...path, 'enters'],
    scope,
    'kind' in replacement,
  );
  return scope;
}
