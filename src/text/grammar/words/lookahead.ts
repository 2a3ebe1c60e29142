import { type Input, NO_READINGS, type Phrase } from '../../kit/phrase.ts';

const STOPS: ReadonlySet<string> = new Set(['.', ':', '\n']);

/** Turns a phrase away untried unless one of these words, which it must hold, lies ahead in the sentence. */
export function holding<T>(keys: string, phrase: Phrase<T>): Phrase<T> {
  const wanted = new Set(keys.split(' '));
  const liesAhead = ({ tokens }: Input, at: number): boolean => {
    for (let index = at; !STOPS.has(tokens[index]?.key ?? '.'); index++) {
      if (wanted.has(tokens[index]?.key ?? '')) return true;
    }
    return false;
  };
  return {
    ...phrase,
    read: (input, at, context) => (liesAhead(input, at) ? phrase.read(input, at, context) : NO_READINGS),
  };
}
