// How much, which and who. The three refer to each other, so they share a file.
import {
  type Amount,
  type Bound,
  type CharacteristicFilter,
  type ChoiceSubject,
  type Condition,
  type CountedAmount,
  type DerivedAmount,
  type Filter,
  HISTORIES,
  NAMED_SUBJECTS,
  type Quantity,
  type Selection,
  type Subject,
  type TargetSubject,
} from '../axes.ts';
import { CARD_TYPES, COLORS } from '../vocabulary.ts';
import {
  closed,
  described,
  type Fields,
  flag,
  integer,
  list,
  named,
  optional,
  type Schema,
  truth,
  word,
} from './builders.ts';
import { byKey, byKind, byTag, oneOrMore } from './forms.ts';
import { cardName, cardType, counterKind, identifier, keywordName, OTHER_ZONES, subtype, supertype } from './words.ts';

/** The member of a union that has this key. */
export type Having<U, K extends string> = Extract<U, Readonly<Record<K, unknown>>>;

const AMOUNT_EXAMPLE = '2, { "per": { "type": "creature" } } or { "of": "x" }.';

export const amount: Schema<Amount> = named('Amount', 'How much: fixed, per object, or derived.', () =>
  byKind('an amount', { number: integer(), object: byKey('an amount', AMOUNT_EXAMPLE, amountForms) }),
);

const times = optional(integer(), 'Multiplies it. Default 1.');

const countedAmount: Schema<CountedAmount> = named('CountedAmount', 'So much for each object that matches.', () =>
  closed<CountedAmount>({ per: filter, distinct: optional(word(['name']), 'Counts each name once.'), times }),
);

const derivedAmount: Schema<DerivedAmount> = named('DerivedAmount', 'A number that is read from the game.', () => {
  const ofPlayers = { subject, times };
  const ofObjects = { subject, take: optional(word(['greatest', 'least']), 'Default: their sum.'), times };
  return byTag<DerivedAmount, 'of'>('a derived amount', 'of', {
    x: ['The value of X.', { times }],
    event: ['The amount of the event that triggered this or is being replaced: "that much".', { times }],
    life: ["A player's life total.", ofPlayers],
    life_gained: ['Life gained this turn.', ofPlayers],
    life_lost: ['Life lost this turn.', ofPlayers],
    cards_drawn: ['Cards drawn this turn.', ofPlayers],
    spells_cast: ['Spells cast this turn.', ofPlayers],
    power: ["An object's power.", ofObjects],
    toughness: ["An object's toughness.", ofObjects],
    mana_value: ["An object's mana value.", ofObjects],
    counters: ['How many counters of one kind it has.', { counter: counterKind, subject, times }],
    this_way: [
      'What an earlier effect or cost did: its objects, life or damage.',
      { ref: identifier, matching: optional(filter, 'Counts only these.'), times },
    ],
    half: ['Half of another amount.', { amount, round: word(['up', 'down']), times }],
    sum: ['Several amounts added up.', { amounts: list(amount), times }],
  });
});

const amountForms = { per: countedAmount, of: derivedAmount };

const bound: Schema<Bound> = named('Bound', 'A test of a number. Every part must hold.', () =>
  closed<Bound>({
    min: optional(amount, 'At least.'),
    max: optional(amount, 'At most.'),
    equals: optional(amount, 'Exactly.'),
    above: optional(amount, 'More than.'),
    below: optional(amount, 'Less than.'),
  }),
);

export const quantity: Schema<Quantity> = named('Quantity', 'How many: an amount, "any" or "up_to".', () =>
  byKind('a quantity', {
    number: integer(),
    string: word(['any']),
    object: byKey('a quantity', '2, "any" or { "up_to": 2 }.', {
      up_to: closed<Having<Quantity, 'up_to'>>({ up_to: amount, at_least: optional(integer(0), 'Default 0.') }),
      ...amountForms,
    }),
  }),
);

const characteristicFields: Fields<CharacteristicFilter> = {
  type: optional(
    byKind('a card type', { string: word([...CARD_TYPES, 'permanent', 'any']), list: list(cardType) }),
    'Never implied. A list means all of them; "any" is any card or spell.',
  ),
  supertype: optional(supertype),
  subtype: optional(oneOrMore(subtype), 'A list means all of them. May be "chosen".'),
  color: optional(word([...COLORS, 'colorless', 'multicolored', 'chosen'])),
  keyword: optional(keywordName),
  power: optional(bound),
  toughness: optional(bound),
  mana_value: optional(bound),
  name: optional(cardName, 'A card name, or "chosen".'),
};

