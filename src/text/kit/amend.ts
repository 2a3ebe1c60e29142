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
