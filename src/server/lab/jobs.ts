// The lab's queue, for tests of decks and balance reports alike. One job runs at a time, and nothing of it is stored.
import { type Gathering, Run, type TrialId } from '../../lab/index.ts';
import type { LabStanding, LabTicket } from '../../protocol/wire/lab.ts';
import type { House } from '../house.ts';
import { Refusal } from '../refusal.ts';
import { isSameSecret, newId, newToken } from '../secrets.ts';
import { Bench } from './bench.ts';
import type { AnyPlan, AnyYield } from './child.ts';

type AnyRun = Gathering<AnyPlan, AnyYield>;

const NO_SUCH_JOB = 'There is no such test. Results are kept only for a while, and not over a restart.';

interface Job extends LabTicket {
  /** The address that asked for it. */
  readonly client: string;
  readonly run: AnyRun;
  readonly stop: AbortController;
  status: LabStanding['status'];
  endedAt: number | null;
}

export class LabJobs {
  readonly #house: House;
  readonly #bench: Bench;
  readonly #jobs = new Map<string, Job>();
  readonly #closing = new AbortController();
  /** The client of each replay that is being made or waits to be. */
  readonly #watchers: string[] = [];

  constructor(house: House) {
    this.#house = house;
    this.#bench = new Bench(house);
  }

  /** Refuses if this client cannot have another job now. */
  checkRoom(client: string): void {
    const { labJobsPerClient, labQueue } = this.#house.limits;
    const open = this.#open();
    if (open.filter((job) => job.client === client).length >= labJobsPerClient)
      throw new Refusal('rate', `You may have ${labJobsPerClient} tests under way at once. Wait for one, or stop it.`);
    if (open.length >= labQueue)
      throw new Refusal('rate', `The lab is full, with ${labQueue} tests under way. Try again in a few minutes.`);
  }

  add(run: AnyRun, client: string): LabTicket {
    this.#closing.signal.throwIfAborted();
    this.checkRoom(client);
    const ticket = { id: newId(), token: newToken() };
    const stop = new AbortController();
    this.#jobs.set(ticket.id, { ...ticket, client, run, stop, status: 'waiting', endedAt: null });
    this.#startNext();
    return ticket;
  }

  /** A job of another kind is not found. */
  runOf<Kind>(id: string, kind: new (plan: never) => Kind): Kind {
    const { run } = this.#find(id);
    if (run instanceof kind) return run;
    throw new Refusal('not_found', NO_SUCH_JOB);
  }

  standingOf(id: string): LabStanding {
    const job = this.#find(id);
    return { status: job.status, ahead: Math.max(0, this.#open().indexOf(job)) };
  }

  cancel(id: string, token: string): void {
    const job = this.#find(id);
    if (!isSameSecret(token, job.token)) throw new Refusal('forbidden', 'Only the one who started a test may stop it.');
    this.#end(job, 'cancelled');
  }

  /** It takes its turn between two games of the running job. */
  async replay(id: string, trial: TrialId, client: string): Promise<Uint8Array> {
    const run = this.runOf(id, Run);
    const { labReplays, labJobsPerClient } = this.#house.limits;
    const watchers = this.#watchers;
    if (run.gameAt(trial.game)?.trials[trial.version] === undefined)
      throw new Refusal('not_found', 'That test has played no such game.');
    if (watchers.length >= labReplays || watchers.filter((each) => each === client).length >= labJobsPerClient)
      throw new Refusal('rate', 'The lab is busy with other replays. Try again in a moment.');
    watchers.push(client);
    try {
      return await this.#bench.replay(run.plan, trial, this.#closing.signal);
    } catch (error) {
      throw this.#closing.signal.aborted ? new Refusal('stale', 'The server is stopping.') : error;
    } finally {
      watchers.splice(watchers.indexOf(client), 1);
    }
  }

  close(): void {
    this.#closing.abort(new Refusal('stale', 'The server is stopping.'));
    for (const job of this.#open()) this.#end(job, 'cancelled');
    this.#bench.clear();
  }

  /** In order of arrival, so the first is the one that runs. */
  #open(): Job[] {
    return [...this.#jobs.values()].filter(({ endedAt }) => endedAt === null);
  }

  #find(id: string): Job {
    this.#forgetOld();
    const job = this.#jobs.get(id);
    if (job !== undefined) return job;
    throw new Refusal('not_found', NO_SUCH_JOB);
  }

  #forgetOld(): void {
    const { limits, now } = this.#house;
    const ended = [...this.#jobs.values()].flatMap(({ id, endedAt }) => (endedAt === null ? [] : [{ id, endedAt }]));
    for (const [newer, { id, endedAt }] of ended.sort((a, b) => b.endedAt - a.endedAt).entries())
      if (newer >= limits.labKept || now() - endedAt > limits.labKeptMs) this.#jobs.delete(id);
  }

  #end(job: Job, status: LabStanding['status']): void {
    if (job.endedAt !== null) return;
    job.status = status;
    job.endedAt = this.#house.now();
    job.stop.abort();
    this.#forgetOld();
    this.#startNext();
  }

  #startNext(): void {
    const [job] = this.#open();
    if (job?.status !== 'waiting' || this.#closing.signal.aborted) return;
    job.status = 'running';
    const timer = setTimeout(() => this.#end(job, 'out_of_time'), this.#house.limits.labJobMs);
    job.stop.signal.addEventListener('abort', () => clearTimeout(timer));
    void this.#play(job);
  }

  /** One game at a time, so that a replay never waits long and a crash costs no other game. */
  async #play(job: Job): Promise<void> {
    const { run, stop } = job;
    for (let from = 0; from < run.plan.games; from++) {
      const batch = { from, to: from + 1 };
      try {
        run.add(await this.#bench.play(run.plan, batch, stop.signal));
      } catch (error) {
        if (stop.signal.aborted) return;
        this.#house.report('A game of the lab was lost', error);
        run.addLost(batch, "The lab's process hung or ended during this game.");
      }
    }
    this.#end(job, 'done');
  }
}
