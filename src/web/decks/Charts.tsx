import '../card/card.css';
import './charts.css';
import type { ReactNode } from 'react';
import { COLORS } from '../../language/vocabulary.ts';
import type { WireCard } from '../../protocol/wire/card.ts';
import { frameOfColors, LETTER_OF_COLOR, type Variables } from '../card/frame.ts';
import { Pip } from '../card/Mana.tsx';

export interface Copies {
  readonly count: number;
  readonly card: WireCard;
}

interface ChartProps {
  readonly cards: readonly Copies[];
}

/** The last column holds everything from here up. */
const TOP = 7;

const isLand = ({ card }: Copies): boolean => card.types.includes('land');

function sumOf(cards: readonly Copies[], each: (card: WireCard) => number | boolean): number {
  return cards.reduce((sum, { card, count }) => sum + count * Number(each(card)), 0);
}

function share(part: number, whole: number): Variables {
  return { '--share': whole === 0 ? 0 : part / whole };
}

function ManaCurve({ cards }: ChartProps): ReactNode {
  const spells = cards.filter((copies) => !isLand(copies));
  const columns = Array.from({ length: TOP + 1 }, (_, value) => {
    const here = spells.filter(({ card }) => Math.min(TOP, card.manaValue) === value);
    const creatures = sumOf(here, ({ types }) => types.includes('creature'));
    return { label: value === TOP ? `${TOP}+` : String(value), all: sumOf(here, () => 1), creatures };
  });
  const tallest = Math.max(...columns.map(({ all }) => all));
  const count = sumOf(spells, () => 1);
  return (
    <figure className="chart">
      <figcaption>
        <span className="eyebrow">Mana curve</span>
        {count > 0 && <span>average {(sumOf(spells, ({ manaValue }) => manaValue) / count).toFixed(1)}</span>}
      </figcaption>
      <ol className="curve">
        {columns.map(({ label, all, creatures }) => (
          <li key={label}>
            <span className="unseen">{`Mana value ${label}: ${creatures} creature, ${all - creatures} other`}</span>
            <span className="curve-column" aria-hidden="true">
              {all > 0 && all}
              <span className="curve-others" style={share(all - creatures, tallest)} />
              <span className="curve-creatures" style={share(creatures, tallest)} />
            </span>
            <span aria-hidden="true">{label}</span>
          </li>
        ))}
      </ol>
      <p className="chart-key" aria-hidden="true">
        <span className="curve-creatures" /> Creatures <span className="curve-others" /> Other spells
      </p>
    </figure>
  );
}

/** Each colour's mana symbols in costs, beside the lands that make it. */
function ColorChart({ cards }: ChartProps): ReactNode {
  const rows = COLORS.map((color) => {
    const letter = LETTER_OF_COLOR[color];
    const symbols = sumOf(cards, ({ cost }) => (cost ?? '').split(letter).length - 1);
    return { color, letter, symbols, lands: sumOf(cards.filter(isLand), ({ produces }) => produces.includes(letter)) };
  });
  const most = Math.max(...rows.map(({ symbols }) => symbols));
  const needed = rows.filter(({ symbols }) => symbols > 0).map(({ letter }) => letter);
  // A land that makes any colour is no reason to list all five.
  const strays = cards.filter(isLand).filter(({ card }) => !needed.some((letter) => card.produces.includes(letter)));
  const shown = rows.filter(
    ({ letter, symbols }) => symbols > 0 || strays.some(({ card }) => card.produces.includes(letter)),
  );
  return (
    <figure className="chart">
      <figcaption>
        <span className="eyebrow">Colors</span>
      </figcaption>
      {shown.length === 0 && <p>No colored mana yet.</p>}
      <ul className="color-bars">
        {shown.map(({ color, letter, symbols, lands }) => (
          <li key={color} style={frameOfColors([color])}>
            <Pip symbol={letter} />
            <span className="color-bar" style={share(symbols, most)} />
            <span>
              {symbols} {symbols === 1 ? 'symbol' : 'symbols'}, {lands} {lands === 1 ? 'land' : 'lands'}
            </span>
          </li>
        ))}
      </ul>
    </figure>
  );
}

/** Side by side where there is room. */
export function Charts({ cards }: ChartProps): ReactNode {
  return (
    <div className="charts">
      <ManaCurve cards={cards} />
      <ColorChart cards={cards} />
    </div>
  );
}
