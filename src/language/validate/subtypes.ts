import { quote } from '../../input/input-error.ts';
import { didYouMean, suggest } from '../../input/suggest.ts';
import { isKnownSubtype, SUBTYPES } from '../subtypes.ts';
import type { JsonPath } from '../violation.ts';
import type { Choice, Inspection, Scope } from './scope.ts';

export function checkSubtype(subtype: string, path: JsonPath, inspection: Inspection): void {
  if (isKnownSubtype(subtype) || inspection.newSubtypes.includes(subtype)) return;
  const meant = suggest(subtype, [...Object.values(SUBTYPES).flat(), ...inspection.newSubtypes]);
  const invent = 'List a creature or planeswalker type of your own in "new_subtypes".';
  inspection.report(
    'UnknownSubtype',
    path,
    `Unknown subtype ${quote(subtype)}.`,
    `${didYouMean(meant)} ${invent}`.trim(),
  );
}

export function checkChosen(choice: Choice, path: JsonPath, scope: Scope): void {
  if (scope.choices.has(choice)) return;
  const value = choice === 'name' || choice === 'card_type' ? `{ "${choice}": ... }` : `"${choice}"`;
  const message = `Nothing on this object chooses a ${choice.replace('_', ' ')}.`;
  scope.report('UnboundReference', path, message, `Add { "do": "choose", "value": ${value} }.`);
}

export function checkSubtypeOrChosen(subtype: string, path: JsonPath, scope: Scope): void {
  if (subtype === 'chosen') checkChosen('creature_type', path, scope);
  else checkSubtype(subtype, path, scope);
}
