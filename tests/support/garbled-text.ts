// Rules text that is nearly right, or nothing like it.
import { bundledCatalog } from '../../src/catalog/lookup.ts';
import type { CardDefinition } from '../../src/language/card.ts';
import { printCard } from '../../src/text/index.ts';
import { type Dice, dice } from './wanderer.ts';

const LONGEST = 3000;
const ODDITIES = [
  '"',
  "'",
  '(',
  ')',
  '{',
  '}',
  '{X}',
  '\n',
  '\n•',
  '—',
  ',',
  ':',
  '0',
  '-1',
  '1e9',
  '9'.repeat(30),
  '\0',
  '\ud800',
  '__proto__',
  'constructor',
  '$&',
  '😀',
];

const printed = bundledCatalog()
  .all()
  .map((card) => ({ card, words: printCard(card).split(' ') }))
  .filter(({ words }) => words.length > 3);

function stretch(words: readonly string[], roll: Dice, most: number) {
  const from = roll.below(words.length);
  return { from, part: words.slice(from, from + 1 + roll.below(most)) };
}

function garble(words: readonly string[], roll: Dice): string[] {
  const { from, part } = stretch(words, roll, 8);
  const other = stretch(roll.pick(printed).words, roll, 12).part;
  const ways = [
    () => words.toSpliced(from, part.length),
    () => words.toSpliced(from, part.length, ...other),
    () => words.toSpliced(from, 0, ...other),
    () => words.toSpliced(from, roll.below(2), roll.pick(ODDITIES)),
    // A phrase said again and again is what would make a backtracking reader hang.
    () =>
      words.toSpliced(
        from,
        0,
        ...Array(roll.pick([2, 8, 30, 200]))
          .fill(part)
          .flat(),
      ),
    () => words.map((word) => (/^(\d+|two|three)$/.test(word) ? roll.pick(['0', 'X', '100001', 'zero']) : word)),
  ];
  return roll.pick(ways)();
}

/** A bundled card, with its generated text changed in up to three places. */
export function garbledText(seed: number): { card: CardDefinition; text: string } {
  const roll = dice(seed);
  let { card, words } = roll.pick(printed);
  for (let changes = 1 + roll.below(3); changes > 0; changes--) words = garble(words, roll);
  return { card, text: words.join(' ').slice(0, LONGEST) };
}
