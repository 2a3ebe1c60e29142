// A subject and what changes about it. One-shot effects and static abilities share every word but "gains" and "has".
import type { ListChange, Modification } from '../../../language/ability.ts';
import type { Selector, Subject } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import type { Rule } from '../../../language/rule.ts';
import { requiring } from '../../kit/amend.ts';
import {
  convert,
  needing,
  nothing,
  oneOf,
  only,
  prefer,
  provided,
  readAs,
  unprinted,
  unread,
} from '../../kit/choice.ts';
import { contains, merge, sameValue, without } from '../../kit/data.ts';
import { and, list, several } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { hinted, lands } from '../../kit/scope.ts';
import { say, silent, words } from '../../kit/template.ts';
import { pump } from '../amounts/amount.ts';
import { topical } from '../nouns/selection.ts';
import { patient } from '../nouns/subject.ts';
import { aside, its, leading, plural } from '../words/agreement.ts';
import { doer, doers, group, noun, object } from '../words/forward.ts';
import { cardName, keywordName } from '../words/lexicon.ts';
import { animation, becomes, becoming, gains, granted, LISTS, subtypeFamily } from './becoming.ts';
import { statedDuration } from './duration.ts';
import { permission } from './permission.ts';
import { inactive, prohibition } from './prohibition.ts';
import { rule } from './rule.ts';

const predicate: Phrase<Modification> = oneOf<Modification>(
  say`get<s> [|an additional] ${pump}`.same(),
  say`${gains} flashback ${statedDuration} . [the|its] flashback cost is equal to [that card's|its] mana cost`.is(
    () => ({
      gain: [{ kind: 'flashback' }],
    }),
  ),
  say`${gains} ${granted}`.is((gain) => ({ gain })),
  say`lose<s> all ${subtypeFamily} types and abilities`.is((remove_all) => ({
    subtypes: { remove_all },
    lose: 'all_abilities',
  })),
  words('lose<s> all [|other] abilities', { lose: 'all_abilities' }),
  say`lose<s> ${list(keywordName)}`.is((lose) => ({ lose })),
  say`${becomes} a copy of ${aside(object)}`.is((copy) => ({ copy })),
  say`<is|are|be> controlled by ${aside(object)}`.is((controller) => ({ controller })),
  say`<is|are|be> named ${cardName}`.is((name) => ({ name })),
  words('<has|have> no mana cost', { no_cost: true }),
  say`<has|have> ${its} power and toughness switched`.is(() => ({ switch: true })),
  words("can't attack or block", { rules: [{ rule: 'cant_attack' }, { rule: 'cant_block' }] }),
  words('attack<s> or block<s> each combat if able', { rules: [{ rule: 'must_attack' }, { rule: 'must_block' }] }),
  say`can't block or be blocked by ${plural(noun)}`.is((them) => ({
    rules: [
      { rule: 'cant_block', attackers: them },
      { rule: 'cant_be_blocked', by: them },
    ],
  })),
  say`${rule}`.is((single) => ({ rules: [single] })),
  becoming,
);

/** One piece for each list that this operation changes. */
function listPieces(change: Modification, operation: keyof ListChange<string>): Modification[] {
  return LISTS.filter((name) => change[name]?.[operation]).map((name) => ({
    [name]: { [operation]: change[name]?.[operation] },
  }));
}

function rulePieces(rules: readonly Rule[]): Modification[] {
  if (rules.length === 0) return [];
  const length = sameValue(rules.slice(0, 2), [{ rule: 'cant_attack' }, { rule: 'cant_block' }]) ? 2 : 1;
  return [{ rules: rules.slice(0, length) }, ...rulePieces(rules.slice(length))];
}

/** The verb phrases of a payload, in Oracle's order. */
function piecesOf(change: Modification): Modification[] {
  const { copy, controller, name, no_cost, power, toughness, lose, gain, base, rules = [] } = change;
  const isEmptied = (piece: Modification): boolean => !piece.colors && contains(piece, (node) => sameValue(node, []));
  const sets = listPieces(change, 'set');
  const adds = listPieces(change, 'add');
  const isChosen = (piece: Modification): boolean => contains(piece, (node) => node === 'chosen');
  const set = merge(sets.filter((piece) => !isEmptied(piece) && !isChosen(piece))) ?? {};
  const add = merge(adds.filter((piece) => !isChosen(piece))) ?? {};
  const bearer = [set, add].find(({ types, subtypes }) => types ?? subtypes);
  const withBase = (piece: Modification): Modification => (piece === bearer ? { ...piece, base } : piece);
  const family: Modification = { subtypes: change.subtypes?.remove_all && { remove_all: change.subtypes.remove_all } };
  const isRemade = lose === 'all_abilities' && bearer === set && base !== undefined;
  const pieces: Modification[] = [
    { copy },
    { controller },
    { name },
    { no_cost },
    { power, toughness },
    ...sets.filter(isEmptied),
    { lose: isRemade ? lose : undefined },
    withBase(set),
    ...listPieces(change, 'remove'),
    ...(lose === 'all_abilities' && !isRemade
      ? [{ ...family, lose }]
      : [family, { lose: isRemade ? undefined : lose }]),
    { gain },
    withBase(add),
    ...[...sets, ...adds].filter(isChosen),
    { subtypes: change.subtypes?.add_all && { add_all: change.subtypes.add_all } },
    { base: bearer ? undefined : base },
    { switch: change.switch },
    ...rulePieces(rules),
  ];
  return pieces.map((piece) => without(piece)).filter((piece) => Object.keys(piece).length > 0);
}

