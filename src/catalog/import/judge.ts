import type { PrintedCard } from '../printed/card.ts';
import type { Verdict } from '../store/format.ts';
import { type Obstacle, obstaclesOf } from './blockers.ts';
import { readCard } from './read-card.ts';

/** Far above any printed card. The time that reading takes grows faster than the text. */
export const LONGEST_TEXT = 3000;

export interface Judgement {
  readonly verdict: Verdict;
  readonly obstacles: readonly Obstacle[];
}

/** Plain data, so that it can be sent to a thread. */
export interface Docket {
  readonly cards: readonly PrintedCard[];
  readonly findsObstacles: boolean;
}

function judge(card: PrintedCard, findsObstacles: boolean): Judgement {
  if (card.faces.some(({ text }) => text.length > LONGEST_TEXT)) {
    const reason = `Its text is longer than the limit of ${LONGEST_TEXT} characters.`;
    return { verdict: { reason }, obstacles: [{ blocker: 'length of text', detail: reason }] };
  }
  const reading = readCard(card);
  if ('reason' in reading)
    return { verdict: { reason: reading.reason }, obstacles: findsObstacles ? obstaclesOf(card, reading) : [] };
  return { verdict: { definition: reading.definition, text: reading.texts.join('\n//\n') }, obstacles: [] };
}

/** The default export, since it is what each thread runs. */
export default function judgeAll({ cards, findsObstacles }: Docket): Judgement[] {
  return cards.map((card) => judge(card, findsObstacles));
}
