// One table while it is in memory. Whatever is asked of it is done one thing at a time.
import type { Game, Viewer } from '../engine/index.ts';
import type { CardDefinition } from '../language/card.ts';
import { Audience, type Line } from './audience.ts';
import type { House } from './house.ts';
import { type Edit, Ledger, type MatchListener } from './ledger.ts';
import { plainText } from './plain-text.ts';
import { Refusal } from './refusal.ts';
import { cardOnTrial } from './sandbox/opening.ts';
import { hashOf } from './secrets.ts';
import { accessBy, renewed, viewerOf } from './table/access.ts';
import { type MatchStanding, standingOf } from './table/match.ts';
import { isHurried } from './table/next.ts';
import { peopleAt, type TableRecord } from './table/record.ts';
import { applyRequest, type Request, say } from './table/requests.ts';
import { isRunningOn } from './table/run.ts';
import { type Presence, timedSeat } from './table/sight.ts';
import type { Table } from './table/table.ts';
import { Timekeeper } from './timekeeper.ts';

const RETRY_MS = 1000;
/** A long run is shown only so often, since each state is the whole board. */
const GLIMPSE_MS = 1000;

/** For "report a problem": `game.positionFor(viewer)` is not null, and holds only what the key's holder may see. */
export interface Settled {
  readonly game: Game;
  readonly viewer: Exclude<Viewer, 'referee'>;
  readonly names: readonly string[];
  /** The table's match has ended, so nothing in it is secret any more. */
  readonly isOver: boolean;
  /** It is the game as it stands, and not as it was before a pending question. */
  readonly isCurrent: boolean;
  /** For the designer at a sandbox, from whom nothing is hidden. */
  readonly onTrial: CardDefinition | null;
}

export class Room {
  readonly #id: string;
  readonly #house: House;
  readonly #ledger: Ledger;
  readonly #audience: Audience;
  readonly #timekeeper: Timekeeper;
  readonly #vacate: () => void;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #timer: NodeJS.Timeout | undefined;
  /** The record that the audience last saw; null when there is other news for it. */
  #shown: TableRecord | null = null;
  #shownAt = 0;
  #wasLoaded = false;
  #isClosed = false;

  constructor(id: string, house: House, vacate: () => void, onMatchEnd: MatchListener) {
    this.#id = id;
    this.#house = house;
    this.#vacate = vacate;
    this.#ledger = new Ledger(id, house, onMatchEnd);
    this.#audience = new Audience(house);
    this.#timekeeper = new Timekeeper(house, (edit) => this.change(edit));
  }

  get presence(): Presence {
    return this.#audience.presence;
  }

  change(edit: Edit): Promise<void> {
    return this.#inTurn(() => this.#ledger.change(edit));
  }

  found(record: TableRecord, edit: Edit): Promise<void> {
    return this.#inTurn(() => this.#ledger.found(record, edit));
  }

  standing(): Promise<MatchStanding> {
    return this.#inTurn(async () => standingOf((await this.#ledger.read()).record));
  }

  /** Reads the table, which then goes on by itself if it has anything to do. */
  async wake(): Promise<void> {
    try {
      await this.#inTurn(() => this.#ledger.read());
    } catch (error) {
      if (!(error instanceof Refusal)) this.#house.report(`Table ${this.#id} could not be read`, error);
    }
  }

