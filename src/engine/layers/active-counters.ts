// CR 122.1b-h: the counters that do something of themselves. What they do is no ability, so it cannot be lost.

import type { Effect, Modification, Replacement } from '../../language/ability.ts';
import { isCumulative, isKeyword } from '../../language/keywords.ts';
import type { PlainKeyword } from '../../language/vocabulary.ts';
import { countOf } from '../state/counters.ts';
import { NONE } from '../state/ids.ts';
import type { ContinuousEffect } from '../state/lasting.ts';
import { NO_VALUES } from '../state/lasting.ts';
import { flatMapped } from '../state/lists.ts';
import type { GameObject } from '../state/object.ts';
import { NOTHING, newScope } from '../state/scope.ts';

const KEYWORD_COUNTERS: readonly PlainKeyword[] = [
  ...(['deathtouch', 'decayed', 'double strike', 'exalted', 'first strike', 'flying', 'haste', 'hexproof'] as const),
  ...(['indestructible', 'lifelink', 'menace', 'reach', 'shadow', 'trample', 'vigilance'] as const),
];

const GRANTS: ReadonlyMap<string, Modification> = new Map(
  KEYWORD_COUNTERS.map((keyword) => [keyword, { gain: [keyword] }]),
);

function spend(counter: string): Effect[] {
  return [{ do: 'remove_counters', subject: 'this', counter, amount: 1 }];
}

const REPLACEMENTS: ReadonlyMap<string, readonly Replacement[]> = new Map<string, readonly Replacement[]>([
  [
    'shield',
    [
      { when: { event: 'destroy', subject: 'this', by_effect: true }, instead: spend('shield') },
      { when: { event: 'damage', subject: 'this' }, prevent: 'all', instead: spend('shield') },
    ],
  ],
  ['stun', [{ when: { event: 'untap', subject: 'this' }, instead: spend('stun') }]],
  [
    'finality',
    [{ when: { event: 'move', subject: 'this', from: 'battlefield', to: 'graveyard' }, move: { to: 'exile' } }],
  ],
]);

/** Of a keyword that adds up, so that a doubled pile of counters cannot stall the layers. */
const MOST_INSTANCES = 100;

export function isKeywordCounter(counter: string): boolean {
  return GRANTS.has(counter);
}

export function replacementsOfCounters({ counters }: GameObject): Replacement[] {
  return flatMapped(counters, ({ counter }) => REPLACEMENTS.get(counter) ?? NOTHING);
}

export function effectsOfCounters({
  id,
  counters,
  counterTimes,
  controller,
  timestamp,
}: GameObject): ContinuousEffect[] {
  return flatMapped(counters, ({ counter, count }) => {
    const change = GRANTS.get(counter);
    if (change === undefined) return [];
    const effect: ContinuousEffect = {
      kind: 'continuous',
      timestamp: countOf(counterTimes, counter) || timestamp,
      scope: newScope(id, controller, 0),
      expiry: { at: 'indefinitely', of: NONE },
      change,
      values: NO_VALUES,
      rules: NOTHING,
      members: [id],
      reach: null,
    };
    return Array<ContinuousEffect>(
      change.gain?.filter(isKeyword).some(isCumulative) ? Math.min(count, MOST_INSTANCES) : 1,
    ).fill(effect);
  });
}
