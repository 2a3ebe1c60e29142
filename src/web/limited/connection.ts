// One event's socket.
import type { WireCard } from '../../protocol/wire/card.ts';
import type { EventClientMessage, EventState, OwnEntry, WireEvent } from '../../protocol/wire/limited.ts';
import { PROTOCOL_VERSION } from '../../protocol/wire/version.ts';
import { OFFLINE, Socket, type SocketStatus, type WithoutId } from '../net/socket.ts';

export type Request = WithoutId<EventClientMessage>;
export type Cards = ReadonlyMap<string, WireCard>;

export interface EventSnapshot extends SocketStatus {
  readonly state: EventState | null;
  /** Every card that has been sent, by name. */
  readonly cards: Cards;
  readonly pending: readonly Request[];
}

/** What a seated person's screens are made from. */
export interface Seated extends Pick<EventSnapshot, 'cards' | 'pending'> {
  readonly event: WireEvent;
  readonly you: OwnEntry;
  readonly token: string;
  readonly send: (request: Request) => void;
}

export class EventConnection extends Socket<EventSnapshot, EventState, Request> {
  constructor(event: string, key: string) {
    const hello: EventClientMessage = { type: 'hello', protocol: PROTOCOL_VERSION, event, key };
    super('/ws/limited', hello, { ...OFFLINE, state: null, cards: new Map(), pending: [] });
  }

  readonly send = (request: Request): void => this.request(request);

  protected override withState(snapshot: EventSnapshot, state: EventState): EventSnapshot {
    const cards = new Map([...snapshot.cards, ...state.cards.map((card) => [card.name, card] as const)]);
    return { ...snapshot, state, cards };
  }

  protected override withPending(snapshot: EventSnapshot, pending: readonly Request[]): EventSnapshot {
    return { ...snapshot, pending };
  }
}
