// Words that stand for several effects in a row. Each effect is printed by itself.

import type { ChosenValue, Effect } from '../../../language/ability.ts';
import type { Amount, Subject } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { targetsOf } from '../../../language/targets.ts';
import { isClass } from '../../discourse.ts';
import { needing, nothing, oneOf, provided, readAs, unprinted } from '../../kit/choice.ts';
import { contains, rewrite, sameValue, without } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { floating, henceforth, within } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { stepEvent } from '../events/event.ts';
import { doer } from '../words/forward.ts';
import { cardinal, counterKind } from '../words/lexicon.ts';
import { action } from './action.ts';
import { clause } from './clause.ts';
import { opening } from './sequence.ts';

type Run = readonly Effect[];

/** "Gains protection from the color of your choice". */
const choiceFirst: Phrase<Run> = needing(
  'choice',
  readAs(floating<Effect, 'choice', ChosenValue | undefined>('choice', clause, nothing), (said) =>
    said.choice === undefined ? undefined : [{ do: 'choose', value: said.choice }, without(said, 'choice')],
  ),
);

const OPPONENT: Subject = { choose: 'opponent' };
const isOpponent = (node: unknown): boolean => isRecord(node) && sameValue(without(node, 'count'), OPPONENT);

/** "An opponent gains control of it": you choose which. */
const opponentFirst: Phrase<Run> = needing(
  'opponent',
  readAs(clause, (said) => {
    if (said.do !== 'modify' || !isOpponent(said.change.controller)) return undefined;
    const as = `${said.as}#opponent`;
    return [{ do: 'choose', subject: OPPONENT, as }, rewrite(said, (node) => (isOpponent(node) ? { ref: as } : node))];
  }),
);

/** "Destroy target creature at end of combat": the target is chosen now. */
const targetFirst: Phrase<Run> = needing(
  'at',
  readAs(
    say`${clause} ${within({ mood: 'next' }, stepEvent)}`.is((single, when) => ({ single, when })),
    ({ single, when }) => {
      const [target, ...more] = targetsOf([single]);
      if (target === undefined || more.length > 0) return undefined;
      const later = rewrite(single, (node) => (sameValue(node, target.subject) ? { ref: target.name } : node));
      return [
        { do: 'choose', subject: target.subject },
        { do: 'delay', when, effects: [later], until: 'indefinitely' },
      ];
    },
  ),
);

const isImpersonal = (said: Effect): boolean =>
  ['gain_life', 'lose_life', 'mill', 'create'].includes(said.do)
    ? !contains(said, (node) => typeof node === 'object' && node !== null && ('of' in node || 'per' in node))
    : false;

/** "You and target opponent each gain 2 life". Not drawing, which goes in turn order (CR 121.2c). */
const youAndAnother: Phrase<Run> = readAs(
  say`you and ${doer} each ${henceforth({ actor: 'you' })} ${provided(isImpersonal, action)}`.is((who, said) => ({
    who,
    said,
  })),
  ({ who, said }) => {
    if (isClass(who) || !('amount' in said)) return undefined;
    return [{ do: 'together', effects: [said, { ...said, who }] }];
  },
);

const OPPONENTS: Subject = { class: 'opponent' };

/** After each opponent was to discard one card, those who couldn't are the opponents less the cards. */
const forThoseUnable: Phrase<Run> = readAs(
  say`${clause} . for each opponent who can't, ${opening('stop')} ${clause}`.is((asked, single) => ({ asked, single })),
  ({ asked, single }) => {
    if (asked.do !== 'discard' || asked.as === undefined || !sameValue(asked.who, OPPONENTS)) return undefined;
    const { subject } = asked;
    const isOne = typeof subject === 'object' && 'choose' in subject && (subject.count ?? 1) === 1;
    if (!isOne || single.do !== 'draw' || single.amount !== 1 || single.who !== 'you') return undefined;
    const amounts: Amount[] = [
      { of: 'members', subject: OPPONENTS },
      { of: 'this_way', ref: asked.as, times: -1 },
    ];
    return [asked, { ...single, amount: { of: 'sum', amounts } }];
  },
);

const handSeen: Phrase<Run> = unprinted(
  words("look at an opponent's hand", [
    { do: 'choose', subject: OPPONENT, as: 'opponent' },
    { do: 'look', subject: { class: { type: 'any', zone: 'hand', owner: { ref: 'opponent' } } } },
  ]),
);

/** "Exile it with a time counter on it". */
const exiledWithCounters: Phrase<Run> = needing(
  'exile',
  readAs(
    say`${clause} with ${oneOf(words('a', 1), cardinal)} ${counterKind} [counter|counters] on it`.is(
      (move, amount, counter) => ({ move, amount, counter }),
    ),
    ({ move, amount, counter }) => {
      // After a noun, the words would say which one is exiled.
      if (move.do !== 'move' || move.to !== 'exile' || move.as === undefined) return undefined;
      if (typeof move.subject !== 'string' && !contains(move.subject, (node) => node === 'event_subject'))
        return undefined;
      return [move, { do: 'put_counters', subject: { ref: move.as }, counter, amount }];
    },
  ),
);

export const runs: Phrase<Run> = oneOf(
  choiceFirst,
  opponentFirst,
  targetFirst,
  youAndAnother,
  forThoseUnable,
  handSeen,
  exiledWithCounters,
);