export const characteristicFilter: Schema<CharacteristicFilter> = named(
  'CharacteristicFilter',
  'The half of the filter that holds in every zone.',
  () => closed<CharacteristicFilter>(characteristicFields),
);

export const filter: Schema<Filter> = named('Filter', 'Which objects. Every field must hold.', () =>
  closed<Filter>({
    ...characteristicFields,
    controller: optional(subjectOr('opponent')),
    owner: optional(subjectOr('opponent')),
    counter: optional(counterKind, 'Has at least one counter of this kind.'),
    token: optional(truth),
    tapped: optional(truth),
    attacking: optional(truth),
    blocking: optional(truth),
    attachment: optional(filter, 'Something that matches is attached to it.'),
    history: optional(word(HISTORIES)),
    except_this: flag('"Other", "another".'),
    not: optional(oneOrMore(filter), 'Matches none of these.'),
    any_of: optional(list(filter), 'Matches at least one of these.'),
    zone: optional(word(OTHER_ZONES), 'Default: the battlefield.'),
    among: optional(identifier, 'In place of a zone: what an earlier effect named with "as".'),
    targets: optional(subject, 'A spell that targets one of these.'),
  }),
);

const PLAYERS = ['you', 'opponent', 'player'] as const;

export const selection: Schema<Selection> = named('Selection', 'Players and objects. A list is a union.', () =>
  byKind('a selection', {
    string: word(['any', ...PLAYERS]),
    object: filter,
    list: list(byKind('players or a filter', { string: word(PLAYERS), object: filter })),
  }),
);

type SubjectForm = Exclude<Subject, string>;
type Top = Having<Subject, 'top'>['top'];

const top: Schema<Top> = byKind('a number of cards', {
  number: integer(),
  object: byKey('a number of cards', '3 or { "until": { "type": "land" } }.', {
    until: closed<Having<Top, 'until'>>({ until: described(filter, 'Down to the first card that matches.') }),
    all_but: closed<Having<Top, 'all_but'>>({ all_but: integer(0) }),
    ...amountForms,
  }),
});

const subjectForm: Schema<SubjectForm> = named('SubjectForm', 'Who or what.', () =>
  byKey('a subject', '"this", { "target": { "type": "creature" } } or { "class": "opponent" }.', {
    target: closed<TargetSubject>({
      target: described(selection, 'Declares a target group. Later mentions are { "ref": name }.'),
      count: optional(quantity, 'Default 1.'),
      as: optional(identifier, 'Default "target".'),
      for_each: optional(word(['player', 'opponent']), 'One group for each such player, who is "each".'),
    }),
    class: closed<Having<Subject, 'class'>>({ class: described(selection, 'Everything that matches.') }),
    choose: closed<ChoiceSubject>({
      choose: described(selection, 'Picked as the effect happens or the cost is paid.'),
      count: optional(quantity, 'Default 1.'),
      by: optional(subjectOr('random'), 'Default: the acting player.'),
    }),
    top: closed<Having<Subject, 'top'>>({
      top: described(top, 'The top cards of a library.'),
      of: optional(subject, "Whose library. Default: the acting player's."),
    }),
    ref: closed<Having<Subject, 'ref'>>({ ref: described(identifier, 'An earlier target, or an earlier "as".') }),
    rest: closed<Having<Subject, 'rest'>>({ rest: described(identifier, 'Those of an "as" that nothing has moved.') }),
    controller_of: closed<Having<Subject, 'controller_of'>>({ controller_of: subject }),
    owner_of: closed<Having<Subject, 'owner_of'>>({ owner_of: subject }),
  }),
);

export const subject: Schema<Subject> = named('Subject', 'Who or what.', () =>
  byKind('a subject', { string: word(NAMED_SUBJECTS), object: subjectForm }),
);

/** A subject, or one more word that this place allows. */
export function subjectOr<W extends string>(extra: W): Schema<W | Subject> {
  return byKind('a subject', { string: word([extra, ...NAMED_SUBJECTS]), object: subjectForm });
}

export const condition: Schema<Condition> = named('Condition', 'Something that is true or false.', () =>
  byKey('a condition', '{ "amount": { "per": { "type": "artifact" } }, "is": { "min": 1 } }.', {
    amount: closed<Having<Condition, 'amount'>>({ amount, is: bound }),
    subject: closed<Having<Condition, 'subject'>>({ subject, matches: filter }),
    turn: closed<Having<Condition, 'turn'>>({ turn: word(['you', 'opponent']) }),
    not: closed<Having<Condition, 'not'>>({ not: condition }),
    all: closed<Having<Condition, 'all'>>({ all: list(condition) }),
    any: closed<Having<Condition, 'any'>>({ any: list(condition) }),
  }),
);
