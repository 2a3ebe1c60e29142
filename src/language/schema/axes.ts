// How much, which, who and what happens. They refer to each other, so they share a file.
import {
  type Amount,
  type Bound,
  type CharacteristicFilter,
  type ChoiceSubject,
  type Condition,
  type CountedAmount,
  type DerivedAmount,
  DISTINCTIONS,
  type Filter,
  HISTORIES,
  NAMED_SUBJECTS,
  type Quantity,
  type Selection,
  type Subject,
  type TargetSubject,
  TRAITS,
} from '../axes.ts';
import type { EventPattern } from '../event.ts';
import { EVENT_KINDS } from '../event.ts';
import { CARD_TYPES, COLORS, DESIGNATIONS, PAYMENTS, STEPS, TITLES, ZONES } from '../vocabulary.ts';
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
import { byKey, byKind, byTag, forms, oneOrMore } from './forms.ts';
import {
  cardName,
  cardType,
  color,
  counterKind,
  identifier,
  keywordName,
  manaText,
  OTHER_ZONES,
  subtype,
  supertype,
} from './words.ts';

/** The member of a union that has this key. */
export type Having<U, K extends string> = Extract<U, Readonly<Record<K, unknown>>>;

const AMOUNT_EXAMPLE = '2, { "per": { "type": "creature" } } or { "of": "x" }.';

export const amount: Schema<Amount> = named('Amount', 'How much: fixed, per object, or derived.', () =>
  byKind('an amount', { number: integer(), object: byKey('an amount', AMOUNT_EXAMPLE, amountForms) }),
);

const times = optional(integer(), 'Multiplies it. Default 1.');

const countedAmount: Schema<CountedAmount> = named('CountedAmount', 'So much for each object that matches.', () =>
  closed<CountedAmount>({
    per: filter,
    distinct: optional(word(DISTINCTIONS), 'Counts the different values of this among them.'),
    times,
  }),
);

