// What a player does: verb phrases, with the acting player left to the clause.

import type { ChosenValue, Cost, Destination, Effect } from '../../../language/ability.ts';
import type { Amount, Subject } from '../../../language/axes.ts';
import { describe } from '../../discourse.ts';
import {
  convert,
  defaulting,
  followedBy,
  nothing,
  oneOf,
  only,
  optional,
  prefer,
  provided,
  readAs,
  table,
  unprinted,
} from '../../kit/choice.ts';
import { without } from '../../kit/data.ts';
import { list, or, several } from '../../kit/list.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { after, hinted, lands, within } from '../../kit/scope.ts';
import { say, silent, wording, words } from '../../kit/template.ts';
import { halfLife, type Measure, measured, numeral } from '../amounts/amount.ts';
import { quoted } from '../changes/body.ts';
import { doubling } from '../changes/doubling.ts';
import { duration } from '../changes/duration.ts';
import { free } from '../changes/rule.ts';
import { isClass } from '../events/event-role.ts';
import { choice, library, oneOfPool, picked, theirOwn } from '../nouns/picking.ts';
import { topical } from '../nouns/selection.ts';
import { patient } from '../nouns/subject.ts';
import { embedded, singular } from '../words/agreement.ts';
import { noun, object, possessive, price, value } from '../words/forward.ts';
import { cardType, mana } from '../words/lexicon.ts';
import { apartFrom, remember, self } from '../words/mention.ts';
import { eitherAction } from './alternative.ts';
import { counters } from './counters.ts';
import { creation } from './creation.ts';
import { keywordAction } from './keyword-action.ts';
import type { Moved } from './movement.ts';
import { movement, moving } from './movement.ts';
import { manaPayment, production } from './production.ts';
import { times } from './repetition.ts';

const LIFE: Measure = { figures: 'digits', forEach: true, equal: '' };
const CARDS: Measure = { figures: 'words', forEach: true, equal: '' };

const amountOf = (measure: Measure, text: string): Phrase<{ readonly amount: Amount }> =>
  measured(measure, words(text, {}), (amount, said) => ({ ...said, amount }));

const life = oneOf(
  say`${halfLife}`.is((amount) => ({ amount })),
  amountOf(LIFE, 'life'),
);
const cards = amountOf(CARDS, 'card(s)');

const moreCards = unprinted(amountOf(CARDS, '[additional|more] card(s)'));

const lifeAndCards: Phrase<Effect> = oneOf<Effect>(
  say`gain<s> ${life}`.is((said) => ({ do: 'gain_life', ...said })),
  only(
    ({ link }) => link === 'payment',
    say`pay<s> ${life}`.is((said) => ({ do: 'lose_life', ...said })),
  ),
  say`lose<s> ${life}`.is((said) => ({ do: 'lose_life', ...said })),
  say`draw<s> ${oneOf(cards, moreCards)}`.is((said) => ({ do: 'draw', ...said })),
  say`mill<s> ${cards}`.is((said) => ({ do: 'mill', ...said })),
  say`<has|have> ${theirOwn} life total become ${value}`.is((amount) => ({ do: 'set_life', amount })),
  say`<scries|scry> ${numeral}`.is((amount) => ({ do: 'scry', amount })),
  say`surveil<s> ${numeral}`.is((amount) => ({ do: 'surveil', amount })),
);

const shuffledLibrary: Wording = silent(
  oneOf(
    prefer((_, { link }) => link === 'then', nothing),
    say`${theirOwn} library`.is(() => undefined),
  ),
);

const emblem = quoted(() => 'emblem');

