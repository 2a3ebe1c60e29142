// The one place where an amount becomes words.
import type { Modification } from '../../../language/ability.ts';
import type { Amount, Quantity } from '../../../language/axes.ts';
import { isEffect, referentOf } from '../../discourse.ts';
import { convert, oneOf, only, provided, spelled, unprinted, unread } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { sameValue, without } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { lands } from '../../kit/scope.ts';
import { say, silent, words } from '../../kit/template.ts';
import { aside, plural, singular } from '../words/agreement.ts';
import { value } from '../words/forward.ts';
import { cardinal, digits } from '../words/lexicon.ts';
import { lastDeed } from '../words/mention.ts';
import { unit, type Variable } from './unit.ts';
import { oneOwner, rounding, x } from './value.ts';
import { placeholder, scale, variable } from './variable.ts';

export { unit };

/** After these, "that many" is the amount that was stated, and not what prevention or replacement left of it. */
const STATED: readonly unknown[] = ['dealt damage', 'drawn'];
const COUNTED: readonly unknown[] = ['sacrificed', 'discarded', 'exiled'];

/** Whether "that many" can be a count of what this effect did. Nobody says it of one object. */
function isTallied(ref: string, context: Context): boolean {
  const known = referentOf({ ref }, context);
  return !STATED.includes(known?.participle) && (known?.plural === true || !COUNTED.includes(known?.participle));
}

/** "That many" is the event's amount if there is one, and otherwise what the last effect did. */
function thatAmount(text: string): Phrase<Amount> {
  return oneOf<Amount>(
    only(
      ({ eventAmount }) => !eventAmount,
      say`${provided(isTallied, lastDeed(text))}`.is((ref) => ({ of: 'this_way', ref })),
    ),
    only(({ eventAmount, referents }) => eventAmount || !referents.some(isEffect), words(text, { of: 'event' })),
    unread(words(text, { of: 'event' })),
  );
}

/** A numeral as a mana symbol. */
function braced(numeral: Phrase<Amount>): Phrase<Amount> {
  const symbol = convert<string, Amount>(spelled(/^\{(\d+|[XYZ])\}$/), {
    read: (text) => (/\d/.test(text) ? Number(text.slice(1, -1)) : placeholder(text.slice(1, -1))),
    print: () => undefined,
  });
  return {
    openers: symbol.openers,
    read: symbol.read,
    print(amount, context) {
      const printed = numeral.print(amount, context);
      return printed && { words: [`{${printed.words.join('')}}`], context: printed.context };
    },
  };
}

/** Any amount as one word: "3", "X". */
export const numeral: Phrase<Amount> = oneOf<Amount>(digits, x, variable);
/** Any amount before a plural noun: "three", "X", "that many". */
export const count: Phrase<Amount> = oneOf<Amount>(cardinal, x, thatAmount('that many'), variable);

/** How a verb's amount is written. Each form is read, whichever of them is printed. */
export interface Measure {
  readonly figures: 'digits' | 'words' | 'mana';
  /** The word for one, where it is not "1" or "a". */
  readonly one?: string;
  /** Whether a count is printed as "for each". */
  readonly forEach: boolean;
  /** What stands before "... equal to". Without it, a derived amount is printed as X. */
  readonly equal?: '' | 'a number of' | 'an amount of';
}

const twiceX: Phrase<Amount> = words('twice X', { of: 'x', times: 2 });

const FIGURES: Readonly<
  Record<Measure['figures'], readonly [one: string, fixed: Phrase<number>, plain: Phrase<Amount>]>
> = {
  digits: ['1', digits, oneOf<Amount>(digits, x, thatAmount('that much'), twiceX)],
  words: ['a', cardinal, oneOf<Amount>(cardinal, x, thatAmount('that many'), twiceX)],
  mana: [
    '{1}',
    convert<Amount, number>(braced(digits), { read: (n) => (typeof n === 'number' ? n : undefined), print: (n) => n }),
    braced(oneOf<Amount>(digits, x)),
  ],
};

