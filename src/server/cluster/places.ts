// The tables, or the events, that this node has in memory, and how they keep up with the other nodes.
import { setImmediate } from 'node:timers/promises';
import type { House } from '../house.ts';
import { stopping } from '../refusal.ts';
import type { Head, PlaceKind } from '../store/store.ts';
import { Chore } from './chore.ts';
import type { Presence } from './presence.ts';
import { Roll } from './roll.ts';

/** So few that the nodes share out what a dead one leaves. */
const CLAIMS_AT_ONCE = 20;
/** So few that no move waits long behind them. */
const LOOKS_AT_ONCE = 100;

export interface Place {
  /** Someone here waits for its news. */
  readonly isAttentive: boolean;
  /** A read or a write of it has failed, and it stands still until it hears from the database. */
  readonly isAdrift?: boolean;
  /** What the database said a moment ago. */
  hear(head: Head, elsewhere: Presence): void;
  /** Reads it afresh, after which it goes on by itself if this node drives it. It never rejects. */
  wake(): Promise<void>;
  close(): Promise<void>;
}

/** What a place may ask of those around it. */
export interface Site {
  readonly id: string;
  /** Says who is connected to it through this node. */
  attend(presence: Presence): void;
  elsewhere(): Promise<Presence>;
  /** This node cannot read it, and leaves it to one that can. It never rejects. */
  disown(why: Error): Promise<void>;
  /** Takes it out of memory. */
  vacate(): void;
}

export class Places<P extends Place> {
  readonly roll: Roll;
  readonly #kind: PlaceKind;
  readonly #house: House;
  readonly #make: (site: Site) => P;
  readonly #places = new Map<string, P>();
  readonly #hinted = new Set<string>();
  readonly #disowned = new Set<string>();
  readonly #chores: Readonly<Record<'attend' | 'heed' | 'poll' | 'claim' | 'sweep', Chore>>;
  /** Those that the present round of polling has not come to. */
  #unpolled: string[] = [];
  #isClosed = false;

  constructor(kind: PlaceKind, house: House, make: (site: Site) => P) {
    const { beatMs, leaseMs } = house.limits;
    this.roll = new Roll(house);
    this.#kind = kind;
    this.#house = house;
    this.#make = make;
    this.#chores = {
      attend: this.#chore(() => this.roll.write(), beatMs),
      heed: this.#chore(() => this.#heed()),
      poll: this.#chore(() => this.#poll(), beatMs),
      claim: this.#chore(() => this.#claim(), beatMs),
      sweep: this.#chore(() => this.#sweep(), leaseMs),
    };
    house.store.onHint((id) => {
      if (!this.#places.get(id)?.isAttentive) return;
      this.#hinted.add(id);
      void this.#chores.heed.soon();
    });
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  get inMemory(): ReadonlyMap<string, P> {
    return this.#places;
  }

  /** Ask something of it at once: with nothing to do, it leaves memory. */
  at(id: string): P {
    if (this.#isClosed) throw stopping();
    const place: P =
      this.#places.get(id) ??
      this.#make({
        id,
        attend: (presence) => {
          if (this.roll.note(id, presence)) void this.#chores.attend.soon();
        },
        elsewhere: async () => (await this.roll.elsewhere([id]))(id),
        disown: (why) => this.#disown(id, why),
        vacate: () => {
          if (this.#places.get(id) === place) this.#places.delete(id);
        },
      });
    this.#places.set(id, place);
    return place;
  }

  /** Takes over what dead nodes have left, without waiting for the next beat. */
  resume(): Promise<void> {
    return this.#chores.claim.soon();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([
      ...Object.values(this.#chores).map((chore) => chore.stop()),
      ...[...this.#places.values()].map((place) => place.close()),
    ]);
  }

  /** The node says so itself when the database is away. */
  #chore(work: () => Promise<void>, everyMs?: number): Chore {
    const { node, report } = this.#house;
    const failed = (error: unknown): void => {
      if (node.isInTouch && !this.#isClosed) report(`The ${this.#kind} of other nodes could not be followed`, error);
    };
    return new Chore(() => work().catch(failed), everyMs);
  }

  /** If the release fails, the next sweep comes here again. */
  async #disown(id: string, why: Error): Promise<void> {
    const { store, node, report } = this.#house;
    if (!this.#disowned.has(id)) report(`${id}, one of the ${this.#kind}, cannot be read`, why);
    this.#disowned.add(id);
    await store.release(this.#kind, node.id, id).catch(() => {});
  }

  #heed(): Promise<void> {
    const ids = [...this.#hinted];
    this.#hinted.clear();
    return this.#look(ids);
  }

  /** A node that is alone has no news to expect, and takes several beats over a round. */
  async #poll(): Promise<void> {
    const { store, node } = this.#house;
    const places = [...this.#places].filter(([, place]) => place.isAttentive);
    if (this.#unpolled.length === 0) this.#unpolled = places.map(([id]) => id);
    await this.#look(places.filter(([, place]) => place.isAdrift).map(([id]) => id));
    do {
      await this.#look(this.#unpolled.splice(0, LOOKS_AT_ONCE));
      await setImmediate();
    } while (this.#unpolled.length > 0 && !this.#isClosed && !(await store.isAlone(node.id)));
  }

  async #look(all: readonly string[]): Promise<void> {
    const ids = all.filter((id) => this.#places.get(id)?.isAttentive);
    const [heads, elsewhere] = await Promise.all([this.#house.store.heads(this.#kind, ids), this.roll.elsewhere(ids)]);
    if (!this.#isClosed) for (const head of heads) this.#places.get(head.id)?.hear(head, elsewhere(head.id));
  }

  async #claim(): Promise<void> {
    const { store, node } = this.#house;
    while (node.isInTouch && !this.#isClosed) {
      const ids = await store.claim(this.#kind, node.id, CLAIMS_AT_ONCE, this.#disowned);
      if (ids.length === 0) return;
      this.#house.metrics.takeovers.inc({ kind: this.#kind }, ids.length);
      for (const id of ids) await this.at(id).wake();
    }
  }

  /** A read or a write that failed can leave a place with this node for its driver, and nobody here driving it. */
  async #sweep(): Promise<void> {
    const { store, node } = this.#house;
    for (const id of await store.drivenBy(this.#kind, node.id))
      if (!this.#places.get(id)?.isAttentive) await this.at(id).wake();
  }
}
