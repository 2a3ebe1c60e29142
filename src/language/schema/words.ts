import { CARD_LIMITS } from '../limits.ts';
import { MANA_TEXT } from '../mana.ts';
import { CARD_TYPES, COLORS, KEYWORDS, SUPERTYPES } from '../vocabulary.ts';
import { named, text, word } from './builders.ts';

export const cardType = word(CARD_TYPES);
export const supertype = word(SUPERTYPES);
export const color = word(COLORS);
export const keywordName = named('KeywordName', 'A keyword, in lower case.', () => word(KEYWORDS));

/** The zones that must be asked for by name. */
export const OTHER_ZONES = ['library', 'hand', 'graveyard', 'stack', 'exile'] as const;

/** A bidi control would reverse the sentence around a name, and half of a surrogate pair cannot be stored. */
const WORD = String.raw`[^\s\p{Cc}\p{Cs}\p{Bidi_Control}]+`;

export const cardName = text(
  new RegExp(`^${WORD}( ${WORD})*$`, 'u'),
  'Write the name as printed, on one line, with single spaces and none at either end, and no control characters.',
);

export const subtype = named('Subtype', 'A subtype as printed: "Elf", "Aura".', () =>
  text(new RegExp(`^${WORD}( ${WORD})?$`, 'u'), 'Write one subtype as printed, such as "Elf".'),
);

export const manaText = named('Mana', 'Mana symbols as printed: "{2}{W}{W}".', () =>
  text(MANA_TEXT, 'Write mana symbols in capitals and braces, without spaces: "{2}{W}{W}", "{X}{R}", "{G/U}".'),
);

// Names and counters become keys of plain objects. In lower case, "constructor" is the only key that those inherit.
export const identifier = named('Name', 'A short name in lower case: "exiled".', () =>
  text(
    /^(?!constructor$)[a-z][a-z0-9_]*$/,
    'Use lower-case letters, digits and "_", starting with a letter. The word "constructor" is reserved.',
    CARD_LIMITS.identifierLength,
  ),
);

export const counterKind = named('Counter', 'A kind of counter: "+1/+1", "loyalty", "charge".', () =>
  text(
    /^([+-]\d{1,2}\/[+-]\d{1,2}|(?!constructor$)[a-z]+([ '-][a-z]+)*)$/,
    'Write "+1/+1", "-1/-1" or a word in lower case, such as "charge". The word "constructor" is reserved.',
    CARD_LIMITS.identifierLength,
  ),
);
