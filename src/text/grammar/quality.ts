// What can be said of an object: by an adjective, after "with", or by a verb.
import type { Filter, History } from '../../language/axes.ts';
import { isKnownSubtype } from '../../language/subtypes.ts';
import { CARD_TYPES, COLORS, SUPERTYPES } from '../../language/vocabulary.ts';
import { convert, oneOf, spelled, table, vocabulary } from '../kit/choice.ts';
import { list, or, several } from '../kit/list.ts';
import type { Phrase, Wording } from '../kit/phrase.ts';
import { say, silent, words } from '../kit/template.ts';
import { article, embedded, itself, singular } from './agreement.ts';
import { statBound } from './bound.ts';
import { noun, something } from './forward.ts';
import { color, counterKind, keywordName, subtype, supertype } from './lexicon.ts';

const non = (word: string): string => `non${word}`;

const nonSubtype: Phrase<string> = convert<string, string>(spelled(/^[Nn]on-\p{Lu}/u), {
  read: (text) => (isKnownSubtype(text.slice('non-'.length)) ? text.slice('non-'.length) : undefined),
  print: (word) => (typeof word === 'string' && !word.includes(' ') ? `non-${word}` : undefined),
});

export const adjective: Phrase<Filter> = oneOf<Filter>(
  words('other', { except_this: true }),
  words('tapped', { tapped: true }),
  words('untapped', { tapped: false }),
  words('attacking', { attacking: true }),
  words('nonattacking', { attacking: false }),
  words('blocking', { blocking: true }),
  words('nonblocking', { blocking: false }),
  words('enchanted', { attachment: { type: 'permanent', subtype: 'Aura' } }),
  words('equipped', { attachment: { type: 'permanent', subtype: 'Equipment' } }),
  words('nontoken', { token: false }),
  words('token', { token: true }),
  words('colorless', { color: 'colorless' }),
  words('multicolored', { color: 'multicolored' }),
  say`${supertype}`.is((supertype) => ({ supertype })),
  say`${color}`.is((color) => ({ color })),
  say`${vocabulary(CARD_TYPES, non)}`.is((type) => ({ not: { type } })),
  say`${vocabulary(SUPERTYPES, non)}`.is((supertype) => ({ not: { supertype } })),
  say`${vocabulary(COLORS, non)}`.is((color) => ({ not: { color } })),
  say`${nonSubtype}`.is((subtype) => ({ not: { subtype } })),
);

const stat = embedded(statBound);

/** What follows "with" and "has". */
export const possession: Phrase<Filter> = oneOf<Filter>(
  say`${keywordName}`.is((keyword) => ({ keyword })),
  say`power ${stat}`.is((power) => ({ power })),
  say`toughness ${stat}`.is((toughness) => ({ toughness })),
  say`mana value ${stat}`.is((mana_value) => ({ mana_value })),
  words('the chosen name', { name: 'chosen' }),
  say`${article} ${counterKind} counter(s) on ${itself}`.is((counter) => ({ counter })),
  say`a ${embedded(singular(noun))} attached to ${itself}`.is((attachment) => ({ attachment })),
);

interface Polarity {
  readonly is: string;
  readonly has: string;
  readonly targets: string;
  readonly history: Readonly<Record<History, string>>;
  readonly fought: string;
}

const AFFIRMED: Polarity = {
  is: '<is|are>',
  has: '<has|have>',
  targets: 'target<s>',
  fought: 'attacked or blocked this turn',
  history: {
    attacked_this_turn: 'attacked this turn',
    blocked_this_turn: 'blocked this turn',
    entered_this_turn: 'entered this turn',
    dealt_damage: '<has|have> dealt damage',
    was_cast: '<was|were> cast',
    was_cast_from_hand: '<was|were> cast from your hand',
    was_cast_from_graveyard: '<was|were> cast from a graveyard',
    was_cast_from_exile: '<was|were> cast from exile',
    newly_controlled: 'came under your control since the beginning of your last upkeep',
    monstrous: '<is|are> monstrous',
    renowned: '<is|are> renowned',
    saddled: '<is|are> saddled',
  },
};

const DENIED: Polarity = {
  is: "<isn't|aren't>",
  has: "<doesn't|don't> have",
  targets: "<doesn't|don't> target",
  fought: "didn't attack or block this turn",
  history: {
    attacked_this_turn: "didn't attack this turn",
    blocked_this_turn: "didn't block this turn",
    entered_this_turn: "didn't enter this turn",
    dealt_damage: "<hasn't|haven't> dealt damage yet",
    was_cast: "<wasn't|weren't> cast",
    was_cast_from_hand: "<wasn't|weren't> cast from your hand",
    was_cast_from_graveyard: "<wasn't|weren't> cast from a graveyard",
    was_cast_from_exile: "<wasn't|weren't> cast from exile",
    newly_controlled: "didn't come under your control since the beginning of your last upkeep",
    monstrous: "<isn't|aren't> monstrous",
    renowned: "<isn't|aren't> renowned",
    saddled: "<isn't|aren't> saddled",
  },
};

function verb(text: string): Wording {
  return silent(words(text, undefined));
}

const instance: Phrase<Filter> = oneOf<Filter>(
  say`${article} ${subtype}`.is((subtype) => ({ subtype })),
  say`${article} ${noun}`.same(),
);

/** Verb phrases for the fields that have no place before or after a noun. */
function traitOf(polarity: Polarity): Phrase<Filter> {
  const is = verb(polarity.is);
  return oneOf<Filter>(
    say`${table(polarity.history)}`.is((history) => ({ history })),
    words(polarity.fought, { any_of: [{ history: 'attacked_this_turn' }, { history: 'blocked_this_turn' }] }),
    say`${verb(polarity.targets)} ${embedded(something)}`.is((targets) => ({ targets })),
    say`${is} ${several(adjective, or)}`.is((any_of) => ({ any_of })),
    say`${verb(polarity.has)} ${several(possession, or)}`.is((any_of) => ({ any_of })),
    say`${is} either ${list(instance, or)}`.is((any_of) => ({ any_of })),
  );
}

function qualityOf(polarity: Polarity): Phrase<Filter> {
  const is = verb(polarity.is);
  return oneOf<Filter>(
    traitOf(polarity),
    say`${is} ${adjective}`.same(),
    say`${verb(polarity.has)} ${possession}`.same(),
    say`${is} ${instance}`.same(),
  );
}

/** A verb phrase for any filter: "is attacking", "is a land card". */
export const quality: Phrase<Filter> = qualityOf(AFFIRMED);
export const lackOfQuality: Phrase<Filter> = qualityOf(DENIED);

/** What follows "that" after a noun. */
export const trait: Phrase<Filter> = oneOf<Filter>(
  traitOf(AFFIRMED),
  say`${lackOfQuality}`.is((not) => ({ not })),
);
