import type { CSSProperties } from 'react';
import type { Color } from '../../language/vocabulary.ts';
import type { WireFace } from '../../protocol/wire/card.ts';

export const COLOR_OF_LETTER: Readonly<Record<string, Color>> = {
  W: 'white',
  U: 'blue',
  B: 'black',
  R: 'red',
  G: 'green',
};
export const LETTER_OF_COLOR: Readonly<Record<Color, string>> = {
  white: 'W',
  blue: 'U',
  black: 'B',
  red: 'R',
  green: 'G',
};

/** Custom properties, which React's own style type does not list. */
export type Variables = CSSProperties & Record<`--${string}`, string | number>;

/** The two ends of a frame's gradient. Three colours or more are gold. */
export function frameOfColors(colors: readonly string[], plain = 'colorless'): Variables {
  const [first = plain, second = first] = colors.length > 2 ? ['gold'] : colors;
  return { '--frame': `var(--${first})`, '--frame-end': `var(--${second})` };
}

/** A land wears the colours that it makes. */
export function frameOf({ colors, types, produces }: WireFace): Variables {
  if (colors.length > 0 || !types.includes('land')) return frameOfColors(colors);
  return frameOfColors(
    produces.flatMap((letter) => COLOR_OF_LETTER[letter] ?? []),
    'land',
  );
}
