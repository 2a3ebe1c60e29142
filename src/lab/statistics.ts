// Intervals for win rates, and for the difference between two that were measured on the same seeds. All are 95%.
const Z = 1.959963984540054;
const HALVINGS = 60;
const FIRST_STUDENTS = [12.706, 4.303, 3.182, 2.776];

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** Of `pairs` of games, those that only the second deck won, and those that only the first did. */
export interface Pairs {
  readonly pairs: number;
  readonly gained: number;
  readonly lost: number;
}

/** Wilson's score interval, which stays honest for few games and for rates near 0 or 1. */
export function wilson(wins: number, games: number): Interval {
  const scale = games + Z * Z;
  const middle = (wins + (Z * Z) / 2) / scale;
  const reach = (Z * Math.sqrt((wins * (games - wins)) / games + (Z * Z) / 4)) / scale;
  return { low: wins === 0 ? 0 : middle - reach, high: wins === games ? 1 : middle + reach };
}

/** Games that come in independent groups, within which they may hang together. Each field is a sum over the groups. */
export interface Grouped {
  readonly groups: number;
  readonly wins: number;
  readonly games: number;
  readonly winsSquared: number;
  readonly gamesSquared: number;
  readonly winsByGames: number;
}

export const NO_GROUPS: Grouped = { groups: 0, wins: 0, games: 0, winsSquared: 0, gamesSquared: 0, winsByGames: 0 };

export function withGroup(sums: Grouped, wins: number, games: number): Grouped {
  return {
    groups: sums.groups + Number(games > 0),
    wins: sums.wins + wins,
    games: sums.games + games,
    winsSquared: sums.winsSquared + wins * wins,
    gamesSquared: sums.gamesSquared + games * games,
    winsByGames: sums.winsByGames + wins * games,
  };
}

/** Student's t in place of `Z`. Past the first few, Fisher's series is within 0.01 of it. */
function student(freedom: number): number {
  const terms = [
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
  ];
  return FIRST_STUDENTS[freedom - 1] ?? terms.reduce((sum, term, index) => sum + term / freedom ** (index + 1), Z);
}

/**
 * Wilson's interval for as many independent games as these are worth (Korn and Graubard's effective sample size):
 * fewer when the groups disagree more than chance would have them, or are too few to tell.
 */
export function groupedInterval({ groups, wins, games, winsSquared, gamesSquared, winsByGames }: Grouped): Interval {
  if (groups < 2) return { low: 0, high: 1 };
  const rate = wins / games;
  const observed = ((winsSquared - 2 * rate * winsByGames + rate * rate * gamesSquared) * groups) / (groups - 1);
  const byChance = games * rate * (1 - rate);
  const worth = (Z / student(groups - 1)) ** 2 / (byChance === 0 ? 1 : Math.max(1, observed / byChance));
  return wilson(wins * worth, games * worth);
}

/** By how many standard errors the pairs exceed a supposed difference, given the likeliest rates that have it. */
function pairedScore({ pairs, gained, lost }: Pairs, difference: number): number {
  const linear = (2 * pairs - gained + lost) * difference - gained - lost;
  const root = Math.sqrt(Math.max(0, linear ** 2 + 8 * pairs * lost * difference * (1 - difference)));
  const lossRate = (root - linear) / (4 * pairs);
  const variance = Math.max(0, pairs * (2 * lossRate + difference * (1 - difference)));
  return (gained - lost - pairs * difference) / Math.sqrt(variance);
}

/** Tango's score interval for `(gained - lost) / pairs`. It is Wilson's idea, for pairs. */
export function pairedInterval(counts: Pairs): Interval {
  if (counts.pairs === 0) return { low: -1, high: 1 };
  const edgeTowards = (extreme: number): number => {
    let inside = (counts.gained - counts.lost) / counts.pairs;
    let outside = extreme;
    for (let step = 0; step < HALVINGS; step++) {
      const middle = (inside + outside) / 2;
      if (Math.abs(pairedScore(counts, middle)) > Z) outside = middle;
      else inside = middle;
    }
    return inside;
  };
  return { low: edgeTowards(-1), high: edgeTowards(1) };
}

/** McNemar's exact test: the chance that a fair coin splits the changed games at least this unevenly, either way. */
export function chanceOfSplit({ gained, lost }: Omit<Pairs, 'pairs'>): number {
  const changed = gained + lost;
  // In logarithms, since 2 ** -changed is too small for a number beyond about a thousand games.
  let logChance = -changed * Math.LN2;
  let tail = 0;
  for (let heads = 0; heads <= Math.min(gained, lost); heads++) {
    tail += Math.exp(logChance);
    logChance += Math.log((changed - heads) / (heads + 1));
  }
  return Math.min(1, 2 * tail);
}
