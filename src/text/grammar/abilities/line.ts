// One paragraph of rules text, which may hold several abilities.
import type { Ability } from '../../../language/ability.ts';
import { oneOf } from '../../kit/choice.ts';
import { between, series } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say } from '../../kit/template.ts';
import './ability.ts';
import type { StaticAbility } from '../../../language/ability.ts';
import type { Condition } from '../../../language/axes.ts';
import { only, optional, provided, readAs } from '../../kit/choice.ts';
import { contains, sameValue, without } from '../../kit/data.ts';
import { within } from '../../kit/scope.ts';
import { constant } from '../../kit/template.ts';
import { defining } from '../amounts/variable.ts';
import type { Changed } from '../changes/modification.ts';
import { changed, predicates } from '../changes/modification.ts';
import { condition } from '../conditions/condition.ts';
import { ability, doers, keyword } from '../words/forward.ts';
import { castingCost, paidOneByOne } from './casting-cost.ts';
import { dashedKeyword } from './keyword.ts';
import { mutualPrevention } from './prevention.ts';
import { protections } from './protection.ts';
import { circumstance } from './static.ts';

type Abilities = readonly Ability[];

const alone = (phrase: Phrase<Ability>): Phrase<Abilities> => say`${phrase}`.is((single) => [single]);

const keywords: Phrase<Abilities> = readAs(
  series(oneOf(protections, alone(keyword), alone(dashedKeyword)), between(',|;')),
  (runs) => runs.flat(),
);

const conjunction = between('and|, and|,');

/** A condition at the head of a sentence governs all of it. */
const joined: Phrase<Abilities> = readAs(
  say`${optional(circumstance)} ${defining(series(changed, conjunction))} .`.is((condition, all) => ({
    condition,
    all,
  })),
  ({ condition, all }) =>
    all.length > 1
      ? all.map((said) => without<StaticAbility>({ kind: 'static', ...said, while: condition }))
      : undefined,
);

const conditional = oneOf<Changed & { readonly while: Condition }>(
  say`${changed} as long as ${condition}`.is((said, condition) => ({ ...said, while: condition })),
  say`${circumstance} ${changed}`.is((condition, said) => ({ ...said, while: condition })),
);

const eitherWay: Phrase<Abilities> = readAs(
  say`${conditional} . otherwise, ${changed} .`.is((first, second) => ({ first, second })),
  ({ first, second }): Abilities => [
    { kind: 'static', ...first },
    { kind: 'static', ...second, while: { not: first.while } },
  ],
);

const slow: Phrase<Abilities> = say`${constant(doers, 'this')} enters [|the battlefield] tapped and ${predicates} .`.is(
  (change) => [
    { kind: 'replacement', when: { event: 'move', subject: 'this', to: 'battlefield' }, enters: { tapped: true } },
    { kind: 'static', subject: 'this', change },
  ],
);

const standing = provided((said) => typeof said === 'object' && ['static', 'replacement'].includes(said.kind), ability);

const sentence: Phrase<Abilities> = oneOf(
  alone(standing),
  within({ lasting: true }, oneOf(joined, eitherWay, slow)),
  say`${mutualPrevention} .`.same(),
);

/** Whether a sentence after it could depend on it: on its condition, or on what it permits or replaces. */
function governs(said: Ability, next: Ability): boolean {
  if (typeof said === 'string') return true;
  if (said.kind === 'replacement' && said.first?.every((effect) => effect.do === 'choose')) return false;
  if (said.kind === 'replacement')
    return !sameValue(Object.keys(said).sort(), ['enters', 'kind', 'when']) || said.when.subject !== 'this';
  if (said.kind !== 'static' || contains(said.change.rules, (node) => node === 'may_cast' || node === 'may_play'))
    return true;
  return said.while !== undefined && !(typeof next === 'object' && 'while' in next);
}

const sentences: Phrase<Abilities> = readAs(series(sentence), (all) => {
  const isGoverned = (said: Abilities, index: number): boolean =>
    all
      .slice(0, index)
      .flat()
      .some((earlier) => said.some((later) => governs(earlier, later)));
  return all.some(isGoverned) ? undefined : all.flat();
});

/** "You may sacrifice any number of creatures. This spell costs {2} less to cast for each creature sacrificed this way." */
const discounted: Phrase<Abilities> = readAs(
  say`${castingCost} ${standing}`.is((price, change) => ({ price, change })),
  ({ price, change }) => paidOneByOne(price, change),
);

/** The ways to read one, the first that fits being right. The printer gives each ability a line of its own. */
export const paragraphs: readonly Phrase<Abilities>[] = [
  keywords,
  alone(ability),
  discounted,
  only(({ voice }) => voice.kind !== 'spell', sentences),
];