function combine(_: string, a: unknown, b: unknown): unknown {
  if (Array.isArray(a) && Array.isArray(b)) return [...a, ...b];
  const areListChanges =
    isRecord(a) && isRecord(b) && ['set', 'add', 'remove', 'remove_all', 'add_all'].some((key) => key in a);
  return areListChanges ? merge([a, b]) : undefined;
}

const listed: Phrase<Modification> = convert<readonly Modification[], Modification>(list(predicate), {
  read: (pieces) => merge(pieces, combine),
  print: piecesOf,
});

const ending = silent(
  oneOf(
    only(({ landed }) => landed.until === 'end_of_turn', nothing),
    say`[this turn|until end of turn] ${lands('until', 'end_of_turn')}`.is(() => undefined),
  ),
);

/** "Gets +1/+0 until end of turn and can't be blocked this turn". */
const twoSpans: Phrase<Modification> = convert<readonly [Modification, Modification], Modification>(
  say`${listed} until end of turn and ${provided(isOnlyRules, listed)} ${ending}`.is((first, second) => [
    first,
    second,
  ]),
  {
    read: (pieces) => merge(pieces, combine),
    print: ({ rules, ...change }, { floating }) =>
      rules && floating.until === 'end_of_turn' ? [change, { rules }] : undefined,
  },
);

/** The abilities that it is given are spared only if one effect does both (CR 613.1f). */
const withNoOthers: Phrase<Modification> = readAs(
  say`${listed} [,|] and it loses all other abilities`.same(),
  (change) => merge<Modification>([change, { lose: 'all_abilities' }]),
);

const onlyLoses = (change: Modification): boolean => sameValue(change, { lose: 'all_abilities' });

export const predicates: Phrase<Modification> = oneOf(
  unread(animation),
  needing('until', twoSpans),
  needing('other', withNoOthers),
  requiring(/all abilities/, onlyLoses, listed),
);

/** Whether one verb says it. */
export function isOneStatement(change: Modification): boolean {
  return piecesOf(change).length === 1;
}

export interface Changed {
  readonly subject: Subject;
  readonly change: Modification;
}

export function isOnlyRules(change: Modification): boolean {
  return sameValue(Object.keys(change), ['rules']);
}

/** Changes whose subject does not lead the sentence. */
const idiom: Phrase<Changed> = oneOf<Changed>(
  permission,
  prohibition,
  only(
    ({ lasting }) => lasting,
    say`${doer} control<s> ${group}`.is((controller, subject) => ({ subject, change: { controller } })),
  ),
  only(
    ({ lasting }) => !lasting,
    say`${doer} gain<s> control of ${object}`.is((controller, subject) => ({ subject, change: { controller } })),
  ),
);

function speaksOfEach({ change }: Changed): boolean {
  return contains(change, (node) => node === 'each' || node === 'assigns_toughness', ['gain']);
}

/** "Can't attack or block, and its activated abilities can't be activated". */
const silenced: Phrase<Modification> = convert<readonly [Modification, Rule], Modification>(
  say`${predicates} [,|] and ${its} activated abilities ${inactive}`.is((change, last) => [change, last]),
  {
    read: ([change, last]) => ({ ...change, rules: [...(change.rules ?? []), last] }),
    print({ rules = [], ...change }) {
      const last = rules.at(-1);
      return last && [rules.length > 1 ? { ...change, rules: rules.slice(0, -1) } : change, last];
    },
  },
);

const youAndOthers = provided(
  ([first]) => first === 'you',
  several(oneOf<Selector>(words('you', 'you'), plural(noun)), and),
);

const lead = oneOf(
  prefer((_, { hints }) => hints.each === true, doer),
  doers,
  unprinted(
    leading(
      topical(
        say`${youAndOthers}`.is((members) => ({ class: members })),
        true,
      ),
    ),
  ),
);
const statement: Phrase<Changed> =
  say`${patient(lead)} [|each|also] ${hinted('point', oneOf(silenced, predicates), () => false)}`.is(
    (subject, change) => ({ subject, change }),
  );

export const changed: Phrase<Changed> = oneOf<Changed>(
  only(({ mood }) => mood === 'present', idiom),
  hinted(
    'each',
    hinted('point', statement, ({ change }) => !isOnlyRules(change)),
    speaksOfEach,
  ),
);
