// A word typed twice. A row of types or adjectives would take it in, and a second subtype would be read as a token's name.
import type { Token } from './kit/words.ts';

const WORD = /^\p{L}[\p{L}-]+$/u;
const CAPITALISED = /^\p{Lu}/u;

/** A name may repeat itself: the bearer's own, and any that follows "named". */
function isInName(tokens: readonly Token[], at: number, name: string): boolean {
  const word = tokens[at]?.text ?? '';
  const lead = tokens.slice(0, at).findLast(({ text }) => !CAPITALISED.test(text));
  return lead?.key === 'named' || name === word || name.includes(`${word} ${word}`);
}

/** The first token in that range that repeats the word before it. */
export function doubledWord(tokens: readonly Token[], from: number, to: number, name: string): number | undefined {
  for (let at = from + 1; at < to; at++) {
    const key = tokens[at]?.key ?? '';
    if (key === tokens[at - 1]?.key && WORD.test(key) && !isInName(tokens, at, name)) return at;
  }
  return undefined;
}
