import type { Amount } from '../../../language/axes.ts';
import { oneOf, optional, prefer } from '../../kit/choice.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, words } from '../../kit/template.ts';
import { count, unit } from '../amounts/amount.ts';
import { singular } from '../words/agreement.ts';
import { value } from '../words/forward.ts';

/** How often a thing is done. */
export const repeatedly: Phrase<Amount> = oneOf<Amount>(
  words('once', 1),
  words('twice', 2),
  prefer<Amount>((amount) => typeof amount === 'object', say`[|once] for each ${singular(unit)}`.same()),
  say`${count} times`.same(),
  say`a number of times equal to ${value}`.same(),
);

export const times: Phrase<Amount | undefined> = optional(repeatedly);
