import type { ReactNode } from 'react';
import { COLOR_OF_LETTER, frameOfColors } from './frame.ts';

const SYMBOL = /(\{[0-9A-Z/]{1,5}\})/;
const SYMBOL_NAMES: Readonly<Record<string, string>> = { ...COLOR_OF_LETTER, C: 'colorless', T: 'tap', P: '2 life' };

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

export function Pip({ symbol }: { symbol: string }): ReactNode {
  const colors = symbol.split('/').flatMap((letter) => COLOR_OF_LETTER[letter] ?? []);
  return (
    <span
      className={symbol === 'T' ? 'pip tap' : 'pip'}
      style={frameOfColors(colors)}
      role="img"
      aria-label={nameOf(symbol)}
    >
      {symbol.replace('/', '')}
    </span>
  );
}

/** Text in which mana in braces is drawn as pips. */
export function ManaText({ text }: { text: string }): ReactNode {
  const pieces = text.split(SYMBOL).map((piece, place) => ({ piece, place }));
  return pieces.map(({ piece, place }) => (place % 2 === 1 ? <Pip key={place} symbol={piece.slice(1, -1)} /> : piece));
}
