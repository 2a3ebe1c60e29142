// Which of an object's activated abilities a step means.
import type { ActivatedAbility } from '../../language/ability.ts';
import { keywordBehind } from '../../language/keywords.ts';
import type { KeywordName } from '../../language/vocabulary.ts';

/** A number counts from 1 among those that `counts` lets in. One that is not there gets an index past the end. */
export function abilityIndex(
  activated: readonly ActivatedAbility[],
  which: number | KeywordName,
  counts: (ability: ActivatedAbility) => boolean = () => true,
): number {
  const fitting = [...activated.entries()].filter(
    ([, ability]) => counts(ability) && (typeof which === 'number' || keywordBehind(ability) === which),
  );
  return fitting[typeof which === 'number' ? which - 1 : 0]?.[0] ?? activated.length;
}
