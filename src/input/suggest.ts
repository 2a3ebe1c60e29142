import { distance } from 'fastest-levenshtein';

const MAX_LENGTH = 200;
const MIN_PART = 4;

function plain(word: string): string {
  return word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function sorted(word: string): string {
  return [...word].sort().join('');
}

/** Lower is nearer. Misspellings rank before names that were only cut short or run on. */
function remoteness(word: string, candidate: string): number {
  const allowed = Math.max(1, Math.floor(word.length / 3));
  const gap = Math.abs(word.length - candidate.length);
  const edits = gap > allowed ? Infinity : distance(word, candidate);
  // Two swapped letters are one slip of the hand.
  if (edits === 2 && sorted(word) === sorted(candidate)) return 1;
  if (edits <= allowed) return edits;
  const isPart = word.length >= MIN_PART && candidate.includes(word);
  const hasPart = candidate.length >= MIN_PART && word.startsWith(candidate);
  return isPart || hasPart ? MAX_LENGTH + gap : Infinity;
}

/** The candidate that was probably meant, if one is near enough. */
export function suggest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > MAX_LENGTH) return undefined;
  const wanted = plain(word);
  let best: string | undefined;
  let least = Infinity;
  for (const candidate of candidates) {
    const score = remoteness(wanted, plain(candidate));
    if (score < least) [best, least] = [candidate, score];
  }
  return best;
}

/** The hint for a suggestion, or `otherwise` when there is none. */
export function didYouMean(suggestion: string | undefined, otherwise = ''): string {
  return suggestion === undefined ? otherwise : `Did you mean "${suggestion}"?`;
}
