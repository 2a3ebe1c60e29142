/** Mana symbols as printed: `{2}{W}{W}`, `{X}{R}`, `{C}`, `{G/U}`. */
export type ManaText = string;

/** The six types of mana (CR 106.1b). A set of them is a bit mask in this order. */
export const MANA_LETTERS = ['W', 'U', 'B', 'R', 'G', 'C'] as const;
export type ManaLetter = (typeof MANA_LETTERS)[number];

export const ANY_COLOR = 0b011111;

export interface ManaCost {
  readonly generic: number;
  /** How many {X} symbols it has. */
  readonly x: number;
  /** One entry per coloured, colourless or hybrid symbol: the mask of the types that can pay it. */
  readonly pips: readonly number[];
}

/** Marks on a pip that can also be paid with 2 life, or with two generic mana (CR 107.4e-f). */
export const OR_LIFE = 0b01000000;
export const OR_GENERIC = 0b10000000;

export const MANA_TEXT = /^(\{(\d{1,2}|[XC]|2\/[WUBRG]|[WUBRG](\/[WUBRG])?(\/P)?)\})+$/;

export function manaBit(letter: string): number {
  return 1 << 'WUBRGC'.indexOf(letter);
}

export function manaLetters(mask: number): ManaLetter[] {
  return MANA_LETTERS.filter((_, index) => mask & (1 << index));
}

function bitOfPart(part: string): number {
  return part === 'P' ? OR_LIFE : part === '2' ? OR_GENERIC : manaBit(part);
}

function makePip(pip: number): string {
  const letters = manaLetters(pip);
  // A pair is written the short way round the colour wheel: {G/W}, not {W/G}.
  const wraps = letters.length === 2 && (pip & 0b00011) !== 0 && (pip & 0b11000) !== 0 && (pip & ANY_COLOR) !== 0b01010;
  const parts = [pip & OR_GENERIC ? '2' : [], wraps ? letters.toReversed() : letters, pip & OR_LIFE ? 'P' : []];
  return `{${parts.flat().join('/')}}`;
}

/** Reads text that fits `MANA_TEXT`. */
export function parseMana(text: ManaText): ManaCost {
  let generic = 0;
  let x = 0;
  const pips: number[] = [];
  for (const symbol of text.slice(1, -1).split('}{')) {
    if (symbol === 'X') x++;
    else if (/^\d+$/.test(symbol)) generic += Number(symbol);
    else pips.push(symbol.split('/').reduce((mask, part) => mask | bitOfPart(part), 0));
  }
  return { generic, x, pips };
}

export function makeMana(cost: ManaCost): ManaText {
  const pips = cost.pips.map(makePip).join('');
  const generic = cost.generic > 0 || (pips === '' && cost.x === 0) ? `{${cost.generic}}` : '';
  return '{X}'.repeat(cost.x) + generic + pips;
}

/** CR 202.3, with X as zero. */
export function manaValue(cost: ManaCost): number {
  return cost.pips.reduce((sum, pip) => sum + (pip & OR_GENERIC ? 2 : 1), cost.generic);
}

/** The colours of a cost (CR 202.2), as a mask in the order of `COLORS`. */
export function manaColors(cost: ManaCost): number {
  return cost.pips.reduce((mask, pip) => mask | pip, 0) & ANY_COLOR;
}
