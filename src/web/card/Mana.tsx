import type { ReactNode } from 'react';
import { COLOR_OF_LETTER, frameOfColors, type Variables } from './frame.ts';

const SYMBOL = /(\{[0-9A-Z/]{1,5}\})/;
const SYMBOL_NAMES: Readonly<Record<string, string>> = {
  ...COLOR_OF_LETTER,
  C: 'colorless',
  E: 'energy',
  T: 'tap',
  P: '2 life',
};

function nameOf(symbol: string): string {
  return symbol
    .split('/')
    .map((part) => SYMBOL_NAMES[part] ?? part)
    .join(' or ');
}

/** The same text for a screen reader. */
export function spoken(text: string): string {
  return text
    .replace(new RegExp(SYMBOL, 'g'), (symbol) => ` ${nameOf(symbol.slice(1, -1))} `)
    .replace(/ +/g, ' ')
    .trim();
}

/** The signs that the fonts lack. */
const SIGNS: Readonly<Record<string, string>> = {
  E: 'M7 0.5 2.5 6.8h3L4.8 11.5 9.5 5H6.4z',
  P: 'M5.3 0h1.4v12H5.3zM6 2.2a3.8 3.8 0 1 0 0 7.6 3.8 3.8 0 0 0 0-7.6zm0 1.4a2.4 2.4 0 1 1 0 4.8 2.4 2.4 0 0 1 0-4.8z',
};

function frameOfPip(parts: readonly string[]): Variables {
  const colors = parts.flatMap(
    (part) => COLOR_OF_LETTER[part] ?? (part === '2' && parts.length > 1 ? 'colorless' : []),
  );
  return frameOfColors(colors, parts[0] === 'E' ? 'gold' : undefined);
}

/** A hybrid symbol is split between its halves, and a Phyrexian one keeps its letter beside the sign. */
export function Pip({ symbol }: { symbol: string }): ReactNode {
  const parts = symbol.split('/');
  const letters = parts.filter((part) => SIGNS[part] === undefined);
  const sign = SIGNS[parts.at(-1) ?? ''];
  return (
    <span
      className={symbol === 'T' ? 'pip tap' : parts.length > 1 ? 'pip either' : 'pip'}
      style={frameOfPip(parts)}
      role="img"
      aria-label={nameOf(symbol)}
    >
      {letters.join('/')}
      {sign !== undefined && (
        <svg viewBox="0 0 12 12" aria-hidden="true">
          <path d={sign} />
        </svg>
      )}
    </span>
  );
}

/** Text in which mana in braces is drawn as pips. */
export function ManaText({ text }: { text: string }): ReactNode {
  const pieces = text.split(SYMBOL).map((piece, place) => ({ piece, place }));
  return pieces.map(({ piece, place }) => (place % 2 === 1 ? <Pip key={place} symbol={piece.slice(1, -1)} /> : piece));
}
