import type { DeckList } from '../deck-list.ts';
import { parseTextList } from '../text-list.ts';

const CARD = /^(SB: *)?\d+ +\[\w+:[^\]]+\] /i;
/** These hold no cards: a layout only says where the editor draws them. */
const SETTING = /^\s*(LAYOUT (MAIN|SIDEBOARD)|AUTHOR):/i;

export function isXMage(lines: readonly string[]): boolean {
  return lines.some((line) => CARD.test(line));
}

export function readXMage(lines: readonly string[]): DeckList {
  return parseTextList(lines.map((line) => (SETTING.test(line) ? '//' : line)).join('\n'));
}
