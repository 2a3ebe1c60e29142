import type { Printing } from '../catalog/printings.ts';
import type { Face } from '../language/card.ts';
import { faceText } from '../protocol/rules-text.ts';
import { drawCard } from '../terminal/card.ts';
import { styled } from '../terminal/ink.ts';
import { printTypeLine } from '../text/index.ts';
import type { Globals, Report } from './output.ts';
import { userCatalog } from './user-catalog.ts';

const MOST_PRINTINGS_SHOWN = 12;

function describePrintings(printings: readonly Printing[]): string {
  const shown = printings
    .slice(0, MOST_PRINTINGS_SHOWN)
    .map(({ set, number, rarity }) => [set.toUpperCase(), number, `(${rarity})`].filter(Boolean).join(' '));
  const more = printings.length - shown.length;
  return [...shown, ...(more > 0 ? [`and ${more} more`] : [])].join(', ');
}

function wording(face: Face): { name: string; typeLine: string; text: string } {
  return { name: face.name, typeLine: printTypeLine(face), text: faceText(face).join('\n') };
}

export async function cardsShow(name: string, globals: Globals): Promise<Report> {
  const catalog = await userCatalog(globals);
  const card = catalog.get(name);
  const printings = catalog.printingsOf(card.name);
  const where = describePrintings(printings);

  return {
    json: { ...wording(card), back: card.back && wording(card.back), printings, definition: card },
    lines: [...drawCard(card, process.stdout.columns || Infinity), ...(where === '' ? [] : [styled('dim', where)])],
  };
}
