import { printingsOf } from '../catalog/printings.ts';
import type { Face } from '../language/card.ts';
import { faceText } from '../protocol/rules-text.ts';
import { drawCard } from '../terminal/card.ts';
import { styled } from '../terminal/ink.ts';
import { printTypeLine } from '../text/index.ts';
import type { Globals, Report } from './output.ts';
import { userCatalog } from './user-catalog.ts';

function wording(face: Face): { name: string; typeLine: string; text: string } {
  return { name: face.name, typeLine: printTypeLine(face), text: faceText(face).join('\n') };
}

export async function cardsShow(name: string, globals: Globals): Promise<Report> {
  const card = (await userCatalog(globals)).get(name);
  const printings = printingsOf(card.name);
  const where = printings.map(({ set, number, rarity }) => `${set.toUpperCase()} ${number} (${rarity})`).join(', ');

  return {
    json: { ...wording(card), back: card.back && wording(card.back), printings, definition: card },
    lines: [...drawCard(card, process.stdout.columns || Infinity), ...(where === '' ? [] : [styled('dim', where)])],
  };
}
