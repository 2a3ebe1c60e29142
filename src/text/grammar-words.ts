import './grammar/abilities/line.ts';
import { keysSoFar } from './kit/lexeme.ts';

/** The words that the rules spell out, in lower case. They are taken as the grammar loads, before any text is read. */
export const GRAMMAR_WORDS: ReadonlySet<string> = new Set([
  ...keysSoFar().filter((key) => /^\p{L}/u.test(key)),
  'an',
  'another',
]);