/** The three renderings of an amount of something: "two cards", "a card for each...", "cards equal to...". */
export function measured<T, R>(measure: Measure, what: Phrase<T>, build: (amount: Amount, said: T) => R): Phrase<R> {
  const [usualOne, fixed, plain] = FIGURES[measure.figures];
  const a = silent(words(measure.one ?? usualOne, undefined));
  const lead = silent(words(`[${measure.equal ?? ''}|a number of|]`, undefined));
  const [single, several] = [oneOf(singular(what)), oneOf(plural(what))];
  const forEach = oneOf(
    say`${a} ${single} for each ${singular(unit)}`.is((said, counted) => build(counted, said)),
    say`${fixed} ${several} for each ${singular(unit)}`.is((times, said, counted) =>
      build({ ...counted, times }, said),
    ),
  );
  const equalTo = say`${lead} ${several} equal to ${value}`.is((said, amount) => build(amount, said));
  return oneOf(
    say`${a} ${single}`.is((said) => build(1, said)),
    say`${plain} ${several}`.is(build),
    measure.forEach ? forEach : unprinted(forEach),
    measure.equal === undefined ? unprinted(equalTo) : equalTo,
    say`${measure.figures === 'mana' ? braced(variable) : variable} ${several}`.is(build),
  );
}

/** "Half their life, rounded up". */
export const halfLife: Phrase<Amount> = say`half ${aside(oneOwner)} life, rounded ${rounding}`.is((subject, round) => ({
  of: 'half',
  amount: { of: 'life', subject },
  round,
}));

/** How many things to pick, where the player has a say: "up to two", "any number of". */
export function ranged<T, R>(what: Phrase<T>, build: (count: Quantity, said: T) => R): Phrase<R> {
  const range = oneOf<Quantity>(
    words('any number of', 'any'),
    words('one or two', { up_to: 2, at_least: 1 }),
    words('one, two, or three', { up_to: 3, at_least: 1 }),
    say`up to ${count}`.is((up_to) => ({ up_to })),
    say`at least ${cardinal} and up to ${count}`.is((at_least, up_to) => ({ up_to, at_least })),
  );
  return oneOf(
    say`up to one ${singular(what)}`.is((said) => build({ up_to: 1 }, said)),
    say`${range} ${plural(what)}`.is(build),
  );
}

export function isNegative(amount: Amount): boolean {
  return (typeof amount === 'number' ? amount : (amount.times ?? 1)) < 0;
}

type Stats = Pick<Modification, 'power' | 'toughness'>;
type Signed = readonly [sign: 1 | -1, size: Amount];

function signedPair(size: Phrase<Amount>): Phrase<Stats> {
  const signed = say`${oneOf<1 | -1>(words('+', 1), words('-', -1))} ${size}`.is((sign, amount) => [sign, amount]);
  const pair = say`${signed} / ${signed}`.is((power, toughness) => [power, toughness]);
  const amountOf = ([sign, amount]: Signed): Amount | undefined => scale(amount, sign) || undefined;
  // Zero takes the sign of its neighbour: -2/-0.
  const signedOf = (amount: Amount, other: Amount): Signed =>
    isNegative(amount || other) ? [-1, scale(amount, -1)] : [1, amount];
  return convert<readonly [Signed, Signed], Stats>(pair, {
    read: ([power, toughness]) => without({ power: amountOf(power), toughness: amountOf(toughness) }),
    print: ({ power = 0, toughness = 0 }) => [signedOf(power, toughness), signedOf(toughness, power)],
  });
}

const untilEndOfTurn = silent(
  oneOf(
    words('', undefined),
    say`until end of turn ${lands('until', 'end_of_turn')}`.is(() => undefined),
  ),
);

function multiple(amount: Amount | undefined): number | undefined {
  return typeof amount === 'object' ? (amount.times ?? 1) : amount;
}

const pumpForEach: Phrase<Stats> = convert<readonly [Stats, Variable], Stats>(
  say`${signedPair(digits)} ${untilEndOfTurn} for each ${singular(unit)}`.is((step, counted) => [step, counted]),
  {
    read([{ power, toughness }, counted]) {
      const times = (step: Amount | undefined): Amount | undefined =>
        typeof step === 'number' ? scale(counted, step) : undefined;
      return without({ power: times(power), toughness: times(toughness) });
    },
    print({ power, toughness }) {
      const amount = power ?? toughness;
      if (typeof amount !== 'object' || (isNegative(amount) && sameValue(power, toughness))) return undefined;
      return [without({ power: multiple(power), toughness: multiple(toughness) }), without(amount, 'times')];
    },
  },
);

/** "+2/+0", "+1/+1 for each Forest you control", "-X/-X". */
export const pump: Phrase<Stats> = oneOf(pumpForEach, signedPair(numeral));
