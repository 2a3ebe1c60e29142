// A booster draft as plain data. A seat's count of picks says which pack it is due, so nobody waits for the table:
// only for the neighbour who holds that pack.
import { type Booster, boosterSize, openBooster } from './booster.ts';

export const DRAFT_SEATS = 8;
/** To the left is to the next seat. */
export const PASSES = ['left', 'right', 'left'] as const;

export interface Draft {
  readonly packSize: number;
  /** What is left of each, by round and then by the seat that opens it. */
  readonly packs: readonly (readonly (readonly string[])[])[];
  /** By seat, in order. */
  readonly picks: readonly (readonly string[])[];
}

/** All counted from 0. */
interface Place {
  readonly round: number;
  readonly pick: number;
  readonly opener: number;
}

export function startDraft(booster: Booster, seed: string): Draft {
  const seats = Array.from({ length: DRAFT_SEATS }, (_, seat) => seat);
  return {
    packSize: boosterSize(booster),
    packs: PASSES.map((_, round) => seats.map((seat) => openBooster(booster, `${seed}/${round}/${seat}`))),
    picks: seats.map(() => []),
  };
}

export function picksOf({ picks }: Draft, seat: number): readonly string[] {
  return picks[seat] ?? [];
}

/** Where a seat's pick comes from: its next, or one so many later. */
export function placeOf(draft: Draft, seat: number, later = 0): Place {
  const number = picksOf(draft, seat).length + later;
  const round = Math.floor(number / draft.packSize);
  const pick = number % draft.packSize;
  const opener = (seat + (PASSES[round] === 'right' ? pick : (DRAFT_SEATS - 1) * pick)) % DRAFT_SEATS;
  return { round, pick, opener };
}

/** Null while the pack is with someone else, and after the seat's last pick. */
export function packFor(draft: Draft, seat: number, later = 0): readonly string[] | null {
  const { round, pick, opener } = placeOf(draft, seat, later);
  const pack = draft.packs[round]?.[opener];
  return pack?.length === draft.packSize - pick ? pack : null;
}

/** The pack in its hands, and those queued behind that one. */
export function packsWaiting(draft: Draft, seat: number): number {
  const { round } = placeOf(draft, seat);
  let count = 0;
  while (packFor(draft, seat, count) !== null && placeOf(draft, seat, count).round === round) count++;
  return count;
}

/** Null if the seat holds no pack with that card. */
export function withPick(draft: Draft, seat: number, card: string): Draft | null {
  const pack = packFor(draft, seat);
  const index = pack?.indexOf(card) ?? -1;
  if (pack === null || index < 0) return null;
  const { round, opener } = placeOf(draft, seat);
  const left = pack.filter((_, each) => each !== index);
  return {
    packSize: draft.packSize,
    packs: draft.packs.map((packs, r) => packs.map((each, o) => (r === round && o === opener ? left : each))),
    picks: draft.picks.map((picks, each) => (each === seat ? [...picks, card] : picks)),
  };
}

export function isDrafted({ packs }: Draft): boolean {
  return packs.flat().every((pack) => pack.length === 0);
}

/** Chooses from a pack, knowing only its own earlier picks. */
export type Picker = (pack: readonly string[], picks: readonly string[]) => string;

/** The seats that have a picker pick until each has to wait. */
export function withAutomaticPicks(start: Draft, pickers: readonly (Picker | null)[]): Draft {
  let draft = start;
  for (let before: Draft | null = null; before !== draft; ) {
    before = draft;
    for (const [seat, picker] of pickers.entries()) {
      const pack = packFor(draft, seat);
      if (picker !== null && pack !== null) draft = withPick(draft, seat, picker(pack, picksOf(draft, seat))) ?? draft;
    }
  }
  return draft;
}
