import type { Filter } from '../axes.ts';
import type { JsonPath } from '../violation.ts';
import { listOf } from '../vocabulary.ts';
import { members } from './members.ts';
import { checkName } from './references.ts';
import { referentOf, type Scope } from './scope.ts';
import { checkChosen, checkSubtypeOrChosen } from './subtypes.ts';

export const POWER_DURING_LAYERS = [
  'This static ability changes characteristics, so it would read power or toughness before they are computed.',
  'Select by something else, or change only "rules".',
] as const;

export function hasType(filter: Filter): boolean {
  return filter.type !== undefined || (filter.any_of?.every(hasType) ?? false);
}

/** The fields of a filter that hold no other filter, subject or amount. */
export function checkFilterWords(filter: Filter, path: JsonPath, scope: Scope): void {
  for (const [subtype, at] of members(filter.subtype, [...path, 'subtype'])) checkSubtypeOrChosen(subtype, at, scope);
  const subtypes = listOf(filter.subtype);
  if (new Set(subtypes).size < subtypes.length)
    scope.report('MalformedFilter', [...path, 'subtype'], 'This names a subtype twice.', 'Name each once.');
  if (filter.color === 'chosen') checkChosen('color', [...path, 'color'], scope);
  if (filter.chosen_card_type) checkChosen('card_type', [...path, 'chosen_card_type'], scope);
  if (filter.name === 'chosen') checkChosen('name', [...path, 'name'], scope);
  for (const field of ['power', 'toughness'] as const) {
    if (!scope.duringLayers || filter[field] === undefined) continue;
    scope.report('PowerInStaticCondition', [...path, field], ...POWER_DURING_LAYERS);
  }
  const needs = (field: keyof Filter, zone: Filter['zone']): void => {
    if (filter[field] !== undefined && filter.zone !== zone)
      scope.report('MalformedFilter', [...path, field], `"${field}" is about the ${zone}.`, `Add "zone": "${zone}".`);
  };
  needs('ability', 'stack');
  needs('exiled_with_this', 'exile');
  if (filter.exiled_with_this && !scope.choices.has('exile'))
    scope.report(
      'UnboundReference',
      [...path, 'exiled_with_this'],
      'No ability of this permanent exiles a card.',
      'Add one that moves it to exile.',
    );
  if (filter.among === undefined) return;
  checkName(filter.among, [...path, 'among'], scope);
  const { players, zones } = referentOf({ ref: filter.among }, scope);
  if (players && zones.length === 0) {
    scope.report(
      'WrongSubject',
      [...path, 'among'],
      `"${filter.among}" names no objects.`,
      'A filter matches objects.',
    );
  }
  if (filter.zone !== undefined) {
    scope.report('MalformedFilter', [...path, 'zone'], '"among" stands in place of a zone.', 'Leave "zone" out.');
  }
}

/** Only a filter reads `any` as a counter of any kind. Elsewhere it would be a kind of counter called "any". */
export function checkCounterKind(counter: string | undefined, path: JsonPath, scope: Scope): void {
  if (counter === 'any')
    scope.report(
      'InvalidValue',
      path,
      'There is no kind of counter called "any".',
      'Name the kind, or leave "counter" out.',
    );
}
