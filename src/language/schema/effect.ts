import type { Cost, ManaTerms } from '../ability.ts';
import {
  type Ability,
  type ChosenValue,
  COST_VERBS,
  type CostAction,
  type Destination,
  type Effect,
  type Modification,
  type Replacement,
  type Token,
} from '../ability.ts';
import type { Amount } from '../axes.ts';
import { DESIGNATIONS, TOKEN_NAMES } from '../vocabulary.ts';
import {
  amount,
  characteristicFilter,
  condition,
  eventPattern,
  filter,
  type Having,
  quantity,
  subject,
} from './axes.ts';
import { closed, described, type Fields, flag, list, named, optional, type Schema, word } from './builders.ts';
import { byKey, byKind, byTag, forms, type TaggedForms } from './forms.ts';
import { arrivalSchema, bodyFields, destinationFields, duration, modificationSchema } from './payload.ts';
import { cardName, cardType, counterKind, identifier, manaText, subtype } from './words.ts';

const who = optional(subject, 'The acting players. Default "you".');
const action = { who, as: optional(identifier, 'Names what it affected, for "ref", "rest", "among" and "this_way".') };
const byAmount = { amount, ...action };
const onSubject = { subject, ...action };
const pair = { ...onSubject, with: optional(subject, 'The other one, unless the subject is a group of two.') };
const divided = flag('The amount is shared among the targets as they are chosen.');

const chosenValue: Schema<ChosenValue> = byKind('what to choose', {
  string: word(['color', 'creature_type']),
  object: byKey('what to choose', '{ "name": { "type": "any" } }.', {
    name: closed<Having<ChosenValue, 'name'>>({ name: described(filter, 'The name of such a card.') }),
    card_type: closed<Having<ChosenValue, 'card_type'>>({ card_type: list(cardType, 2) }),
  }),
});

function amountOr<const W extends string>(special: W): Schema<W | Amount> {
  const alone: Schema<W> = word([special]);
  return forms([alone, amount], (value) => (typeof value === 'string' && !/\d/.test(value) ? alone : amount));
}

const allOrAmount = amountOr('all');
const anyMana = word(['any_color', 'chosen_color', 'any_combination']);
const chosenMana = word(['chosen_color']);
const producedMana = byKind('mana', {
  string: forms([anyMana, manaText], (value) => (/^(any|chosen)/i.test(String(value)) ? anyMana : manaText)),
  list: list(forms([chosenMana, manaText], (value) => (/^chosen/i.test(String(value)) ? chosenMana : manaText))),
});

export interface EffectSchemas {
  readonly effects: Schema<readonly Effect[]>;
  readonly costAction: Schema<CostAction>;
  readonly modification: Schema<Modification>;
  readonly replacementFields: Fields<Replacement>;
  readonly manaTerms: Fields<ManaTerms>;
}

