// What a player does: verb phrases, with the acting player left to the clause.
import type { Arrival, ChosenValue, Effect, EffectOf, ManaProduction } from '../../language/ability.ts';
import type { Amount, Subject } from '../../language/axes.ts';
import { defaulting, oneOf, only, optional, prefer, table } from '../kit/choice.ts';
import { list, oneOrMore, or } from '../kit/list.ts';
import type { Phrase, Wording } from '../kit/phrase.ts';
import { after, hinted, lands, within } from '../kit/scope.ts';
import { say, wording, words } from '../kit/template.ts';
import { aside, embedded, its, plural, relative, singular } from './agreement.ts';
import { halfLife, type Measure, measured, numeral } from './amount.ts';
import { quoted, token } from './body.ts';
import { arrival, COUNTERS, posture } from './destination.ts';
import { duration } from './duration.ts';
import { noun, object, possessive } from './forward.ts';
import { counterKind, mana } from './lexicon.ts';
import { movement } from './movement.ts';
import { picked } from './picking.ts';
import { free } from './rule.ts';
import { patient, recipient } from './subject.ts';

const LIFE: Measure = { figures: 'digits', forEach: true, equal: '' };
const CARDS: Measure = { figures: 'words', forEach: true, equal: '' };
const TOKENS: Measure = { figures: 'words', forEach: true };

const amountOf = (measure: Measure, text: string): Phrase<{ readonly amount: Amount }> =>
  measured(measure, words(text, {}), (amount, said) => ({ ...said, amount }));

const life = oneOf(
  say`${halfLife}`.is((amount) => ({ amount })),
  amountOf(LIFE, 'life'),
);
const cards = amountOf(CARDS, 'card(s)');

const lifeAndCards: Phrase<Effect> = oneOf<Effect>(
  say`gain<s> ${life}`.is((said) => ({ do: 'gain_life', ...said })),
  only(
    ({ link }) => link === 'payment',
    say`pay<s> ${life}`.is((said) => ({ do: 'lose_life', ...said })),
  ),
  say`lose<s> ${life}`.is((said) => ({ do: 'lose_life', ...said })),
  say`draw<s> ${cards}`.is((said) => ({ do: 'draw', ...said })),
  say`mill<s> ${cards}`.is((said) => ({ do: 'mill', ...said })),
  say`<scries|scry> ${numeral}`.is((amount) => ({ do: 'scry', amount })),
  say`surveil<s> ${numeral}`.is((amount) => ({ do: 'surveil', amount })),
);

const shuffledLibrary: Wording = wording(['', 'your library', 'their library'], ({ link, actor }) => {
  if (link === 'then') return 0;
  return actor === 'you' ? 1 : 2;
});

const emblem = quoted(() => 'emblem');

const gameAction: Phrase<Effect> = oneOf<Effect>(
  say`shuffle<s> ${shuffledLibrary}`.is(() => ({ do: 'shuffle' })),
  words('take<s> an extra turn after this one', { do: 'extra_turn' }),
  words('win<s> the game', { do: 'win' }),
  words('lose<s> the game', { do: 'lose' }),
  say`get<s> an emblem with ${list(emblem)}`.is((abilities) => ({ do: 'emblem', abilities })),
  say`pay<s> ${mana}`.is((mana) => ({ do: 'pay', mana })),
);

const thing: Phrase<Subject> = patient(object);
const pointedAt: Phrase<Subject> = hinted('point', thing);
const fromZone: Phrase<Subject> = hinted('from', thing);

// The acting player chooses unless the subject says otherwise, and Oracle says so aloud for any player but you.
const sacrificed: Phrase<Subject> = oneOf<Subject>(
  only(
    ({ actor }) => actor !== 'you',
    prefer<Subject>(
      (subject) => typeof subject === 'object' && 'choose' in subject && !subject.by,
      say`${thing} of their choice`.same(),
    ),
  ),
  thing,
);

/** "Discard this card" works from the hand (CR 113.6j). */
export const discardedSelf: Phrase<Subject> = say`this card ${lands('zone', 'hand')}`.is(() => 'this');
const discarded = oneOf(discardedSelf, within({ setting: 'hand' }, hinted('from', pointedAt)));
const newTargets = optional(say`. [you|they] may choose new targets for the [copy|copies]`.is(() => true));

const onObjects: Phrase<Effect> = oneOf<Effect>(
  say`sacrifice<s> ${sacrificed}`.is((subject) => ({ do: 'sacrifice', subject })),
  say`discard<s> ${discarded}`.is((subject) => ({ do: 'discard', subject })),
  say`destroy<s> ${thing}`.is((subject) => ({ do: 'destroy', subject })),
  say`counter<s> ${pointedAt}`.is((subject) => ({ do: 'counter', subject })),
  say`tap<s> ${pointedAt}`.is((subject) => ({ do: 'tap', subject })),
  say`untap<s> ${pointedAt}`.is((subject) => ({ do: 'untap', subject })),
  say`transform<s> ${thing}`.is((subject) => ({ do: 'transform', subject })),
  say`reveal<s> ${fromZone}`.is((subject) => ({ do: 'reveal', subject })),
  say`look<s> at ${thing}`.is((subject) => ({ do: 'look', subject })),
  say`attach<es> ${thing} to ${embedded(object)}`.is((subject, to) => ({ do: 'attach', subject, to })),
  say`exchange<s> control of ${object} ${optional(say`and ${object}`.same())}`.is((subject, other) => ({
    do: 'exchange_control',
    subject,
    with: other,
  })),
  say`<copies|copy> ${pointedAt} ${newTargets}`.is((subject, new_targets) => ({ do: 'copy', subject, new_targets })),
  say`cast<s> ${hinted('from', pointedAt)} ${free}`.is((subject, free) => ({ do: 'cast', subject, free })),
  say`play<s> ${hinted('from', pointedAt)} ${free}`.is((subject, free) => ({ do: 'play', subject, free })),
  say`switch<es> ${possessive} power and toughness ${duration}`.is((subject, until) => ({
    do: 'modify',
    subject,
    change: { switch: true },
    until,
  })),
  only(
    ({ doer }) => doer.subject === 'you',
    say`gain control of ${thing} ${duration}`.is((subject, until) => ({
      do: 'modify',
      subject,
      change: { controller: 'you' },
      until,
    })),
  ),
);

