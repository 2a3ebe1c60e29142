// Each target group as how many it takes: "one", "up to two". The printed ones are found without the grammar.
import type { Effect } from '../../language/ability.ts';
import type { Amount, Quantity } from '../../language/axes.ts';
import type { Face } from '../../language/card.ts';
import { targetsOf } from '../../language/targets.ts';
import { withoutReminders } from '../../text/index.ts';

const NUMBERS: readonly string[] = 'zero one two three four five six seven eight nine ten'.split(' ');
const NUMBER = `(?:${NUMBERS.join('|')}|x|that many)`;

// "Becomes the target of", "that targets" and "new targets" declare nothing.
const DECLARATION = new RegExp(
  `(?:\\b(one or two|one, two, or three|any number of|(?:up to )?${NUMBER}) )?(?:other )?(?<!\\b(?:the|a|that|new|single|its) )\\btargets?\\b`,
  'g',
);

const RANGES: Readonly<Record<string, string>> = { 'one or two': 'one to two', 'one, two, or three': 'one to three' };

export function printedTargetGroups(text: string): string[] {
  return [...withoutReminders(text).toLowerCase().matchAll(DECLARATION)]
    .filter(([words, count]) => count !== undefined || !words.endsWith('targets'))
    .map(([, count = 'one']) => RANGES[count] ?? count.replace('that many', 'x'))
    .sort();
}

function numberOf(amount: Amount): string {
  return typeof amount === 'number' ? (NUMBERS[amount] ?? `${amount}`) : 'x';
}

function sizeOf(count: Quantity = 1): string {
  if (count === 'any') return 'any number of';
  if (typeof count === 'number' || !('up_to' in count)) return numberOf(count);
  return `${count.at_least ? numberOf(count.at_least) : 'up'} to ${numberOf(count.up_to)}`;
}

const OWN_TARGETS: ReadonlySet<unknown> = new Set(['spell', 'activated', 'triggered', 'delay', 'reflexive']);

/** Every list of effects that chooses targets of its own, however deep it is granted or delayed. */
function effectLists(node: unknown): (readonly Effect[])[] {
  if (typeof node !== 'object' || node === null) return [];
  const { kind, do: verb, effects, modes = [], when_done }: EffectHolder = node;
  const own = [OWN_TARGETS.has(kind ?? verb) ? effects : undefined, when_done, ...modes];
  return [...own.filter((list) => list !== undefined), ...Object.values(node).flatMap(effectLists)];
}

interface EffectHolder {
  readonly kind?: string;
  readonly do?: string;
  readonly effects?: readonly Effect[];
  readonly modes?: readonly (readonly Effect[])[];
  readonly when_done?: readonly Effect[];
}

export function declaredTargetGroups(face: Face): string[] {
  return effectLists(face.abilities)
    .flatMap(targetsOf)
    .map(({ subject }) => sizeOf(subject.count))
    .sort();
}
