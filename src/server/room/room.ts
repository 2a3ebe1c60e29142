// One table while it is in memory. Whatever is asked of it is done one thing at a time.

import type { Game, Viewer } from '../../engine/index.ts';
import type { CardDefinition } from '../../language/card.ts';
import type { ClientMessage } from '../../protocol/wire/messages.ts';
import type { Pins } from '../cards/pins.ts';
import type { Place, Site } from '../cluster/places.ts';
import { isSamePresence, type Presence } from '../cluster/presence.ts';
import { Turns } from '../cluster/turns.ts';
import type { House } from '../house.ts';
import { plainText } from '../plain-text.ts';
import { NO_PAYER, type Payer, timed } from '../quotas/payer.ts';
import { isUnreadable, Refusal } from '../refusal.ts';
import { cardOnTrial } from '../sandbox/opening.ts';
import { hashOf } from '../secrets.ts';
import type { Head } from '../store/store.ts';
import { accessBy, renewed, viewerOf } from '../table/access.ts';
import { isHurried } from '../table/next.ts';
import { peopleAt, type TableRecord } from '../table/record.ts';
import { applyRequest, type Request, say } from '../table/requests.ts';
import { isRunningOn } from '../table/run.ts';
import type { Table } from '../table/table.ts';
import { Audience, type Line } from './audience.ts';
import { type Edit, Ledger, type MatchListener } from './ledger.ts';
import { lull } from './lull.ts';
import { Timekeeper } from './timekeeper.ts';

/** A long run is shown only so often, since each state is the whole board. */
const GLIMPSE_MS = 1000;
/** How long a finished table stays in memory once everyone has left it. */
const DESERTED_MS = 10_000;

type Hello = Extract<ClientMessage, { type: 'hello' }>;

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

export class Room implements Place {
  readonly #site: Site;
  readonly #house: House;
  readonly #ledger: Ledger;
  readonly #audience: Audience;
  readonly #timekeeper: Timekeeper;
  readonly #turns = new Turns(() => this.#carryOn());
  #idleTimer: NodeJS.Timeout | undefined;
  /** The record that the audience last saw; null when there is other news for it. */
  #shown: TableRecord | null = null;
  #shownAt = 0;
  /** Who the site was last told is here. */
  #attended: Presence | null = null;
  /** Its game has left memory, though people are still connected. */
  #isDozing = false;
  /** It is charged for what the table does by itself. */
  #opener: Payer | undefined;

  constructor(site: Site, house: House, onMatchEnd: MatchListener) {
    this.#site = site;
    this.#house = house;
    this.#ledger = new Ledger(site.id, house, onMatchEnd);
    this.#audience = new Audience(house);
    this.#timekeeper = new Timekeeper(house, (edit, plan) => this.#drive(edit, plan));
  }

  get id(): string {
    return this.#site.id;
  }

  /** Through this node. */
  get presence(): Presence {
    return this.#audience.here;
  }

  get isAttentive(): boolean {
    return this.#audience.size > 0 || this.#timekeeper.isBusy;
  }

  get isAdrift(): boolean {
    return !this.isLoaded && !this.#isDozing;
  }

  get isLoaded(): boolean {
    return this.#ledger.table !== null;
  }

  change(edit: Edit, payer: Payer = NO_PAYER): Promise<void> {
    return this.#turns.take(() => this.#ledger.change(edit, payer));
  }

  found(record: TableRecord, payer: Payer, edit: Edit, pins?: Pins): Promise<void> {
    this.#opener = payer;
    return this.#turns.take(() => this.#ledger.found(record, payer, edit, pins));
  }

