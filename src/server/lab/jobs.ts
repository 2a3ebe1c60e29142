// The lab as a node's routes see it, for tests of decks and balance reports alike. Any node can answer for any job.
import { Run, type TrialId } from '../../lab/index.ts';
import type { LabStanding, LabTicket } from '../../protocol/wire/lab.ts';
import type { House } from '../house.ts';
import { Refusal } from '../refusal.ts';
import { hashOf, isSameSecret, newId, newToken } from '../secrets.ts';
import type { LabJobHead } from '../store/lab-store.ts';
import { Bench } from './bench.ts';
import { Crew } from './crew.ts';
import { Foreman } from './foreman.ts';
import { type AnyPlan, countBatches, makeWork, workOf } from './work.ts';
import { type Workshop, workshopOf } from './workshop.ts';

type RunClass<Kind> = new (plan: never) => Kind;

const ID = /^[\w-]{1,64}$/;

function noSuchJob(): Refusal {
  return new Refusal('not_found', 'There is no such test. Results are kept only for a while.');
}

export class LabJobs {
  readonly #shop: Workshop;
  readonly #bench: Bench;
  readonly #crew: Crew;
  readonly #foreman: Foreman;
  /** Each version has its own, so that an upgrade does not leave new jobs behind some that nobody can play. */
  readonly #line: string;
  readonly #closing = new AbortController();
  /** The client of each replay that is being made here or waits to be. */
  readonly #watchers: string[] = [];

  /** Without `plays`, the node leaves the games to others and makes only replays. */
  constructor({ store, limits, node, report }: House, plays: boolean) {
    // The node says so itself when the database is away.
    this.#shop = workshopOf({ store, limits, report: (what, error) => node.isInTouch && report(what, error) });
    this.#line = `visitors/${this.#shop.version}`;
    this.#bench = new Bench(this.#shop);
    this.#crew = new Crew(this.#shop, plays ? [this.#bench] : [], () => void this.#foreman.soon());
    this.#foreman = new Foreman(this.#shop, {
      name: this.#line,
      jobMs: limits.labJobMs,
      afterRound: async () => {
        await this.#crew.soon();
        await store.forgetLabJobs(limits.labKeptJobs, limits.labKeptMs);
      },
    });
  }

  /** Refuses if this client cannot have another job now. It spares the planning; `add` has the last word. */
  async checkRoom(client: string): Promise<void> {
    this.#admit(hashOf(client), await this.#shop.store.openLabJobs());
  }

  async add(plan: AnyPlan, client: string): Promise<LabTicket> {
    this.#closing.signal.throwIfAborted();
    const { store, limits, version } = this.#shop;
    const [id, token, clientHash] = [newId(), newToken(), hashOf(client)];
    const work = workOf(plan, limits.labGameMs);
    const job = { id, line: this.#line, version, ownerHash: hashOf(token), clientHash, batches: countBatches(work) };
    const whole = { ...job, plan: makeWork(work) };
    for (let isAdded = false; !isAdded; ) {
      const open = await store.openLabJobs();
      this.#admit(clientHash, open);
      isAdded = await store.addLabJob(
        whole,
        open.map((each) => each.id),
      );
    }
    await this.#foreman.soon();
    return { id, token };
  }

  /** A job of another kind is not found. */
  async runOf<Kind>(id: string, kind: RunClass<Kind>): Promise<Kind> {
    return this.#runAt(await this.#find(id), kind);
  }

  async read<Kind>(id: string, kind: RunClass<Kind>): Promise<LabStanding & { readonly run: Kind }> {
    const job = await this.#find(id);
    const open = job.ending === null ? await this.#shop.store.openLabJobs() : [];
    const place = open.filter(({ line }) => line === job.line).findIndex((each) => each.id === id);
    const status = job.ending ?? (place > 0 ? 'waiting' : 'running');
    return { status, ahead: Math.max(0, place), run: await this.#runAt(job, kind) };
  }

  async cancel(id: string, token: string): Promise<void> {
    const { store } = this.#shop;
    const { ownerHash } = await this.#find(id);
    if (!isSameSecret(hashOf(token), ownerHash ?? ''))
      throw new Refusal('forbidden', 'Only the one who started a test may stop it.');
    await store.endLabJob(id, 'cancelled');
    await store.labQueue.withdraw(id);
    this.#crew.callOff(id);
    await this.#foreman.soon();
  }

  /** It takes its turn between two games that this node plays. */
  async replay(id: string, trial: TrialId, client: string): Promise<Uint8Array> {
    const job = await this.#find(id);
    const run = await this.#runAt(job, Run);
    const { limits, version } = this.#shop;
    const watchers = this.#watchers;
    if (run.gameAt(trial.game)?.trials[trial.version] === undefined)
      throw new Refusal('not_found', 'That test has played no such game.');
    if (job.version !== version)
      throw new Refusal('stale', `Manafold ${job.version} played that test, and ${version} cannot replay its games.`);
    const own = watchers.filter((each) => each === client);
    if (watchers.length >= limits.labReplays || own.length >= limits.labJobsPerClient)
      throw new Refusal('rate', 'The lab is busy with other replays. Try again in a moment.');
    watchers.push(client);
    try {
      return await this.#bench.replay(run.plan, trial, this.#closing.signal);
    } catch (error) {
      throw this.#closing.signal.aborted ? this.#closing.signal.reason : error;
    } finally {
      watchers.splice(watchers.indexOf(client), 1);
    }
  }

  /** Its jobs go on elsewhere, or after a restart. */
  async close(): Promise<void> {
    this.#closing.abort(new Refusal('stale', 'The server is stopping.'));
    await Promise.all([this.#foreman.stop(), this.#crew.stop(0)]);
    this.#bench.clear();
  }

  #admit(client: string, all: readonly LabJobHead[]): void {
    const { labJobsPerClient, labJobs } = this.#shop.limits;
    const open = all.filter(({ clientHash }) => clientHash !== null);
    if (open.filter(({ clientHash }) => clientHash === client).length >= labJobsPerClient)
      throw new Refusal('limit', `You may have ${labJobsPerClient} tests under way at once. Wait for one, or stop it.`);
    if (open.length >= labJobs)
      throw new Refusal('limit', `The lab is full, with ${labJobs} tests under way. Try again in a few minutes.`);
  }

  /** A run from the command line is not for visitors. */
  async #find(id: string): Promise<LabJobHead> {
    const job = ID.test(id) ? await this.#shop.store.labJob(id) : null;
    if (job === null || job.clientHash === null) throw noSuchJob();
    return job;
  }

  async #runAt<Kind>(job: LabJobHead, kind: RunClass<Kind>): Promise<Kind> {
    const run = (await this.#shop.archive.follow(job))?.run;
    if (run instanceof kind) return run;
    throw noSuchJob();
  }
}