/** Effects grant abilities, so they are built around the schema of an ability. */
export function effectSchemas(ability: Schema<Ability>, cost: Schema<Cost>): EffectSchemas {
  const effect: Schema<Effect> = named('Effect', 'One instruction.', () =>
    byTag<Effect, 'do'>('an effect', 'do', verbs),
  );
  const effects = list(effect);
  const costAction: Schema<CostAction> = named('CostAction', 'An effect that must be done in full.', () =>
    byTag<CostAction, 'do'>('a cost', 'do', verbs, COST_VERBS),
  );
  const modification = modificationSchema(ability);
  const enters = optional(arrivalSchema(ability, modification));
  const token = closed<Token>({ name: optional(cardName, 'Default: its subtypes.'), ...bodyFields(ability) });

  const casting = {
    ...onSubject,
    free: flag('Without paying its mana cost.'),
    paying: optional(cost, 'In place of its mana cost.'),
  };
  const manaTerms: Fields<ManaTerms> = {
    only_for: optional(filter, 'Spend it only to cast such spells.'),
    only_abilities_of: optional(filter, 'Spend it only to activate abilities of such sources.'),
    not_for: optional(filter, 'It cannot be spent to cast such spells.'),
    until: optional(word(['end_of_turn', 'end_of_combat']), 'It is not lost as steps and phases end.'),
    spent_on: optional(
      closed<NonNullable<ManaTerms['spent_on']>>({ spell: filter, effects, triggers: flag('As a triggered ability.') }),
      'What happens when it is spent on such a spell, which is "event_subject".',
    ),
  };
  const replacementFields: Fields<Replacement> = {
    when: eventPattern,
    if: optional(condition),
    optional: flag('"You may".'),
    unless: optional(costAction, 'Its controller may do this, and then it does not apply.'),
    prevent: optional(allOrAmount, 'Prevents "all" of the damage, or so much of each event.'),
    amount: optional(amount, 'The new amount. The old one is { "of": "event" }.'),
    redirect: optional(subject, 'The damage is dealt to this instead.'),
    move: optional(closed<Destination>(destinationFields), 'The object goes here instead.'),
    enters,
    regenerate: flag('It is regenerated instead of destroyed.'),
    first: optional(effects, 'These happen, and then the event.'),
    instead: optional(list(effect, 0), 'These happen, and the event does not.'),
  };

  const verbs: TaggedForms<Effect, 'do'> = {
    gain_life: ['Gain life.', byAmount],
    lose_life: ['Lose life. As a cost, pay it.', byAmount],
    draw: ['Draw cards.', byAmount],
    mill: ['Mill cards.', byAmount],
    scry: ['Scry.', byAmount],
    surveil: ['Surveil.', byAmount],
    shuffle: ['Shuffle your library.', action],
    extra_turn: ['Take an extra turn after this one.', action],
    extra_combat: [
      'There is another combat phase after this phase.',
      { then_main: flag('And then a main phase.'), ...action },
    ],
    set_life: ['The life total becomes this.', byAmount],
    become_monarch: ['Become the monarch.', action],
    earthbend: ['Earthbend a land.', { ...onSubject, amount }],
    end_turn: ['End the turn.', action],
    adapt: ['Adapt.', byAmount],
    amass: ['Amass.', { subtype, ...byAmount }],
    bolster: ['Bolster.', byAmount],
    connive: ['A permanent connives.', onSubject],
    discover: ['Discover.', byAmount],
    explore: ['A permanent explores.', onSubject],
    investigate: ['Investigate.', { amount: optional(amount, 'How many times. Default 1.'), ...action }],
    monstrosity: ['Monstrosity.', byAmount],
    learn: ['Learn.', action],
    wish: ['Take such a card from the sideboard, if you wish.', { for: characteristicFilter, ...action }],
    populate: ['Populate.', action],
    proliferate: ['Proliferate.', action],
    regenerate: ['Regenerate permanents.', onSubject],
    designate: ['It becomes monstrous, renowned or saddled.', { ...onSubject, designation: word(DESIGNATIONS) }],
    turn_up: ['Turn permanents face up.', onSubject],
    retarget: [
      'Choose new targets for a spell or ability.',
      { ...onSubject, must_change: flag('They must change if they can.') },
    ],
    win_game: ['Win the game.', action],
    lose_game: ['Lose the game.', action],
    sacrifice: ['Sacrifice permanents that the acting player controls.', onSubject],
    discard: ["Discard cards from the acting player's hand.", onSubject],
    destroy: ['Destroy permanents.', { ...onSubject, no_regeneration: flag("They can't be regenerated.") }],
    counter: [
      'Counter a spell or ability.',
      {
        ...onSubject,
        into: optional(closed<Destination>(destinationFields), 'It goes here instead of to a graveyard.'),
      },
    ],
    tap: ['Tap permanents.', onSubject],
    untap: ['Untap permanents.', onSubject],
    transform: ['Transform permanents.', onSubject],
    reveal: ['Show cards to everyone.', onSubject],
    look: ['Show cards to the acting player.', onSubject],
    damage: ['Deal damage.', { ...onSubject, amount, source: optional(subject, 'Default "this".'), divided }],
    put_counters: [
      'Put counters on it.',
      {
        ...onSubject,
        counter: optional(counterKind, 'Default: each kind that it has.'),
        amount: amountOr('as_many'),
        divided,
      },
    ],
    remove_counters: [
      'Remove counters from it.',
      {
        ...onSubject,
        counter: optional(counterKind, 'Default: any kinds.'),
        amount: allOrAmount,
        from_among: flag('The amount is taken from all of them together.'),
      },
    ],
    move: [
      'Exile, return or put.',
      {
        ...onSubject,
        ...destinationFields,
        enters,
        until: optional(word(['source_leaves']), 'It comes back when this leaves the battlefield.'),
      },
    ],
    modify: ['It gets, gains, loses or becomes.', { ...onSubject, change: modification, until: duration }],
    attach: ['Attach an Aura or Equipment.', { ...onSubject, to: subject }],
    fight: ['Two creatures fight.', pair],
    exchange_control: ['Exchange control of two permanents.', pair],
    copy: [
      'Copy a spell or ability.',
      {
        ...onSubject,
        amount: optional(amount, 'How many times. Default 1.'),
        new_targets: flag('New targets may be chosen.'),
      },
    ],
    cast: ['Cast a card during this resolution.', casting],
    play: ['Play a land or cast a card during this resolution.', casting],
    search: [
      'Find cards in a library. Later effects move them and shuffle.',
      {
        of: optional(subject, "Whose. Default: the acting player's."),
        for: filter,
        count: optional(quantity, 'Default 1.'),
        who,
        as: identifier,
      },
    ],
    choose: [
      'Choose a "value" or a "subject". It is "chosen" for the other abilities of this object.',
      { value: optional(chosenValue), subject: optional(subject), ...action },
    ],
    create: [
      'Create a "token", or with "enters.copy" a copy.',
      {
        token: optional(byKind('a token', { string: word(TOKEN_NAMES), object: token })),
        size: optional(amount, 'The power and toughness of an X/X token.'),
        amount: optional(amount, 'Default 1.'),
        enters,
        ...action,
      },
    ],
    emblem: ['Get an emblem.', { abilities: list(ability), ...action }],
    add_mana: [
      'Add mana.',
      {
        mana: described(
          producedMana,
          'Symbols, a list to choose from, "any_color", "chosen_color" or "any_combination".',
        ),
        amount: optional(amount, 'Default 1.'),
        ...manaTerms,
        ...action,
      },
    ],
    pay: [
      'Pay mana. It stands first in a "may".',
      { mana: manaText, amount: optional(amount, 'How many times. Default 1.'), ...action },
    ],
    may: [
      'Offered if its first effect can be done in full.',
      {
        who,
        effects,
        if_done: optional(effects, '"If you do".'),
        when_done: optional(effects, '"When you do": a reflexive trigger, with targets of its own.'),
        otherwise: optional(effects, '"If you don\'t", "unless".'),
      },
    ],
    if: ['Only if a condition holds.', { condition, effects, otherwise: optional(effects) }],
    either: ['The player picks one of these lists.', { who, options: list(effects, 2) }],
    flip: ['Flip a coin.', { effects: optional(effects, 'If you win.'), otherwise: optional(effects, 'If you lose.') }],
    where: ['"Where X is": the amount is read once.', { x: amount, effects }],
    repeat: ['Once, and again while the condition then holds.', { effects, while: condition }],
    for_each: ['Once for each of the subject, which is "each".', { subject, effects }],
    together: ['Several effects as one event.', { effects }],
    reflexive: [
      '"When ... this way": a trigger for each object of "ref".',
      { ref: optional(identifier, 'Default: one trigger, about no object.'), effects },
    ],
    delay: [
      'A delayed trigger, with targets of its own.',
      { when: eventPattern, effects, until: duration, repeats: flag('It fires every time, not once.') },
    ],
    replace: [
      'A replacement or prevention effect with a duration.',
      {
        ...replacementFields,
        until: duration,
        once: flag('It is used up after one event.'),
        shield: optional(amount, 'It is used up once it has prevented or redirected so much damage.'),
      },
    ],
  };

  return { effects, costAction, modification, replacementFields, manaTerms };
}
