// What one client may open, store and compute. What is stored is counted in the database, and so across nodes.
import { Chore } from '../cluster/chore.ts';
import type { House } from '../house.ts';
import { notSaved, Refusal } from '../refusal.ts';
import { newId } from '../secrets.ts';
import type { HoldingKind } from '../store/quota-store.ts';
import { isOver } from './endings.ts';
import { Intake } from './intake.ts';
import { NO_PAYER, type Payer } from './payer.ts';
import { HOLDING_LIMITS, holdsTooMany, storedTooMuch } from './refusals.ts';
import { TimeShare } from './time-share.ts';

const SAVE_MS = 5000;
const TIDY_MS = 10 * 60_000;
/** After this, nothing says who made a thing. */
const REMEMBERED_MS = 30 * 86_400_000;
/** A place that a node reserved just before it died is free again after this. */
const MAKING_MS = 60_000;
/** The work charged for a reservation, whose two commits hold SQLite's thread even if the opening is refused. */
const RESERVING_MS = 10;
/** A game that has begun may take a client so many times over its daily bytes. */
const OVERDRAFT = 2;

type Premises = Pick<House, 'store' | 'limits' | 'report'>;

export interface Claim {
  readonly client: string;
  readonly kind: HoldingKind;
  /** One that is there already and is to begin again. It does not stand in its own way. */
  readonly again?: string;
}

export class Quotas {
  readonly #house: Premises;
  readonly #intake: Intake;
  readonly #shares = new Map<string, TimeShare>();
  /** By client, its last reservation. They are made in turn, so that two at once do not both give way. */
  readonly #reserving = new Map<string, Promise<unknown>>();
  readonly #chores: readonly Chore[];

  constructor(house: Premises) {
    this.#house = house;
    this.#intake = new Intake(house.store);
    this.#chores = [new Chore(() => this.#save(), SAVE_MS), new Chore(() => this.#tidy(), TIDY_MS)];
  }

  payer(client: string): Payer {
    return {
      client,
      turn: (isAwaited) => this.#shareOf(client).turn(isAwaited),
      spend: (ms) => this.#shareOf(client).spend(ms),
      store: (bytes) => this.#intake.add(client, bytes),
    };
  }

  /** For what a table does by itself: whoever opened it, or its event. */
  async openerOf(place: string): Promise<Payer> {
    const client = await this.#house.store.holderOf(place);
    return client === null ? NO_PAYER : this.payer(client);
  }

  /** Runs `make` if the client has room for one more, and counts the result as the client's. */
  async open<T>(claim: Claim, make: (payer: Payer) => Promise<T>, idOf: (made: T) => string): Promise<T> {
    const { store, report } = this.#house;
    const { client, kind } = claim;
    const reservation = newId();
    // The thing stands even if it cannot be counted, and a reservation lapses by itself.
    const uncounted = (error: unknown): void => report("A client's holdings could not be counted", error);
    const payer = this.payer(client);
    await payer.turn(true);
    payer.spend(RESERVING_MS);
    await this.#inTurn(client, () => this.#reserve(claim, reservation));
    try {
      const made = await make(payer);
      await store.putHolding({ id: idOf(made), kind, client }).catch(uncounted);
      return made;
    } finally {
      await store.dropHolding(reservation).catch(uncounted);
    }
  }

  /** For a thing that has been deleted. */
  release(id: string): Promise<void> {
    return this.#house.store.dropHolding(id);
  }

  /** Refuses a client that has stored too much today. It asks the database only before it refuses. */
  async checkIntake(client: string, purpose: 'play' | 'extra'): Promise<void> {
    const most = this.#house.limits.dailyBytesPerClient;
    const allowed = purpose === 'play' ? OVERDRAFT * most : most;
    if (this.#intake.known(client) < allowed) return;
    const bytes = await this.#intake.read(client);
    if (bytes >= allowed) throw storedTooMuch(bytes < OVERDRAFT * most);
  }

  async close(): Promise<void> {
    await Promise.all(this.#chores.map((chore) => chore.stop()));
    await this.#save();
  }

  #shareOf(client: string): TimeShare {
    const share = this.#shares.get(client) ?? new TimeShare(this.#house.limits.workMsPerSecond);
    this.#shares.set(client, share);
    return share;
  }

  async #inTurn(client: string, work: () => Promise<void>): Promise<void> {
    const turn = (this.#reserving.get(client) ?? Promise.resolve()).then(work, work);
    this.#reserving.set(client, turn);
    try {
      await turn;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.#house.report("A client's holdings could not be counted", error);
      throw notSaved();
    } finally {
      if (this.#reserving.get(client) === turn) this.#reserving.delete(client);
    }
  }

  /** It is written before the count is taken, so two nodes cannot both give out the last place. */
  async #reserve(claim: Claim, id: string): Promise<void> {
    const { store, limits } = this.#house;
    const { client, kind } = claim;
    await this.#intake.read(client);
    await this.checkIntake(client, 'extra');
    await store.putHolding({ id, kind, client });
    if (await this.#isWithinLimit(claim)) return;
    await store.dropHolding(id);
    throw holdsTooMany(kind, limits);
  }

  /** Those that have ended are looked for only when there seem to be too many. */
  async #isWithinLimit({ client, kind, again }: Claim): Promise<boolean> {
    const { store, limits } = this.#house;
    const most = limits[HOLDING_LIMITS[kind]];
    const quietMs = kind === 'sets' ? REMEMBERED_MS : limits.quietMs;
    const held = (await store.heldBy(client, kind, { quietMs, makingMs: MAKING_MS })).filter(({ id }) => id !== again);
    let open = held.length;
    for (const { id, since } of held) {
      if (open <= most) break;
      if (!(await isOver(store, kind, id))) continue;
      await store.dropHolding(id, since);
      open--;
    }
    return open <= most;
  }

  /** What cannot be saved now is saved the next time. The node itself reports a lost database. */
  async #save(): Promise<void> {
    for (const [client, share] of this.#shares) if (share.isUnused) this.#shares.delete(client);
    await this.#intake.save().catch(() => {});
  }

  async #tidy(): Promise<void> {
    const { store, report } = this.#house;
    this.#intake.forgetTotals();
    await store.forgetClients(REMEMBERED_MS).catch((error) => report('Old counts could not be dropped', error));
  }
}
