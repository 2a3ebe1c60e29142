// A match in words.
import type { Table } from '../../../protocol/wire/table.ts';

export function winsOf({ match }: Table, seat: number): number {
  return match.games.filter(({ winner }) => winner === seat).length;
}

/** "You lead 1–0", "Ada wins the match 2–1". `viewer` is null for a spectator. */
export function scoreText(table: Table, viewer: number | null): string {
  const { match, seats, status } = table;
  const does = (seat: number, verb: string): string =>
    seat === viewer ? `You ${verb}` : `${seats[seat]?.name} ${verb}s`;
  if (match.concededBy !== null) return `${does(match.concededBy, 'concede')} the match.`;
  const [first, second] = [winsOf(table, 0), winsOf(table, 1)];
  const draws = match.games.length - first - second;
  const score = `${Math.max(first, second)}–${Math.min(first, second)}${draws > 0 ? `, with ${draws} drawn` : ''}`;
  const isOver = status === 'finished';
  if (first === second) return `The match is ${isOver ? 'drawn' : 'level'} at ${score}.`;
  const leader = first > second ? 0 : 1;
  return isOver ? `${does(leader, 'win')} the match ${score}.` : `${does(leader, 'lead')} ${score}.`;
}
