// Whether a swap made a difference, in numbers and in words.
import { chanceOfSplit, type Interval, type Pairs, pairedInterval } from './statistics.ts';

const SIGNIFICANCE = 0.05;

export interface Comparison extends Pairs, Interval {
  /** The win rate with the swap, less that without it, from -1 to 1. */
  readonly difference: number;
  /** How often a swap that made no difference would show one as large. */
  readonly p: number;
  readonly verdict: 'better' | 'worse' | 'unclear' | 'same';
  readonly headline: string;
  readonly explanation: string;
}

const HEADLINES: Readonly<Record<Comparison['verdict'], string>> = {
  better: 'The swap helps: the difference is real.',
  worse: 'The swap hurts: the difference is real.',
  unclear: 'Too close to call: the difference could be chance.',
  same: 'No difference: the swap turned no game.',
};

function verdictOn({ pairs, gained, lost }: Pairs, p: number): Comparison['verdict'] {
  if (pairs > 0 && gained + lost === 0) return 'same';
  if (p >= SIGNIFICANCE) return 'unclear';
  return gained > lost ? 'better' : 'worse';
}

function points(share: number): string {
  return `${share > 0 ? '+' : ''}${(100 * share).toFixed(1)}`;
}

/** `isCutShort` is for a run that was stopped by someone who could see how it stood. */
export function comparisonOf({ pairs, gained, lost }: Pairs, isCutShort = false): Comparison {
  const counts = { pairs, gained, lost };
  const difference = pairs === 0 ? 0 : (gained - lost) / pairs;
  const { low, high } = pairedInterval(counts);
  const p = chanceOfSplit(counts);
  const verdict = verdictOn(counts, p);
  const sentences = [
    `Of ${pairs.toLocaleString('en')} paired ${pairs === 1 ? 'game' : 'games'}, ${gained} became ${gained === 1 ? 'a win' : 'wins'} and ${lost} stopped being ${lost === 1 ? 'a win' : 'wins'}.`,
    `That moves the win rate by ${points(difference)} points (95% interval ${points(low)} to ${points(high)}).`,
    verdict === 'unclear' && 'Four times as many games would halve that interval.',
    isCutShort && 'Not every game was played, and stopping when a result looks good makes it look surer than it is.',
  ];
  const explanation = pairs === 0 ? 'No pair of games has a result.' : sentences.filter(Boolean).join(' ');
  return { ...counts, difference, low, high, p, verdict, headline: HEADLINES[verdict], explanation };
}
