// "By discarding a card": a cost's verbs after a preposition.
import { type Phrase, reworded } from '../../kit/phrase.ts';

const GERUNDS: ReadonlyMap<string, string> = new Map(
  'pay sacrifice discard exile return tap reveal remove'
    .split(' ')
    .map((verb) => [verb, `${verb === 'tap' ? 'tapp' : verb.replace(/e$/, '')}ing`]),
);
const VERBS: ReadonlyMap<string, string> = new Map([...GERUNDS].map(([verb, gerund]) => [gerund, verb]));

/** The phrase with its first verb, and each after "and", in "-ing". */
export function gerund<T>(phrase: Phrase<T>): Phrase<T> {
  return {
    openers: new Set(VERBS.keys()),
    print(value, context) {
      const printed = phrase.print(value, context);
      if (!printed || !GERUNDS.has(printed.words[0] ?? '')) return null;
      const words = printed.words.map((word, index, all) =>
        index === 0 || all[index - 1] === 'and' ? (GERUNDS.get(word) ?? word) : word,
      );
      return { ...printed, words };
    },
    read(input, at, context) {
      if (!VERBS.has(input.tokens[at]?.key ?? '')) return [];
      const tokens = input.tokens.map((token, index, all) =>
        index === at || all[index - 1]?.key === 'and' ? { ...token, key: VERBS.get(token.key) ?? token.key } : token,
      );
      return phrase.read(reworded(input, tokens), at, context);
    },
  };
}
