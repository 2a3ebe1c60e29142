import { didYouMean, suggest } from '../../input/suggest.ts';
import type { AmountSource, NamedSubject } from '../axes.ts';
import type { JsonPath } from '../violation.ts';
import { isNothing } from './referent.ts';
import { referentOf, type Scope } from './scope.ts';

const NO_ROLE = 'It needs a trigger or replacement each of whose events has this role.';

const BINDERS: Readonly<Record<Exclude<NamedSubject, 'this' | 'you' | 'defending_player'>, string>> = {
  attached: 'Only an Aura or an Equipment is attached to something.',
  each: 'It is bound by "who", by "for_each", and by a subject within its own amount, change, until or source.',
  chosen: 'It needs a "choose" effect on the same object whose "subject" is a permanent.',
  event_subject: NO_ROLE,
  event_player: NO_ROLE,
  event_source: NO_ROLE,
};

export function checkNamedSubject(subject: NamedSubject, path: JsonPath, scope: Scope): void {
  if (subject === 'this' || subject === 'you' || subject === 'defending_player' || scope.known.has(subject)) return;
  scope.report('UnboundReference', path, `"${subject}" stands for nothing here.`, BINDERS[subject]);
}

function hintForName(name: string, known: readonly string[]): string {
  const listed = known.length > 0 ? ` The names here are: ${known.join(', ')}.` : '';
  return didYouMean(suggest(name, known), `Name it earlier with "as".${listed}`);
}

export function checkName(name: string, path: JsonPath, scope: Scope): void {
  if (isNothing(referentOf({ ref: name }, scope))) {
    scope.report(
      'UnboundReference',
      path,
      `"${name}" names no player or object.`,
      'Its amount is read with "this_way".',
    );
  }
  if (scope.names.has(name)) return;
  const hint = hintForName(name, [...scope.names.keys()]);
  scope.report('UnboundReference', path, `Nothing before this is named "${name}".`, hint);
}

export function checkThisWay(amount: Extract<AmountSource, { of: 'this_way' }>, path: JsonPath, scope: Scope): void {
  const effects = [...scope.names].filter(([, origin]) => origin !== 'target').map(([name]) => name);
  const isOfObjects = referentOf({ ref: amount.ref }, scope).zones.length > 0;
  if (!effects.includes(amount.ref)) {
    const message = `No earlier effect or cost is named "${amount.ref}".`;
    scope.report('MeaninglessAmount', [...path, 'ref'], message, hintForName(amount.ref, effects));
  } else if (amount.matches !== undefined && !isOfObjects) {
    const message = `"${amount.ref}" affected no objects that could match.`;
    scope.report('MeaninglessAmount', [...path, 'matches'], message, 'Leave "matches" out.');
  } else if (amount.or_diverted && (amount.matches !== undefined || !isOfObjects)) {
    const message = 'It adds to a plain count of the objects that an effect moved.';
    scope.report('MeaninglessAmount', [...path, 'or_diverted'], message, 'Leave it out.');
  }
}