const placed = say`${counterKind} counter(s) on ${recipient}`.is((counter, subject) => ({ counter, subject }));
const shared = say`${counterKind} counter(s) among ${object}`.is((counter, subject) => ({ counter, subject }));
const removed = say`${optional(counterKind)} counter(s) from ${recipient}`.is((counter, subject) => ({
  counter,
  subject,
}));

const counters: Phrase<Effect> = oneOf<Effect>(
  say`put<s> ${measured(COUNTERS, placed, (amount, said) => ({ ...said, amount }))}`.is((said) => ({
    do: 'put_counters',
    ...said,
  })),
  say`distribute<s> ${measured(COUNTERS, shared, (amount, said) => ({ ...said, amount }))}`.is((said) => ({
    do: 'put_counters',
    ...said,
    divided: true,
  })),
  say`remove<s> all ${plural(removed)}`.is((said) => ({ do: 'remove_counters', ...said, amount: 'all' })),
  say`remove<s> ${measured(COUNTERS, removed, (amount, said) => ({ ...said, amount }))}`.is((said) => ({
    do: 'remove_counters',
    ...said,
  })),
);

const card = within({ setting: 'cards' }, noun);

const chosenValue: Phrase<ChosenValue> = oneOf<ChosenValue>(
  table({ color: 'color', creature_type: 'creature type' }),
  say`${singular(card)} name`.is((name) => ({ name })),
);

// The clause names every effect, so a search's `as` is only a stand-in here.
const search: Phrase<Effect> = defaulting<Effect>(
  say`search<es> ${its} library for ${picked(card, (count, filter) => ({ for: filter, count }))}`.is((said) => ({
    do: 'search',
    ...said,
    as: '',
  })),
  () => ({ as: '' }),
);

const choosing: Phrase<Effect> = oneOf<Effect>(
  search,
  say`choose<s> a ${chosenValue}`.is((value) => ({ do: 'choose', value })),
  say`choose<s> ${fromZone}`.is((subject) => ({ do: 'choose', subject })),
);

type Creation = Pick<EffectOf<'create'>, 'token' | 'enters'>;

/** So that "it" and "them" in the arrival agree with the tokens. */
function asTopic<T>(phrase: Phrase<T>): Phrase<T> {
  return after(phrase, (context) => ({ ...context, topic: { ...context.topic, plural: context.plural } }));
}

const entering: Phrase<Arrival> = relative(
  oneOf<Arrival>(say`that <is|are> ${posture}`.same(), say`that enter<s> ${arrival}`.same()),
);
const copies = asTopic(relative(say`token(s) that <is a copy|are copies> of ${aside(object)}`.same()));

const created: Phrase<Creation> = oneOf<Creation>(
  say`tapped ${token}`.is((token) => ({ token, enters: { tapped: true } })),
  say`${asTopic(token)} ${optional(entering)}`.is((token, enters) => ({ token, enters })),
  say`${copies}`.is((copy) => ({ enters: { copy } })),
  say`${copies} and ${entering}`.is((copy, enters) => ({ enters: { ...enters, copy } })),
);

type Mana = Pick<ManaProduction, 'mana' | 'amount'>;

const anyMana: Phrase<Mana['mana']> = oneOf<Mana['mana']>(
  prefer((_, context) => !context.plural, words('mana of any color', 'any_color')),
  words('mana of any one color', 'any_color'),
  words('mana in any combination of colors', 'any_combination'),
);
const symbols = prefer((said) => !`${said}`.startsWith('any'), oneOrMore(list(mana, or)));

const produced: Phrase<Mana> = oneOf<Mana>(
  measured({ figures: 'words', one: 'one', forEach: true }, anyMana, (amount, mana) => ({ mana, amount })),
  measured({ figures: 'words', one: '', forEach: true, equal: 'an amount of' }, symbols, (amount, mana) => ({
    mana,
    amount,
  })),
);
const restriction = optional(say`. spend this mana only to cast ${plural(noun)}`.same());

const making: Phrase<Effect> = defaulting<Effect>(
  oneOf<Effect>(
    say`create<s> ${measured(TOKENS, created, (amount, said) => ({ ...said, amount }))}`.is((said) => ({
      do: 'create',
      ...said,
    })),
    say`add<s> ${produced} ${restriction}`.is((said, only_for) => ({ do: 'add_mana', ...said, only_for })),
  ),
  () => ({ amount: 1 }),
);

export const action: Phrase<Effect> = oneOf(lifeAndCards, gameAction, movement, onObjects, counters, choosing, making);
