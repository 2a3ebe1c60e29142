// An opening hand to try a deck with. No game follows, so any shuffle will do.
import type { DeckCards } from '../../protocol/wire/decks.ts';

export const HAND_SIZE = 7;

interface Drawn {
  readonly id: number;
  readonly name: string;
}

interface SampleHand {
  readonly hand: readonly Drawn[];
  /** The top card is first. */
  readonly library: readonly Drawn[];
  readonly mulligans: number;
  /** How many cards are still to be put on the bottom (CR 103.5). */
  readonly owed: number;
  readonly draws: number;
}

export function dealt(main: DeckCards['main'], mulligans = 0, random = Math.random): SampleHand {
  const cards = main
    .flatMap(({ name, count }) => Array<string>(count).fill(name))
    .map((name, id) => ({ id, name, place: random() }))
    .sort((a, b) => a.place - b.place);
  const hand = cards.slice(0, HAND_SIZE);
  return { hand, library: cards.slice(HAND_SIZE), mulligans, owed: Math.min(mulligans, hand.length), draws: 0 };
}

export function withBottomed(sample: SampleHand, card: Drawn): SampleHand {
  const hand = sample.hand.filter((each) => each !== card);
  return { ...sample, hand, library: [...sample.library, card], owed: sample.owed - 1 };
}

export function withDrawn(sample: SampleHand): SampleHand {
  const [top, ...library] = sample.library;
  if (top === undefined || sample.owed > 0) return sample;
  return { ...sample, hand: [...sample.hand, top], library, draws: sample.draws + 1 };
}
