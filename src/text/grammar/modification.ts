// A subject and what changes about it. One-shot effects and static abilities share every word but "gains" and "has".
import type { ListChange, Modification } from '../../language/ability.ts';
import type { Subject } from '../../language/axes.ts';
import type { Rule } from '../../language/rule.ts';
import { describe } from '../discourse.ts';
import { convert, oneOf, only, prefer } from '../kit/choice.ts';
import { contains, isFields, merge, sameValue, without } from '../kit/data.ts';
import { list } from '../kit/list.ts';
import type { Phrase } from '../kit/phrase.ts';
import { hinted, within } from '../kit/scope.ts';
import { say, wording, words } from '../kit/template.ts';
import { aside, its } from './agreement.ts';
import { pump } from './amount.ts';
import { becomes, becoming, gains, LISTS, subtypeFamily } from './becoming.ts';
import { grants } from './body.ts';
import { thisTurn } from './duration.ts';
import { doer, doers, group, object, possessive } from './forward.ts';
import { keywordName } from './lexicon.ts';
import { named } from './mention.ts';
import { free, rule } from './rule.ts';
import { patient } from './subject.ts';

const granted = grants(({ doer }) => (doer.kind.includes(' ') ? 'permanent' : doer.kind));

const predicate: Phrase<Modification> = oneOf<Modification>(
  say`get<s> ${pump}`.same(),
  say`${gains} ${granted}`.is((gain) => ({ gain })),
  say`lose<s> all ${subtypeFamily} types and abilities`.is((remove_all) => ({
    subtypes: { remove_all },
    lose: 'all_abilities',
  })),
  words('lose<s> all abilities', { lose: 'all_abilities' }),
  say`lose<s> ${list(keywordName)}`.is((lose) => ({ lose })),
  say`${becomes} a copy of ${aside(object)}`.is((copy) => ({ copy })),
  say`<is|are|be> controlled by ${aside(object)}`.is((controller) => ({ controller })),
  say`<has|have> ${its} power and toughness switched`.is(() => ({ switch: true })),
  words("can't attack or block", { rules: [{ rule: 'cant_attack' }, { rule: 'cant_block' }] }),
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
  const { copy, controller, power, toughness, lose, gain, base, rules = [] } = change;
  const isEmptied = (piece: Modification): boolean => !piece.colors && contains(piece, (node) => sameValue(node, []));
  const sets = listPieces(change, 'set');
  const set = merge(sets.filter((piece) => !isEmptied(piece))) ?? {};
  const add = merge(listPieces(change, 'add')) ?? {};
  const bearer = [set, add].find(({ types, subtypes }) => types ?? subtypes);
  const withBase = (piece: Modification): Modification => (piece === bearer ? { ...piece, base } : piece);
  const family: Modification = { subtypes: change.subtypes?.remove_all && { remove_all: change.subtypes.remove_all } };
  const pieces: Modification[] = [
    { copy },
    { controller },
    { power, toughness },
    ...sets.filter(isEmptied),
    withBase(set),
    ...listPieces(change, 'remove'),
    ...(lose === 'all_abilities' ? [{ ...family, lose }] : [family, { lose }]),
    { gain },
    withBase(add),
    { base: bearer ? undefined : base },
    { switch: change.switch },
    ...rulePieces(rules),
  ];
  return pieces.map((piece) => without(piece)).filter((piece) => Object.keys(piece).length > 0);
}

function combine(_: string, a: unknown, b: unknown): unknown {
  if (Array.isArray(a) && Array.isArray(b)) return [...a, ...b];
  const areListChanges = isFields(a) && isFields(b) && ['set', 'add', 'remove', 'remove_all'].some((key) => key in a);
  return areListChanges ? merge([a, b]) : undefined;
}

export const predicates: Phrase<Modification> = convert<readonly Modification[], Modification>(list(predicate), {
  read: (pieces) => merge(pieces, combine),
  print: piecesOf,
});

export interface Changed {
  readonly subject: Subject;
  readonly change: Modification;
}

export function isOnlyRules(change: Modification): boolean {
  return sameValue(Object.keys(change), ['rules']);
}

const castable = hinted('point', hinted('from', within({ setting: 'casting' }, group)));
const playable = oneOf(
  prefer((subject) => contains(subject, (node) => node === 'land'), castable),
  hinted('point', hinted('from', group)),
);
const cards = prefer((ref, context) => describe({ ref }, context).plural, named);

const thoseCards = wording(['it', 'they'], ({ topic }) => Number(topic.plural));

const permission: Phrase<Changed> = oneOf<Changed>(
  say`you may cast spells from among ${cards} ${free}`.is((ref, free) => ({
    subject: { ref },
    change: { rules: [{ rule: 'may_cast', free }] },
  })),
  say`you may cast ${castable} ${free}`.is((subject, free) => ({
    subject,
    change: { rules: [{ rule: 'may_cast', free }] },
  })),
  say`you may play ${playable} ${free}`.is((subject, free) => ({
    subject,
    change: { rules: [{ rule: 'may_play', free }] },
  })),
  say`you may cast ${castable} as though ${thoseCards} had flash`.is((subject) => ({
    subject,
    change: { rules: [{ rule: 'instant_timing' }] },
  })),
);

/** Changes whose subject does not lead the sentence. */
const idiom: Phrase<Changed> = oneOf<Changed>(
  // With no duration, "you may cast it" would be an offer made during the resolution.
  prefer<Changed>((_, { lasting, floating }) => lasting || floating.until !== 'indefinitely', permission),
  say`all creatures able to block ${group} ${thisTurn} do so`.is((subject) => ({
    subject,
    change: { rules: [{ rule: 'must_be_blocked', by: 'all' }] },
  })),
  only(
    ({ lasting }) => lasting,
    say`${doer} control<s> ${group}`.is((controller, subject) => ({ subject, change: { controller } })),
  ),
  only(
    ({ lasting }) => !lasting,
    say`${doer} gain<s> control of ${object}`.is((controller, subject) => ({ subject, change: { controller } })),
  ),
  prefer<Changed>(
    ({ subject }) => typeof subject === 'string',
    say`${possessive} activated abilities can't be activated`.is((subject) => ({
      subject,
      change: { rules: [{ rule: 'cant_activate' }] },
    })),
  ),
);

function speaksOfEach({ change }: Changed): boolean {
  return contains(change, (node) => node === 'each' || node === 'assigns_toughness', ['gain']);
}

const lead = oneOf(
  prefer((_, { hints }) => hints.each === true, doer),
  doers,
);
const statement: Phrase<Changed> = say`${patient(lead)} ${hinted('point', predicates, () => false)}`.is(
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