const gameAction: Phrase<Effect> = oneOf<Effect>(
  say`shuffle<s> ${shuffledLibrary}`.is(() => ({ do: 'shuffle' })),
  words('take<s> an extra turn after this one', { do: 'extra_turn' }),
  words('become<s> the monarch', { do: 'become_monarch' }),
  words('learn<s>', { do: 'learn' }),
  words('win<s> the game', { do: 'win_game' }),
  words('lose<s> the game', { do: 'lose_game' }),
  say`get<s> an emblem with ${list(emblem)}`.is((abilities) => ({ do: 'emblem', abilities })),
  words('end<s> the turn', { do: 'end_turn' }),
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
export const discardedSelf: Phrase<Subject> = after(
  topical(
    oneOf<Subject>(
      say`this card ${lands('zone', 'hand')}`.is(() => 'this'),
      unprinted(say`${self} ${lands('zone', 'hand')}`.is(() => 'this')),
    ),
  ),
  remember,
);
const wholeHand = readAs(
  say`[all the cards in|] ${theirOwn} hand`.is(() => null),
  (_, { actor }): Subject => ({
    class: { type: 'any', zone: 'hand', owner: isClass(actor) ? 'each' : actor },
  }),
);
const discarded = oneOf(discardedSelf, wholeHand, within({ setting: 'hand' }, hinted('from', pointedAt)));
const newTargets = optional(
  say`[. you|. they|and|and you] may choose [new targets|a new target] for [the|that] [copy|copies]`.is(() => true),
);

const destroyed = wording(
  [
    ...['it', 'they', 'that creature', 'those creatures'],
    ...['a creature', 'creatures', 'artifacts'].map((noun) => `${noun} destroyed this way`),
  ],
  ({ topic }) => Number(topic.plural),
);
const outright = optional(say`. ${destroyed} can't be regenerated`.is(() => true));

const spellItself = topical(words('it', 'event_subject'));
const destination = convert<Moved, Destination>(within({}, moving(spellItself), 'topic'), {
  read: (moved) => (moved.enters ? undefined : without(moved, 'subject')),
  print: (where) => ({ ...where, subject: 'event_subject' }),
});
const elsewhere = optional(
  say`. if that spell is countered this way, ${destination} instead of [putting it into its owner's|into that player's] graveyard`.same(),
);

const cost: Phrase<Cost> = oneOf<Cost>(
  say`${mana}`.is((mana) => ({ mana })),
  say`“ ${within({}, price, 'link', 'doer', 'infinitive', 'mood', 'topic')} ”`.same(),
);
const paying = optional(say`by paying ${cost} rather than [paying|] its mana cost`.same());
// "Cast creature spells from your graveyard" does not speak of spells that are on the stack already.
const cardsPointedAt = provided(
  (subject, context) => !isClass(subject) || describe(subject, context).zone !== 'stack',
  pointedAt,
);
const played = oneOf(hinted('from', cardsPointedAt), unprinted(within({ setting: 'casting' }, choice)));

const onSpells: Phrase<Effect> = oneOf<Effect>(
  say`<copies|copy> ${pointedAt} ${times} ${newTargets}`.is((subject, amount, new_targets) => ({
    do: 'copy',
    subject,
    amount,
    new_targets,
  })),
  say`choose<s> new targets for ${thing}`.is((subject) => ({ do: 'retarget', subject })),
  say`change<s> the target of ${thing}`.is((subject) => ({ do: 'retarget', subject, must_change: true })),
  say`cast<s> ${played} ${free} ${paying}`.is((subject, free, paying) => ({ do: 'cast', subject, free, paying })),
  say`play<s> ${played} ${free} ${paying}`.is((subject, free, paying) => ({ do: 'play', subject, free, paying })),
);

const onObjects: Phrase<Effect> = oneOf<Effect>(
  say`sacrifice<s> ${sacrificed}`.is((subject) => ({ do: 'sacrifice', subject })),
  say`discard<s> ${discarded}`.is((subject) => ({ do: 'discard', subject })),
  say`destroy<s> ${thing} ${outright}`.is((subject, no_regeneration) => ({ do: 'destroy', subject, no_regeneration })),
  say`turn<s> ${thing} face up`.is((subject) => ({ do: 'turn_up', subject })),
  say`counter<s> ${pointedAt} ${elsewhere}`.is((subject, into) => ({ do: 'counter', subject, into })),
  say`tap<s> ${pointedAt}`.is((subject) => ({ do: 'tap', subject })),
  say`untap<s> ${pointedAt}`.is((subject) => ({ do: 'untap', subject })),
  say`transform<s> ${thing}`.is((subject) => ({ do: 'transform', subject })),
  say`reveal<s> ${fromZone}`.is((subject) => ({ do: 'reveal', subject })),
  say`look<s> at ${thing}`.is((subject) => ({ do: 'look', subject })),
  say`attach<es> ${thing} to ${apartFrom('topic', embedded(object))}`.is((subject, to) => ({
    do: 'attach',
    subject,
    to,
  })),
  say`exchange<s> control of ${object} ${optional(say`and ${object}`.same())}`.is((subject, other) => ({
    do: 'exchange_control',
    subject,
    with: other,
  })),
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

const card = within({ setting: 'cards' }, noun);

const chosenValue: Phrase<ChosenValue> = oneOf<ChosenValue>(
  table({ color: 'color', creature_type: 'creature type' }),
  say`card type from among ${singular(list(cardType))}`.is((card_type) => ({ card_type })),
  say`${singular(card)} name`.is((name) => ({ name })),
);

// The clause names every effect, so a search's `as` is only a stand-in here.
const search: Phrase<Effect> = defaulting<Effect>(
  say`search<es> ${library} for ${picked(card, (count, filter) => ({ for: filter, count }))}`.is((of, said) => ({
    do: 'search',
    of,
    ...said,
    as: '',
  })),
  () => ({ as: '' }),
);

const choosing: Phrase<Effect> = oneOf<Effect>(
  search,
  followedBy('.', unprinted(say`choose<s> ${oneOfPool}`.is((subject) => ({ do: 'choose', subject })))),
  say`choose<s> ${singular(several(cardType, or))}`.is((card_type) => ({ do: 'choose', value: { card_type } })),
  say`may reveal a ${singular(card)} [you|they] own from outside the game and put it into ${theirOwn} hand`.is(
    (filter) => ({
      do: 'wish',
      for: filter,
    }),
  ),
  say`choose<s> [a|any] ${chosenValue}`.is((value) => ({ do: 'choose', value })),
  say`choose<s> ${fromZone}`.is((subject) => ({ do: 'choose', subject })),
);

export const action: Phrase<Effect> = oneOf(
  ...[lifeAndCards, gameAction, manaPayment, movement, onObjects, onSpells, counters, doubling],
  ...[choosing, creation, production, keywordAction, eitherAction],
);
