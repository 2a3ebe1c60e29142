// Takes batches from the queue, plays each on a bench, and stores what it yields. Nodes and workers have one alike.
import { Chore } from '../cluster/chore.ts';
import type { JobBatch } from '../store/lab-store.ts';
import type { Bench } from './bench.ts';
import { type AnyYield, gamesOf, kindOf, makeYield, type Work } from './work.ts';
import { persistently, type Workshop } from './workshop.ts';

/** The first failure may be no fault of the game's. */
const ATTEMPTS = 2;
const LOST = "The lab's process hung or ended during this game.";

interface Shift {
  readonly batch: JobBatch;
  readonly stop: AbortController;
  readonly done: Promise<void>;
}

export class Crew {
  readonly #shop: Workshop;
  readonly #benches: readonly Bench[];
  readonly #onJobDone: () => void;
  readonly #shifts = new Map<Bench, Shift>();
  readonly #taking: Chore;
  readonly #renewing: Chore;
  #isStopping = false;

  constructor(shop: Workshop, benches: readonly Bench[], onJobDone: () => void = () => {}) {
    this.#shop = shop;
    this.#benches = benches;
    this.#onJobDone = onJobDone;
    const chore = (what: string, work: () => Promise<void>): Chore =>
      new Chore(persistently(shop, what, work), shop.limits.beatMs);
    this.#taking = chore("The lab's queue could not be read", () => this.#take());
    this.#renewing = chore("The lab's batches could not be renewed", () => this.#renew());
  }

  /** Looks for work without waiting for the next beat. */
  soon(): Promise<void> {
    return this.#taking.soon();
  }

  /** Other crews find out at their next beat. */
  callOff(job: string): void {
    for (const { batch, stop } of this.#shifts.values()) if (batch.job === job) stop.abort();
  }

  /** Batches that are not finished within `graceMs` are given back. */
  async stop(graceMs: number): Promise<void> {
    this.#isStopping = true;
    await this.#taking.stop();
    const shifts = [...this.#shifts.values()];
    const timer = setTimeout(() => {
      for (const { stop } of shifts) stop.abort();
    }, graceMs);
    await Promise.all(shifts.map(({ done }) => done));
    clearTimeout(timer);
    await this.#renewing.stop();
  }

  async #take(): Promise<void> {
    for (const bench of this.#benches) {
      if (this.#shifts.has(bench) || this.#isStopping) continue;
      const batch = await this.#shop.store.labQueue.take();
      if (batch === null) return;
      const stop = new AbortController();
      const done = this.#work(bench, batch, stop.signal).then((isSound) => {
        this.#shifts.delete(bench);
        // After a failure it waits for the beat, so as not to fail through the whole queue.
        if (isSound) void this.soon();
      });
      this.#shifts.set(bench, { batch, stop, done });
    }
  }

  async #renew(): Promise<void> {
    const { store, version } = this.#shop;
    const shifts = [...this.#shifts.values()];
    await store.labQueue.renew(shifts.map(({ batch }) => batch));
    for (const { batch, stop } of shifts) if (!(await store.isBatchWanted(batch, version))) stop.abort();
  }

  /** False after a failure. */
  async #work(bench: Bench, batch: JobBatch, signal: AbortSignal): Promise<boolean> {
    const { store, report } = this.#shop;
    try {
      await this.#playAndSave(bench, batch, signal).finally(() => store.labQueue.drop(batch));
      return true;
    } catch (error) {
      if (!signal.aborted) report('A batch of the lab was not saved, and will be played again', error);
      return signal.aborted;
    }
  }

  async #playAndSave(bench: Bench, batch: JobBatch, signal: AbortSignal): Promise<void> {
    const { store, archive, version } = this.#shop;
    const work = (await store.isBatchWanted(batch, version)) ? await archive.work(batch.job) : null;
    if (work === null) return;
    const { from, to } = gamesOf(work, batch.batch);
    const yields: AnyYield[] = [];
    for (let game = from; game < to; game++) yields.push(await this.#play(bench, work, game, signal));
    const saved = await store.saveYield(batch, version, makeYield(kindOf(work.plan).join(yields)));
    if (saved === 'last') this.#onJobDone();
  }

  /** One game at a time, so that a replay never waits long and a crash costs no other game. */
  async #play(bench: Bench, { plan, gameMs }: Work, game: number, signal: AbortSignal): Promise<AnyYield> {
    const one = { from: game, to: game + 1 };
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      try {
        return await bench.play(plan, one, gameMs, signal);
      } catch (error) {
        signal.throwIfAborted();
        this.#shop.report(`A game of the lab ${attempt < ATTEMPTS ? 'will be played again' : 'was lost'}`, error);
      }
    }
    return kindOf(plan).lost(one, LOST);
  }
}