  hear(head: Head, elsewhere: Presence): void {
    const isSameCompany = isSamePresence(elsewhere, this.#audience.elsewhere);
    if (isSameCompany && this.#ledger.helm.knows(head) && !this.isAdrift) return;
    // With no new change, the news is of who is there, or of a new driver and so of the clock.
    if (!isSameCompany || head.seq === this.#ledger.table?.changes) this.#shown = null;
    this.#audience.elsewhere = elsewhere;
    void this.wake();
  }

  async wake(): Promise<void> {
    try {
      await this.#turns.take(() => this.#ledger.refresh().catch((error) => this.#stumble(error)));
    } catch (error) {
      if (!(error instanceof Refusal)) this.#house.report(`Table ${this.#site.id} could not be read`, error);
    }
  }

  enter(line: Line, { key, name = '', keepsObjects = false }: Hello): Promise<void> {
    return this.#turns.take(async () => {
      const { record } = await this.#ledger.refresh();
      const access = accessBy(key, record);
      this.#audience.elsewhere = await this.#site.elsewhere();
      this.#audience.add(line, { access, name: plainText(name) || 'Spectator', keepsObjects });
      this.#shown = null;
    });
  }

  exit(line: Line): void {
    if (!this.#audience.remove(line)) return;
    this.#shown = null;
    // A dozing table is not read only to be left.
    if (this.#audience.size > 0) void this.wake();
    else if (this.#turns.isIdle) this.#carryOn();
  }

  /** Acknowledges the request once it is stored and shown. */
  request(line: Line, request: Request, payer: Payer): Promise<void> {
    return this.#turns.take(async () => {
      const visitor = this.#audience.visitorOn(line);
      if (visitor === undefined) return;
      const { access, name } = visitor;
      if (access.role === 'player') {
        const edit: Edit = (draft, house) => {
          const held = renewed(access, draft.record);
          if (held?.role !== 'player') throw new Refusal('forbidden', 'You have left this table.');
          applyRequest(draft, held.seat, request, house);
        };
        await this.#ledger.change(edit, payer, `${access.tokenHash.slice(0, 12)} ${hashOf(request.id).slice(0, 20)}`);
      } else if (access.role === 'spectator' && request.type === 'chat') {
        // Spectators have no identity, and two may well choose the same id.
        const key = hashOf(JSON.stringify([name, request.id, request.text])).slice(0, 32);
        await this.#ledger.change((draft) => say(draft, null, name, request.text), payer, key);
      } else throw new Refusal('forbidden', 'Only a seated player can do that.');
      timed(payer, () => this.#show());
      line.send({ type: 'ack', id: request.id });
    });
  }

  settledFor(key: string | undefined): Promise<Settled | null> {
    return this.#turns.take(async () => {
      const { record, moment, opening } = await this.#ledger.refresh();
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

  /** Finishes what has been asked. */
  close(): Promise<void> {
    this.#timekeeper.cancel();
    clearTimeout(this.#idleTimer);
    return this.#turns.close();
  }

  async #stumble(error: unknown): Promise<void> {
    if (!isUnreadable(error)) throw error;
    this.#audience.dismissAll(error);
    await this.#site.disown(error);
  }

  /** A change that nobody asked for. */
  async #drive(edit: Edit, plan: { readonly isDropped: boolean }): Promise<void> {
    // If the database cannot say, the change fails by itself, and is tried again as any other is.
    this.#opener ??= await this.#house.quotas
      .openerOf(this.#ledger.table?.record.event ?? this.id)
      .catch(() => undefined);
    await this.#opener?.turn(false);
    await lull();
    if (plan.isDropped) return;
    await this.change((draft, house) => {
      if (!this.#ledger.helm.isHeld) throw new Refusal('stale', 'Another node drives this table.');
      edit(draft, house);
    }, this.#opener);
  }

  #show(): void {
    const { table, helm } = this.#ledger;
    if (table === null || table.record === this.#shown) return;
    this.#shown = table.record;
    this.#shownAt = this.#house.now();
    try {
      this.#audience.show(table, helm.elapsed, this.#ledger.house);
    } catch (error) {
      this.#breakDown(table, error);
    }
  }

  /** A game that cannot be shown cannot be played. If even its end cannot be shown, the table is frozen. */
  #breakDown({ record }: Table, error: unknown): void {
    if (record.status !== 'playing') {
      this.#house.report(`Table ${this.#site.id} cannot be shown`, error);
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
    const { seats, spectators } = this.#audience.presence;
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
    // Whoever opened the table does not pay for others' coming and going.
    const payer = (this.#shown && this.#opener) ?? NO_PAYER;
    if (!this.#isTooSoonToShow()) timed(payer, () => this.#show());
    if (this.#turns.isClosed) return;
    const { table } = this.#ledger;
    if (table !== null) this.#audience.dismissStrangers(table.record);
    if (this.#attended !== this.presence) this.#site.attend(this.presence);
    this.#attended = this.presence;
    this.#plan();
    this.#rest();
  }

  #plan(): void {
    const { table, helm } = this.#ledger;
    if (table === null || !helm.isHeld) {
      this.#timekeeper.cancel();
      return;
    }
    try {
      const party = this.#opener?.client ?? this.id;
      this.#timekeeper.plan(table, { elapsed: helm.elapsed, isFollowed: this.#isFollowed(table), party });
    } catch (error) {
      this.#breakDown(table, error);
    }
  }

  /** One that could not be read or written is tried again when it next hears from the database. */
  #rest(): void {
    clearTimeout(this.#idleTimer);
    this.#isDozing = false;
    if (!this.#turns.isIdle || this.#timekeeper.isBusy) return;
    const { idleMs } = this.#house.limits;
    const isDeserted = this.#ledger.table?.record.status === 'finished' && this.#audience.size === 0;
    if (this.isLoaded)
      this.#idleTimer = setTimeout(() => this.#doze(), isDeserted ? Math.min(DESERTED_MS, idleMs) : idleMs);
    else if (this.#audience.size === 0) this.#site.vacate();
  }

  #doze(): void {
    if (!this.#turns.isIdle) return;
    this.#isDozing = true;
    this.#ledger.forget();
    this.#audience.forgetGame();
    if (this.#audience.size === 0) this.#site.vacate();
  }
}
