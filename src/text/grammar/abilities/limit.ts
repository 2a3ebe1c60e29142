// When an ability may be activated, and when a spell may be cast.
import type { ActivatedAbility } from '../../../language/ability.ts';
import type { Condition } from '../../../language/axes.ts';
import { convert, oneOf, unprinted } from '../../kit/choice.ts';
import { merge, singleFields } from '../../kit/data.ts';
import { list } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, words } from '../../kit/template.ts';
import { defining } from '../amounts/variable.ts';
import { condition } from '../conditions/condition.ts';
import { period } from '../conditions/timing.ts';

export type Limits = Pick<ActivatedAbility, 'timing' | 'limit' | 'only_if'>;

/** What follows "only". */
export const requirement: Phrase<Condition> = oneOf<Condition>(
  say`during ${period}`.same(),
  say`if ${defining(condition)}`.same(),
  unprinted(say`if ${condition} or if ${condition}`.is((a, b) => ({ any_of: [a, b] }))),
);

const limit: Phrase<Limits> = oneOf<Limits>(
  words('only [as a sorcery|any time you could cast a sorcery]', { timing: 'sorcery' }),
  words('only once each turn', { limit: 'once_each_turn' }),
  words('only once', { limit: 'once' }),
  say`only ${requirement}`.is((only_if) => ({ only_if })),
);

function conjunctsOf(said: Condition): readonly Condition[] {
  return 'all_of' in said ? said.all_of : [said];
}

export function both(a: Condition, b: Condition): Condition {
  return { all_of: [...conjunctsOf(a), ...conjunctsOf(b)] };
}

function allLimits(limits: readonly Limits[]): Limits | undefined {
  const [first, ...others] = limits.flatMap(({ only_if }) => only_if ?? []);
  const rest = limits.map((each): Limits => ({ ...each, only_if: undefined }));
  return merge([...rest, { only_if: first && others.reduce(both, first) }]);
}

export const limits: Phrase<Limits> = convert<readonly Limits[], Limits>(
  say`activate [|this ability] ${list(limit)} .`.same(),
  { read: allLimits, print: (all) => singleFields(all, ['timing', 'only_if']) },
);

/** Keywords that stand before an activated ability for its limits (CR 702.142a and 702.177a). */
export const limitingKeyword: Phrase<Limits> = oneOf<Limits>(
  words('exhaust', { limit: 'once' }),
  words('boast', { limit: 'once_each_turn', only_if: { subject: 'this', matches: { history: 'attacked_this_turn' } } }),
);
