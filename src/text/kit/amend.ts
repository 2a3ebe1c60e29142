import { NO_READINGS, type Phrase } from './phrase.ts';

/** Prints as the phrase does. What it reads is completed, or refused with `undefined`. */
export function amended<T>(phrase: Phrase<T>, amend: (value: T) => T | undefined): Phrase<T> {
  return {
    ...phrase,
    read(input, at, context) {
      const readings = phrase.read(input, at, context);
      if (readings.length === 0) return NO_READINGS;
      return readings.flatMap((reading) => {
        const value = amend(reading.value);
        return value === undefined ? [] : [{ ...reading, value }];
      });
    },
  };
}

/** Prints as the phrase does. A reading is refused where its value needs words that are not among those read. */
export function requiring<T>(words: RegExp, needs: (value: T) => boolean, phrase: Phrase<T>): Phrase<T> {
  return {
    ...phrase,
    read(input, at, context) {
      const keysTo = (end: number): string[] => input.tokens.slice(at, end).map(({ key }) => key);
      return phrase
        .read(input, at, context)
        .filter(({ value, end }) => !needs(value) || words.test(keysTo(end).join(' ')));
    },
  };
}
