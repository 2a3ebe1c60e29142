// Adding mana, the terms that go with it, and paying it.
import type { Effect, ManaProduction, ManaTerms } from '../../../language/ability.ts';
import type { Amount, Filter } from '../../../language/axes.ts';
import { introduce, USUAL_WAYS } from '../../discourse.ts';
import { amended } from '../../kit/amend.ts';
import {
  convert,
  defaulting,
  followedBy,
  oneOf,
  optional,
  prefer,
  provided,
  readAs,
  spelled,
  table,
  unprinted,
} from '../../kit/choice.ts';
import { list, oneOrMore, or } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { after, within } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { measured, unit } from '../amounts/amount.ts';
import { placeholder, variable } from '../amounts/variable.ts';
import { plural, singular } from '../words/agreement.ts';
import { consequence, noun } from '../words/forward.ts';
import { mana } from '../words/lexicon.ts';
import { repeatedly } from './repetition.ts';

type Mana = Pick<ManaProduction, 'mana' | 'amount'>;

const anyMana: Phrase<Mana['mana']> = oneOf<Mana['mana']>(
  words('mana of any one color', 'any_color'),
  words('mana of the chosen color', 'chosen_color'),
  words('mana in any combination of colors', 'any_combination'),
);
const member = oneOf(words('one mana of the chosen color', 'chosen_color'), mana);
const symbols = prefer((said) => Array.isArray(said) || `${said}`.startsWith('{'), oneOrMore(list(member, or)));

const anyProduced: Phrase<Mana> = oneOf<Mana>(
  words('one mana of any color', { mana: 'any_color', amount: 1 }),
  readAs(say`one mana of any color for each ${singular(unit)}`.same(), (amount) => ({
    mana: 'any_combination',
    amount,
  })),
  measured({ figures: 'words', one: 'one', forEach: true }, anyMana, (amount, mana) => ({ mana, amount })),
  measured({ figures: 'words', one: '', forEach: true, equal: 'an amount of' }, symbols, (amount, mana) => ({
    mana,
    amount,
  })),
);

// In "{B} or {G} for each...", each mana is chosen apart, which a list cannot say.
const produced = amended(anyProduced, (said) => (Array.isArray(said.mana) && said.amount !== 1 ? undefined : said));

const oneOfThem: Phrase<Filter> = say`a ${singular(noun)}`.same();
const anyOfThem: Phrase<Filter> = oneOf(plural(noun), oneOfThem);

// A source may be in any zone. "Abilities of artifacts" would mean permanents alone, which cannot be said.
const sources: Phrase<Filter> = oneOf(
  provided(({ type = 'any' }) => type === 'any', within({ setting: 'sources' }, anyOfThem)),
  say`[|a] ${singular(noun)} [sources|source]`.same(),
  unprinted(say`a ${singular(noun)} source of the chosen type`.is((filter) => ({ ...filter, subtype: 'chosen' }))),
);

const abilitiesOf: Phrase<Filter> = oneOf<Filter>(
  words('activate [abilities|an ability]', { type: 'any' }),
  say`activate [abilities|an ability] of ${sources}`.same(),
);

const purposes = oneOf<ManaTerms>(
  words('', {}),
  say`. spend this mana only to cast ${anyOfThem}`.is((only_for) => ({ only_for })),
  say`. spend this mana only to ${abilitiesOf}`.is((only_abilities_of) => ({ only_abilities_of })),
  say`. spend this mana only to cast ${anyOfThem} [or|or to|and] ${abilitiesOf}`.is((only_for, only_abilities_of) => ({
    only_for,
    only_abilities_of,
  })),
);
const forbidden = optional(say`. this mana can't be spent to cast ${oneOf(oneOfThem, anyOfThem)}`.same());
const kept = optional(
  say`. until ${table({ end_of_turn: 'end of turn', end_of_combat: 'end of combat' })}, you don't lose this mana as steps [and phases|] end`.same(),
);

const spell = after(oneOfThem, (context) =>
  introduce(context, { subject: 'event_subject', kind: 'creature', zone: 'stack', plural: false, ways: USUAL_WAYS }),
);
const spent = optional(
  within(
    {},
    oneOf<ManaTerms['spent_on']>(
      say`. if [that|this] mana is spent [on|to cast] ${spell}, ${consequence}`.is((spell, effects) => ({
        spell,
        effects,
      })),
      say`. when [that mana is spent|you spend this mana] to cast ${spell}, ${consequence}`.is((spell, effects) => ({
        spell,
        effects,
        triggers: true,
      })),
    ),
    'referents',
  ),
);

export const production: Phrase<Effect> = defaulting<Effect>(
  convert<{ readonly said: Mana; readonly terms: ManaTerms }, Effect>(
    say`add<s> [|an additional] ${produced} [|to your mana pool] ${purposes} ${forbidden} ${kept} ${spent}`.is(
      (said, purposes, not_for, until, spent_on) => ({ said, terms: { ...purposes, not_for, until, spent_on } }),
    ),
    {
      read: ({ said, terms }) => ({ do: 'add_mana', ...said, ...terms }),
      print(effect) {
        if (effect.do !== 'add_mana') return undefined;
        const { mana, amount, only_for, only_abilities_of, not_for, until, spent_on } = effect;
        return { said: { mana, amount }, terms: { only_for, only_abilities_of, not_for, until, spent_on } };
      },
    },
  ),
  () => ({ amount: 1 }),
);

/** "{X}, where X is...". With nothing to define it, {X} is the player's to choose. */
const definedSymbol: Phrase<Amount> = followedBy(', where', {
  read: convert(spelled(/^\{[XYZ]\}$/), { read: (text) => placeholder(text.slice(1, -1)), print: () => undefined })
    .read,
  print(amount, context) {
    const printed = variable.print(amount, context);
    return printed && { words: [`{${printed.words.join('')}}`], context: printed.context };
  },
});

const isRead = (amount: Amount): boolean => typeof amount === 'object' && 'of' in amount && amount.of !== 'x';

export const manaPayment: Phrase<Effect> = oneOf<Effect>(
  say`pay<s> ${prefer(isRead, definedSymbol)}`.is((amount) => ({ do: 'pay', mana: '{1}', amount })),
  say`pay<s> ${mana} ${optional(repeatedly)}`.is((mana, amount) => ({ do: 'pay', mana, amount })),
);
