// Mechanics that the language can spell but the engine would run wrongly. cards/exclusions.json lists them.

import type { Ability, Effect, StaticAbility } from '../ability.ts';
import type { EventKind, EventPattern } from '../event.ts';
import { isTriggeredManaAbility, productionsIn } from '../mana-abilities.ts';
import { hasField, hasWord } from '../nodes.ts';
import { targetsOf } from '../targets.ts';
import type { JsonPath } from '../violation.ts';
import { listOf } from '../vocabulary.ts';
import type { Inspection } from './scope.ts';

const HINT = 'The engine cannot run it yet. See docs/compatibility.md.';

export function checkCounterPlaced(counter: string, path: JsonPath, inspection: Inspection): void {
  const rule =
    counter === 'rad'
      ? '122.1i'
      : counter.startsWith('hexproof from')
        ? '122.1b'
        : counter === 'hone'
          ? '122.1'
          : undefined;
  if (rule === undefined) return;
  inspection.report('ExcludedMechanic', path, `A ${counter} counter has an effect of its own (CR ${rule}).`, HINT);
}

export function checkSubtypeHeld(subtype: string, path: JsonPath, inspection: Inspection): void {
  if (subtype === 'Role')
    inspection.report('ExcludedMechanic', path, 'A Role has a rule of its own (CR 303.7a).', HINT);
}

/** The colours that pay for a spell are picked, and counted, only if it asks for them as it is cast. */
export function checkGrants(gain: readonly Ability[] = [], path: JsonPath, inspection: Inspection): void {
  if (gain.includes('sunburst')) inspection.report('ExcludedMechanic', path, 'Sunburst cannot be granted.', HINT);
}

/** A permission is tested before X and targets are chosen, and not again afterwards (CR 601.2e). */
export function checkPermission(ability: StaticAbility, path: JsonPath, inspection: Inspection): void {
  const kinds = ability.change.rules?.filter((rule) => !('free' in rule)).map(({ rule }) => rule) ?? [];
  const tested = [ability.while, ability.subject];
  const isEarly =
    (kinds.includes('instant_timing') && (hasWord(tested, 'x') || hasField(tested, 'targets'))) ||
    ((kinds.includes('may_cast') || kinds.includes('may_play')) &&
      (hasField(ability.subject, 'mana_value') || hasWord(ability.subject, 'mana_value')));
  if (isEarly) inspection.report('ExcludedMechanic', path, 'A permission cannot depend on X or on targets.', HINT);
}

/** The events whose source is a permanent, which may have changed hands since. */
const BY_PERMANENTS: readonly EventKind[] = ['damage', 'attack', 'block', 'blocked', 'attach'];

/** This turn's events keep their subjects as they were, and not their sources (CR 608.2i). A spell stays as it was. */
export function checkPastSource(pattern: EventPattern, path: JsonPath, inspection: Inspection): void {
  const { event, source, source_controller: controller } = pattern;
  const kinds = typeof source === 'object' && 'class' in source ? listOf(source.class) : [];
  const isDescribed = kinds.some((kind) => kind === 'any' || (typeof kind === 'object' && kind.zone !== 'stack'));
  if (!isDescribed && (controller === undefined || !BY_PERMANENTS.includes(event))) return;
  const message = 'What the source of an earlier event was like, or who controlled it, is not remembered (CR 608.2i).';
  inspection.report('ExcludedMechanic', [...path, isDescribed ? 'source' : 'source_controller'], message, HINT);
}

function seesManaAbility({ event, mana_ability }: EventPattern): boolean {
  return (event === 'tap' && mana_ability === true) || (event === 'activate' && mana_ability !== false);
}

export function checkTriggeredMana(
  patterns: readonly EventPattern[],
  effects: readonly Effect[],
  path: JsonPath,
  inspection: Inspection,
): void {
  if (!patterns.some(seesManaAbility) || productionsIn(effects).length === 0 || targetsOf(effects).length > 0) return;
  if (isTriggeredManaAbility({ when: patterns, effects })) return;
  const message = 'A triggered mana ability (CR 605.1b) triggers on tapping for mana, and only adds mana.';
  inspection.report('ExcludedMechanic', path, message, HINT);
}