  enter(line: Line, key: string | undefined, name = ''): Promise<void> {
    return this.#inTurn(async () => {
      const { record } = await this.#ledger.read();
      this.#audience.add(line, { access: accessBy(key, record), name: plainText(name) || 'Spectator' });
      this.#shown = null;
    });
  }

  exit(line: Line): void {
    if (!this.#audience.remove(line)) return;
    this.#shown = null;
    void this.wake();
  }

  /** Acknowledges the request once it is stored and shown. */
  request(line: Line, request: Request): Promise<void> {
    return this.#inTurn(async () => {
      const visitor = this.#audience.visitorOn(line);
      if (visitor === undefined) return;
      const { access, name } = visitor;
      if (access.role === 'player') {
        const edit: Edit = (draft, house) => {
          const held = renewed(access, draft.record);
          if (held?.role !== 'player') throw new Refusal('forbidden', 'You have left this table.');
          applyRequest(draft, held.seat, request, house);
        };
        await this.#ledger.change(edit, `${access.tokenHash.slice(0, 12)} ${hashOf(request.id).slice(0, 20)}`);
      } else if (access.role === 'spectator' && request.type === 'chat') {
        // Spectators have no identity, and two may well choose the same id.
        const key = hashOf(JSON.stringify([name, request.id, request.text])).slice(0, 32);
        await this.#ledger.change((draft) => say(draft, null, name, request.text), key);
      } else throw new Refusal('forbidden', 'Only a seated player can do that.');
      this.#show();
      line.send({ type: 'ack', id: request.id });
    });
  }

  settledFor(key: string | undefined): Promise<Settled | null> {
    return this.#inTurn(async () => {
      const { record, moment, opening } = await this.#ledger.read();
      const viewer = viewerOf(accessBy(key, record));
      if (viewer === null) throw new Refusal('forbidden', 'An invitation does not show the game.');
      const names = record.seats.map(({ name }) => name);
      const isCurrent = moment?.settled === moment?.game;
      const onTrial = record.sandbox !== null && viewer !== 'spectator' ? cardOnTrial(opening) : null;
      return moment?.settled
        ? { game: moment.settled.fork(), viewer, names, isOver: record.status === 'finished', isCurrent, onTrial }
        : null;
    });
  }

  /** Finishes what has been asked, and stores a running clock. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#timekeeper.cancel();
    clearTimeout(this.#timer);
    await this.#queue;
    const { table } = this.#ledger;
    if (table !== null && (timedSeat(table) !== null || table.record.match.timeLeft !== null))
      await this.#ledger.change(() => {});
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    if (this.#isClosed) return Promise.reject(new Refusal('fault', 'The server is stopping.'));
    clearTimeout(this.#timer);
    this.#waiting++;
    const done = this.#queue.then(work).finally(() => {
      this.#waiting--;
      this.#carryOn();
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  #show(): void {
    const { table, elapsed } = this.#ledger;
    if (table === null || table.record === this.#shown) return;
    this.#shown = table.record;
    this.#shownAt = this.#house.now();
    try {
      this.#audience.show(table, elapsed, this.#ledger.house);
    } catch (error) {
      this.#breakDown(table, error);
    }
  }

  /** A game that cannot be shown cannot be played. If even its end cannot be shown, the table is frozen. */
  #breakDown({ record }: Table, error: unknown): void {
    if (record.status !== 'playing') {
      this.#house.report(`Table ${this.#id} cannot be shown`, error);
      this.#audience.dismissAll(new Refusal('fault', 'A fault in Manafold keeps this table from being shown.'));
      return;
    }
    const fail: Edit = () => {
      throw error;
    };
    this.change(fail).catch(() => {});
  }

  #isFollowed({ record, moment }: Table): boolean {
    if (this.#house.botDelayMs === 0 || record.pause === 0) return false;
    const { seats, spectators } = this.presence;
    if (seats.size + spectators > 0) return true;
    const players = moment?.game.view('spectator').players ?? [];
    return peopleAt(record).some((seat) => !players[seat]?.lost);
  }

  #isTooSoonToShow(): boolean {
    const { table } = this.#ledger;
    if (table === null || this.#shown === null || !isRunningOn(this.#shown)) return false;
    return isHurried(table.record, table.next) && this.#house.now() - this.#shownAt < GLIMPSE_MS;
  }

  #carryOn(): void {
    if (!this.#isTooSoonToShow()) this.#show();
    if (this.#isClosed) return;
    const { table, elapsed } = this.#ledger;
    if (table === null) this.#timekeeper.cancel();
    else {
      this.#wasLoaded = true;
      this.#audience.dismissStrangers(table.record);
      try {
        this.#timekeeper.plan(table, { elapsed, isFollowed: this.#isFollowed(table) });
      } catch (error) {
        this.#breakDown(table, error);
      }
    }
    this.#rest(table !== null);
  }

  #rest(isLoaded: boolean): void {
    clearTimeout(this.#timer);
    if (this.#waiting > 0) return;
    if (!isLoaded && this.#wasLoaded) this.#timer = setTimeout(() => void this.wake(), RETRY_MS);
    else if (!isLoaded) this.#vacate();
    else if (this.#audience.size === 0 && !this.#timekeeper.isBusy)
      this.#timer = setTimeout(this.#vacate, this.#house.limits.idleMs);
  }
}
