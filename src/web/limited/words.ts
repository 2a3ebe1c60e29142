import type { OwnEntry, WireEvent } from '../../protocol/wire/limited.ts';

const LIST = new Intl.ListFormat('en-GB');
const USUAL_LANDS = 17;

export function titleOf({ setName, options }: WireEvent): string {
  return `${setName} ${options.kind}`;
}

export function termsOf({ options, roundCount }: WireEvent): string {
  const rounds = roundCount === 1 ? 'one round' : `${roundCount} Swiss rounds`;
  return `${options.seats} seats · ${rounds} · best of ${options.bestOf === 1 ? 'one' : 'three'}`;
}

export function progressOf({ stage, rounds, roundCount }: WireEvent): string {
  if (stage !== 'playing') return { waiting: 'Waiting for players', drafting: 'Drafting', finished: 'Finished' }[stage];
  return rounds.length === 0 ? 'Building decks' : `Round ${rounds.length} of ${roundCount}`;
}

export function nameAt({ seats }: WireEvent, seat: number | null | undefined): string {
  return seats[seat ?? -1]?.name ?? '';
}

/** The other people whom the event is waiting for. */
export function waitingText({ seats }: WireEvent, you: number): string {
  const names = seats.filter(({ isAwaited }, seat) => isAwaited && seat !== you).map(({ name }) => name);
  return names.length === 0 ? 'Waiting for the other matches to end.' : `Waiting for ${LIST.format(names)}.`;
}

/** Whether other people are in the event, and it waits for none of them. */
export function holdsUpOthers({ seats }: WireEvent, you: number): boolean {
  const others = seats.filter(({ kind, hasDropped }, seat) => kind === 'person' && !hasDropped && seat !== you);
  return seats[you]?.isAwaited === true && others.length > 0 && others.every(({ isAwaited }) => !isAwaited);
}

/** Of a suggested deck, which has two colors and makes up its size with lands. */
export function shortageText(spells: number, lands: number): string | null {
  if (lands <= USUAL_LANDS) return null;
  return `Your pool has too few playable cards in its best two colors: only ${spells}. So this deck has ${lands} lands, where ${USUAL_LANDS} is usual. You could swap some for cards of a third color.`;
}

/** For the title of a tab that is out of sight. */
export function callTo(event: WireEvent, { seat, table }: OwnEntry): string | null {
  if (!event.seats[seat]?.isAwaited) return null;
  if (event.stage === 'drafting') return 'Your pick';
  if (table !== null) return 'Your match';
  return holdsUpOthers(event, seat) ? 'Waiting for you' : null;
}

export function ordinal(rank: number): string {
  return `${rank}${['st', 'nd', 'rd'][rank - 1] ?? 'th'}`;
}
