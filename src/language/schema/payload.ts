import { z } from 'zod';
import type { Ability, Arrival, Body, Destination, Duration, ListChange, Modification } from '../ability.ts';
import { COLORS } from '../vocabulary.ts';
import { amount, type Having, subject, subjectOr } from './axes.ts';
import { closed, type Fields, flag, integer, list, named, optional, type Schema, word } from './builders.ts';
import { byKey, byKind, forms } from './forms.ts';
import { rule } from './rule.ts';
import { cardName, cardType, color, counterKind, keywordName, subtype, supertype } from './words.ts';

export const duration: Schema<Duration> = named('Duration', 'How long it lasts. It is never implied.', () =>
  byKind('a duration', {
    string: word([
      'end_of_turn',
      'end_of_combat',
      'your_next_turn',
      'end_of_your_next_turn',
      'source_leaves',
      'source_changes_control',
      'source_untaps',
      'indefinitely',
    ]),
    object: byKey('a duration', '{ "next_untap_of": "you" }.', {
      next_untap_of: closed<Having<Duration, 'next_untap_of'>>({ next_untap_of: subject }),
      next_turn_of: closed<Having<Duration, 'next_turn_of'>>({ next_turn_of: subject }),
    }),
  }),
);

export const destinationFields: Fields<Destination> = {
  to: word(['library', 'hand', 'battlefield', 'graveyard', 'exile']),
  position: optional(word(['top', 'bottom', 'shuffled']), 'Where in a library.'),
  depth: optional(integer(2), 'With "top": 2 for second from the top.'),
  random_order: flag('They go into the library in a random order.'),
  reveal: flag('It is revealed on the way.'),
};

function listChangeFields<T>(member: Schema<T>): Fields<ListChange<T>> {
  return {
    set: optional(list(member, 0), 'In place of those it has.'),
    add: optional(list(member, 0), 'In addition to those it has.'),
    remove: optional(list(member, 0)),
  };
}

function listChange<T>(member: Schema<T>): Schema<ListChange<T> | undefined> {
  return optional(closed<ListChange<T>>(listChangeFields(member)));
}

export function modificationSchema(ability: Schema<Ability>): Schema<Modification> {
  return named('Modification', 'What changes.', () =>
    closed<Modification>({
      copy: optional(subject, 'It becomes a copy of this.'),
      controller: optional(subject, 'This player controls it.'),
      name: optional(cardName, 'Its name is this.'),
      no_cost: flag('It has no mana cost.'),
      supertypes: listChange(supertype),
      types: listChange(cardType),
      subtypes: optional(
        closed<NonNullable<Modification['subtypes']>>({
          ...listChangeFields(subtype),
          remove_all: optional(word(['land', 'creature']), 'It loses all subtypes of this family.'),
          add_all: optional(word(['creature']), 'It is every creature type.'),
        }),
      ),
      colors: listChange(word([...COLORS, 'chosen'])),
      lose: optional(
        byKind('what it loses', { string: word(['all_abilities']), list: list(keywordName, 0) }),
        'A list of keywords, or "all_abilities". Applied before "gain".',
      ),
      gain: optional(list(ability, 0), 'Keywords and written-out abilities alike.'),
      base: optional(
        closed<NonNullable<Modification['base']>>({ power: optional(amount), toughness: optional(amount) }),
        'Sets base power and toughness.',
      ),
      power: optional(amount, 'Added to its power.'),
      toughness: optional(amount, 'Added to its toughness.'),
      switch: flag('Switches its power and toughness.'),
      rules: optional(list(rule, 0), 'Restrictions, requirements and permissions.'),
    }),
  );
}

export function bodyFields(ability: Schema<Ability>): Fields<Body> {
  const printedNumber = optional(
    byKind('a number or "*"', { number: integer(), string: word(['*']) }),
    'A "*" needs a static ability with "defining".',
  );
  return {
    supertypes: optional(list(supertype, 0)),
    types: list(cardType),
    subtypes: optional(list(subtype, 0)),
    colors: optional(list(color, 0), "A token's colours, or a card's colour indicator."),
    power: printedNumber,
    toughness: printedNumber,
    loyalty: optional(integer(0)),
    abilities: optional(list(ability, 0), 'In printed order.'),
  };
}

const yes: Schema<true> = z.literal(true);

type ArrivalCounters = NonNullable<Arrival['counters']>[number];

export function arrivalSchema(ability: Schema<Ability>, modification: Schema<Modification>): Schema<Arrival> {
  return named('Arrival', 'How a permanent enters.', () =>
    closed<Arrival>({
      tapped: flag('It enters tapped.'),
      attacking: optional(
        forms([yes, subject], (value) => (typeof value === 'boolean' ? yes : subject)),
        'It enters attacking: that player, or what that creature attacks.',
      ),
      transformed: flag('It enters with its back face up.'),
      attached_to: optional(subject, 'It enters attached to this.'),
      controller: optional(subjectOr('owner'), 'Under whose control. Default: the acting player.'),
      counters: optional(list(closed<ArrivalCounters>({ counter: counterKind, amount }))),
      copy: optional(subject, 'As a copy of this.'),
      except: optional(modification, 'How the copy differs.'),
      face_down: optional(closed<Body>(bodyFields(ability)), 'Face down, with these characteristics.'),
      change: optional(modification, 'What it is from the moment that it enters, for good.'),
    }),
  );
}
