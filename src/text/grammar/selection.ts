import type { Selection, Selector, Subject } from '../../language/axes.ts';
import { describe } from '../discourse.ts';
import { oneOf, unread } from '../kit/choice.ts';
import { list, oneOrMore } from '../kit/list.ts';
import type { Phrase } from '../kit/phrase.ts';
import { after, hinted } from '../kit/scope.ts';
import { words } from '../kit/template.ts';
import { union } from './filter.ts';
import { noun } from './forward.ts';
import { nouns } from './lexicon.ts';

/** Notes what the phrase stands for, so that later words can agree with it. */
export function topical<T extends Subject>(phrase: Phrase<T>, isPlural?: boolean): Phrase<T> {
  return after(phrase, (context, subject) => {
    const topic = describe(subject, context);
    return { ...context, topic: isPlural === undefined ? topic : { ...topic, plural: isPlural } };
  });
}

export const players = nouns(['player', 'opponent']);
export const selector: Phrase<Selector> = oneOf<Selector>(players, noun);

/** Without its determiner: "player or planeswalker". */
export const selection: Phrase<Selection> = oneOf<Selection>(
  selector,
  oneOrMore(list(oneOf<Selector>(selector, unread(words('you', 'you'))), union)),
  unread(words('creature(s), player(s), or planeswalker(s)', 'any')),
);

export const separate = hinted('collective', selection, () => false);
