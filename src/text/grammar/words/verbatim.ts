// For wordings that give one value within a noun, and differ only in what they make of the phrase around it.
import type { Phrase } from '../../kit/phrase.ts';

/** Prints as the phrase does. A reading with these words in it is completed, or refused with `undefined`. */
export function whereSaid<T>(text: RegExp, phrase: Phrase<T>, amend: (value: T) => T | undefined): Phrase<T> {
  return {
    ...phrase,
    read: (input, at, context) =>
      phrase.read(input, at, context).flatMap((reading) => {
        const said = input.tokens.slice(at, reading.end).map(({ key }) => key);
        const value = text.test(said.join(' ')) ? amend(reading.value) : reading.value;
        return value === undefined ? [] : [{ ...reading, value }];
      }),
  };
}

export function unlessSaid<T>(text: RegExp, phrase: Phrase<T>): Phrase<T> {
  return whereSaid(text, phrase, () => undefined);
}
