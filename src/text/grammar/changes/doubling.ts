// CR 701.10b-c: a creature gets its own power or toughness, even if that is negative.
import type { Effect, Modification } from '../../../language/ability.ts';
import type { Amount } from '../../../language/axes.ts';
import { oneOf } from '../../kit/choice.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, words } from '../../kit/template.ts';
import { group, possessive } from '../words/forward.ts';
import { duration } from './duration.ts';

const power: Amount = { of: 'power', subject: 'each', signed: true };
const toughness: Amount = { of: 'toughness', subject: 'each', signed: true };

const stats = oneOf<Modification>(
  words('power and toughness', { power, toughness }),
  words('power', { power }),
  words('toughness', { toughness }),
);

export const doubling: Phrase<Effect> = oneOf<Effect>(
  say`double<s> ${possessive} ${stats} ${duration}`.is((subject, change, until) => ({
    do: 'modify',
    subject,
    change,
    until,
  })),
  say`double<s> the ${stats} of ${group} ${duration}`.is((change, subject, until) => ({
    do: 'modify',
    subject,
    change,
    until,
  })),
);
