export { ABILITY_WORD } from './ability-words.ts';
export { pluralOf } from './grammar/words/lexicon.ts';
export { GRAMMAR_WORDS } from './grammar-words.ts';
export { TooIntricate } from './kit/phrase.ts';
export { withinPrintingLimit } from './kit/printing-limit.ts';
export { printAbility, printCard, printCost, printEffects, printTypeLine } from './print.ts';
export { readText, type TextReading, withoutReminders } from './read.ts';
export { type Bearer, shortName } from './voice.ts';