const derivedAmount: Schema<DerivedAmount> = named('DerivedAmount', 'A number that is read from the game.', () => {
  const ofPlayers = { subject, times };
  const ofObjects = {
    subject,
    take: optional(word(['greatest', 'least']), 'Default: their sum.'),
    signed: flag('A negative number stands.'),
    times,
  };
  return byTag<DerivedAmount, 'of'>('a derived amount', 'of', {
    x: ['The value of X.', { times }],
    event: ['The amount of the event that triggered this or is being replaced: "that much".', { times }],
    life: ["A player's life total.", ofPlayers],
    starting_life: ["A player's starting life total.", ofPlayers],
    life_gained: ['Life gained this turn.', ofPlayers],
    life_lost: ['Life lost this turn.', ofPlayers],
    cards_drawn: ['Cards drawn this turn.', ofPlayers],
    spells_cast: ['Spells cast this turn.', ofPlayers],
    spells_cast_last_turn: ['Spells cast during the turn before this one.', ofPlayers],
    life_lost_last_turn: ['Life lost during the turn before this one.', ofPlayers],
    times_paid: ['How many times that cost was paid for it.', { paid: word(PAYMENTS), subject, times }],
    most_alike: ['The greatest number of these that share a trait.', { trait: word(TRAITS), subject, times }],
    turns_begun: ['How many turns the player has begun.', ofPlayers],
    mana_spent: ['How much mana was spent to cast it.', ofObjects],
    colors_spent: ['How many colours of mana were spent to cast it.', ofObjects],
    power: ["An object's power.", ofObjects],
    toughness: ["An object's toughness.", ofObjects],
    mana_value: ["An object's mana value.", ofObjects],
    colors: ['How many colours an object is.', ofObjects],
    counters: ['How many counters it has.', { counter: optional(counterKind, 'Default: every kind.'), subject, times }],
    members: ['How many players and objects it is.', { subject, times }],
    happened: [
      'How many such events there have been this turn.',
      {
        event: eventPattern,
        total: flag('Their amounts, added up.'),
        before: optional(subject, 'Only those before this spell was cast.'),
        times,
      },
    ],
    resolutions: ['How many times this ability has resolved this turn, this time included.', { times }],
    devotion: ['Your devotion to these colours.', { colors: list(color), times }],
    excess_damage: ["The part of an earlier effect's damage that was more than lethal.", { ref: identifier, times }],
    this_way: [
      'What an earlier effect or cost did: its objects, life or damage.',
      {
        ref: identifier,
        matches: optional(filter, 'Counts only these.'),
        or_diverted: flag('Also counts what a replacement moved somewhere else.'),
        times,
      },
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
  color: optional(word([...COLORS, 'colorless', 'monocolored', 'multicolored', 'chosen'])),
  keyword: optional(keywordName),
  power: optional(bound),
  toughness: optional(bound),
  mana_value: optional(bound),
  cost: optional(manaText, 'Exactly this mana cost.'),
  chosen_card_type: flag('It has the card type that was chosen.'),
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
    counter: optional(counterKind, 'Has at least one counter of this kind, or of "any".'),
    token: optional(truth),
    tapped: optional(truth),
    attacking: optional(
      forms([truth, subject], (value) => (typeof value === 'boolean' ? truth : subject)),
      'With a subject: it is attacking one of these.',
    ),
    blocking: optional(truth),
    attachment: optional(filter, 'Something that matches is attached to it.'),
    attached_to: optional(subject, 'It is attached to one of these.'),
    blocked: optional(truth, 'It is a blocked attacker, or an unblocked one.'),
    blocking_or_blocked_by: optional(subject, 'It blocks, or is blocked by, one of these.'),
    face_down: optional(truth),
    commander: flag('It is a commander.'),
    history: optional(word(HISTORIES)),
    designation: optional(word(DESIGNATIONS)),
    underwent: optional(eventPattern, 'It was the subject of such an event this turn.'),
    paid: optional(word(PAYMENTS), 'That cost was paid to cast it.'),
    shares: optional(closed<NonNullable<Filter['shares']>>({ trait: word(TRAITS), with: subject })),
    is: optional(subject, 'It is one of these.'),
    except_this: flag('"Other", "another".'),
    not: optional(oneOrMore(filter), 'Matches none of these.'),
    any_of: optional(list(filter), 'Matches at least one of these.'),
    zone: optional(word([...OTHER_ZONES, 'anywhere']), 'Default: the battlefield.'),
    ability: optional(word(['activated', 'triggered', 'any']), 'On the stack: abilities, in place of spells.'),
    exiled_with_this: flag('In exile: put there by an ability of this object.'),
    single_target: flag('A spell or ability with exactly one target.'),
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
      other: flag('None of the targets of the groups before it.'),
      alike: optional(word(TRAITS), 'They all share this.'),
      unlike: optional(word(TRAITS), 'No two of them share this.'),
    }),
    class: closed<Having<Subject, 'class'>>({ class: described(selection, 'Everything that matches.') }),
    choose: closed<ChoiceSubject>({
      choose: described(selection, 'Picked as the effect happens or the cost is paid.'),
      count: optional(quantity, 'Default 1.'),
      by: optional(subjectOr('random'), 'Default: the acting player.'),
      total_power: optional(integer(1), 'In a cost: their total power is at least this.'),
    }),
    top: closed<Having<Subject, 'top'>>({
      top: described(top, 'The top cards of a library.'),
      of: optional(subject, "Whose library. Default: the acting player's."),
    }),
    ref: closed<Having<Subject, 'ref'>>({ ref: described(identifier, 'An earlier target, or an earlier "as".') }),
    rest: closed<Having<Subject, 'rest'>>({ rest: described(identifier, 'Those of an "as" that nothing has moved.') }),
    those: closed<Having<Subject, 'those'>>({ those: subject, if: described(condition, 'Of each, as "each".') }),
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
    title: closed<Having<Condition, 'title'>>({ title: word(TITLES), who: subject }),
    step: closed<Having<Condition, 'step'>>({ step: oneOrMore(word(STEPS)) }),
    not: closed<Having<Condition, 'not'>>({ not: condition }),
    all_of: closed<Having<Condition, 'all_of'>>({ all_of: list(condition) }),
    any_of: closed<Having<Condition, 'any_of'>>({ any_of: list(condition) }),
  }),
);

export const eventPattern: Schema<EventPattern> = named('EventPattern', 'An event. An absent role is anything.', () =>
  closed<EventPattern>({
    event: word(EVENT_KINDS),
    subject: optional(subject, 'What it happens to.'),
    player: optional(subjectOr('opponent'), 'Who does it.'),
    source: optional(subject, 'What causes it. Its filters need no zone.'),
    source_controller: optional(word(['you', 'opponent']), 'Who controls the source.'),
    from: optional(word(ZONES)),
    to: optional(word(ZONES)),
    combat: optional(truth, 'For "damage".'),
    mana_ability: optional(truth, 'For "activate".'),
    counter: optional(counterKind, 'For "put_counters" and "remove_counters".'),
    token: optional(filter, 'For "create".'),
    step: optional(word(STEPS), 'For "step".'),
    one_or_more: flag('Triggers once for all that happen together.'),
    designation: optional(word(DESIGNATIONS), 'For "designate".'),
    reaches: optional(integer(1), 'For "put_counters": there were fewer, and now are at least this many.'),
    by_effect: flag('An effect does it, and not a cost, damage or a rule.'),
    nth: optional(integer(1), 'Only that one of the turn.'),
    while: optional(condition, 'Holds as it happens.'),
  }),
);
