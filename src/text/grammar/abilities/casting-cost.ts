// Additional and alternative costs (CR 118.8-9).
import type { Ability, AlternativeCost, Cost } from '../../../language/ability.ts';
import { isRecord } from '../../../language/nodes.ts';
import { convert, flag, oneOf, optional, unprinted } from '../../kit/choice.ts';
import type { Fields } from '../../kit/data.ts';
import { rewrite, sameValue, without } from '../../kit/data.ts';
import { list, or } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { within } from '../../kit/scope.ts';
import { say, silent, words } from '../../kit/template.ts';
import { defining } from '../amounts/variable.ts';
import { condition } from '../conditions/condition.ts';
import { gerund } from '../effects/gerund.ts';
import { thisCard } from '../events/event-role.ts';
import { mana } from '../words/lexicon.ts';
import { self } from '../words/mention.ts';
import { spokenCost } from './cost.ts';

const thisSpell = silent(oneOf(words('this spell', undefined), unprinted(self)));

type Options = { readonly cost: Cost; readonly or?: readonly Cost[] };

const options = convert<readonly Cost[], Options>(list(spokenCost, or), {
  read: ([cost, ...others]) => cost && without({ cost, or: others.length > 0 ? others : undefined }),
  print: ({ cost, or = [] }) => [cost, ...or],
});

const additional: Phrase<Ability> =
  say`as an additional cost to cast ${thisSpell}, ${flag('you may')} ${options} ${flag('any number of times')} .`.is(
    (optional, said, repeats) => ({
      repeats,
      kind: 'additional_cost',
      optional,
      ...said,
    }),
  );

type Way = Omit<AlternativeCost, 'kind' | 'if'>;

const payment = within({ infinitive: true }, spokenCost);
const paying = oneOf<Cost>(say`by ${gerund(payment)}`.same(), say`if you ${payment}`.same());

const price: Phrase<Way> = oneOf<Way>(
  words('without paying its mana cost', {}),
  say`if you pay ${mana} more to cast it`.is((mana) => ({ cost: { mana }, with_mana_cost: true })),
  say`${paying} rather than [paying|pay] its mana cost`.is((cost) => ({ cost })),
  say`${paying} in addition to paying its other costs`.is((cost) => ({ cost, with_mana_cost: true })),
  words('by paying its usual costs', { with_mana_cost: true }),
);

const cast = oneOf<Way['from']>(
  say`${thisCard} from your graveyard`.is(() => 'graveyard'),
  say`${thisSpell}`.is(() => undefined),
);

const way: Phrase<Way> = oneOf<Way>(
  say`you may ${payment} rather than pay ${thisSpell} 's mana cost`.is((cost) => ({ cost })),
  unprinted(say`rather than pay ${thisSpell} 's mana cost, you may ${payment}`.is((cost) => ({ cost }))),
  say`you may cast ${cast} ${flag('as though it had flash')} ${price}`.is((from, flash, said) => ({
    from,
    flash,
    ...said,
  })),
);

const alternative: Phrase<Ability> = oneOf<Ability>(
  say`${optional(say`if ${defining(condition)},`.same())} ${way} .`.is((condition, said) => ({
    kind: 'alternative_cost',
    if: condition,
    ...said,
  })),
  unprinted(
    say`${way} if ${condition} .`.is((said, condition) => ({ kind: 'alternative_cost', if: condition, ...said })),
  ),
);

export const castingCost: Phrase<Ability> = oneOf(additional, alternative);

/** A cost change is read before anything is paid (CR 601.2f), so it counts how often a cost of one will be. */
export function paidOneByOne(price: Ability, change: Ability): Ability[] | undefined {
  if (typeof price === 'string' || price.kind !== 'additional_cost' || price.or || price.cost.mana) return undefined;
  const [action, second] = price.cost.actions ?? [];
  const picked = action && 'subject' in action ? action.subject : undefined;
  if (!action || second || typeof picked !== 'object' || !('choose' in picked) || picked.count !== 'any')
    return undefined;
  const isCount = (node: Fields): boolean =>
    node.of === 'this_way' &&
    node.ref === action.as &&
    Object.entries(node.matches ?? {}).every(
      ([field, said]) => isRecord(picked.choose) && picked.choose[field] === said,
    );
  const counted = rewrite(change, (node) =>
    isCount(node) ? without({ of: 'times_paid', paid: 'additional_cost', subject: 'this', times: node.times }) : node,
  );
  if (sameValue(counted, change)) return undefined;
  const cost = { actions: [{ ...action, subject: without(picked, 'count') }] };
  return [{ kind: 'additional_cost', optional: true, repeats: true, cost }, counted];
}
