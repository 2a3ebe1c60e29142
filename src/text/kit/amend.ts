import { convert } from './choice.ts';
import { trusted } from './data.ts';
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

/** Neither printed nor read unless the value passes. */
export function provided<T>(test: (value: T) => boolean, phrase: Phrase<T>): Phrase<T> {
  return {
    openers: phrase.openers,
    print(value, context) {
      // Only a value that the phrase can say is known to be of its type.
      const printed = phrase.print(value, context);
      return printed && test(trusted(value)) ? printed : null;
    },
    read: (input, at, context) => phrase.read(input, at, context).filter(({ value }) => test(value)),
  };
}

/** A wording that is only read, and that stands for something made of its value. */
export function readAs<A, B>(phrase: Phrase<A>, read: (said: A) => B | undefined): Phrase<B> {
  return convert<A, B>(phrase, { read, print: () => undefined });
}
