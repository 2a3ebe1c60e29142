// What keeps cards from being read, ranked by how many each would unlock.
import { type Bearer, readText, shortName, withoutReminders } from '../../text/index.ts';
import type { PrintedCard, PrintedFace } from '../printed/card.ts';
import { type Refusal, readTypeLine } from './read-card.ts';

const LEADING_WORDS = 3;
const MOST_EXAMPLES = 4;
const NUMBER = /\b(\d+|x|two|three|four|five|six|seven|eight|nine|ten)\b/g;

/** One thing that stands in the way of one card. */
export interface Obstacle {
  readonly blocker: string;
  /** The paragraph in which reading stopped, or else the whole reason. */
  readonly detail: string;
}

export interface Blocker {
  readonly blocker: string;
  /** The cards that nothing else is known to block. */
  readonly unlocks: number;
  /** All the cards that it blocks. */
  readonly blocks: number;
  /** Cards that it alone blocks come first. */
  readonly examples: readonly { readonly name: string; readonly detail: string }[];
}

/** The first words of a phrase, with the card's name, numbers and mana made alike. */
function gistOf(phrase: string, bearer: Bearer): string {
  const plain = phrase
    .replaceAll(bearer.name, '~')
    .replaceAll(shortName(bearer), '~')
    .toLowerCase()
    .replace(/(\{(?![tqe]\})[^}]*\})+/g, '{M}')
    .replace(NUMBER, 'N');
  const [sentence = ''] = plain.split(/(?<=\S)[.\n—]/);
  return sentence
    .trim()
    .split(/\s+/)
    .slice(0, LEADING_WORDS)
    .join(' ')
    .replace(/[,;:]$/, '');
}

function obstaclesInText(face: PrintedFace): Obstacle[] {
  const bearer = readTypeLine(face);
  if ('reason' in bearer) return [];
  const isSpell = bearer.types.includes('instant') || bearer.types.includes('sorcery');
  const obstacles: Obstacle[] = [];
  let earlier = '';
  for (const paragraph of withoutReminders(face.text).split(/\n(?!•)/)) {
    const reading = readText(`${earlier}${paragraph}`, bearer);
    if (!reading.ok) obstacles.push({ blocker: `"${gistOf(reading.stoppedAt, bearer)}"`, detail: paragraph });
    // A spell's paragraph may speak of what an earlier one named.
    else if (isSpell) earlier += `${paragraph}\n`;
  }
  return obstacles;
}

/** Reads each paragraph of a refused card apart, so as to find all that blocks it and not only the first. */
export function obstaclesOf(card: PrintedCard, { reason, blocker }: Refusal): Obstacle[] {
  const stated = { blocker: blocker ?? 'paragraphs that are read only apart', detail: reason };
  try {
    const inText = card.faces.flatMap(obstaclesInText);
    return blocker === undefined && inText.length > 0 ? inText : [stated, ...inText];
  } catch {
    // A fault in the grammar is already the card's reason.
    return [stated];
  }
}

export function rankBlockers(cards: readonly { name: string; obstacles: readonly Obstacle[] }[]): Blocker[] {
  const blocked = new Map<string, { name: string; detail: string; isAlone: boolean }[]>();
  for (const { name, obstacles } of cards) {
    const details = new Map(obstacles.map(({ blocker, detail }) => [blocker, detail]));
    for (const [blocker, detail] of details) {
      const list = blocked.get(blocker) ?? [];
      list.push({ name, detail, isAlone: details.size === 1 });
      blocked.set(blocker, list);
    }
  }
  const ranked = [...blocked].map(([blocker, list]) => {
    const alone = list.filter(({ isAlone }) => isAlone);
    const examples = [...alone, ...list.filter(({ isAlone }) => !isAlone)]
      .slice(0, MOST_EXAMPLES)
      .map(({ name, detail }) => ({ name, detail }));
    return { blocker, unlocks: alone.length, blocks: list.length, examples };
  });
  return ranked.sort((a, b) => b.unlocks - a.unlocks || b.blocks - a.blocks || (a.blocker < b.blocker ? -1 : 1));
}
