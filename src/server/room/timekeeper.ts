// What a table does by itself: bots' answers, automatic answers after a pause, and running out of time.

import type { Answer, Game } from '../../engine/index.ts';
import { puzzleOf } from '../bots/worker.ts';
import type { House } from '../house.ts';
import type { Ticket } from '../quotas/shared-threads.ts';
import { Refusal } from '../refusal.ts';
import type { Next } from '../table/next.ts';
import { answerAsBot, goOn, runOutOfTime } from '../table/play.ts';
import { seatOf } from '../table/record.ts';
import { beginNextGame } from '../table/seating.ts';
import { timedSeat } from '../table/sight.ts';
import type { Table } from '../table/table.ts';
import type { Edit } from './ledger.ts';

type Submit = (edit: Edit, plan: { readonly isDropped: boolean }) => Promise<void>;

interface Circumstances {
  /** Since the last change. */
  readonly elapsed: number;
  /** Someone is there to follow the game. */
  readonly isFollowed: boolean;
  /** Whose turn at the threads its bots take. */
  readonly party: string;
}

/** A table has a new one after almost every change, and an `AbortSignal` is costly, so only a bot's thinking gets one. */
class Plan {
  readonly table: Table;
  readonly key: string;
  isDropped = false;
  #timer: NodeJS.Timeout | undefined;
  #control: AbortController | undefined;

  constructor(table: Table, key: string) {
    this.table = table;
    this.key = key;
  }

  get signal(): AbortSignal {
    this.#control ??= new AbortController();
    return this.#control.signal;
  }

  /** It never resolves if the plan is dropped meanwhile. */
  wait(ms: number): Promise<void> {
    if (ms <= 0) return Promise.resolve();
    return new Promise((resolve) => {
      this.#timer = setTimeout(resolve, ms);
    });
  }

  drop(): void {
    this.isDropped = true;
    clearTimeout(this.#timer);
    this.#control?.abort();
  }
}

export class Timekeeper {
  readonly #house: House;
  readonly #submit: Submit;
  #plan: Plan | null = null;

  /** `submit` makes a change, after which `plan` is called again. */
  constructor(house: House, submit: Submit) {
    this.#house = house;
    this.#submit = submit;
  }

  get isBusy(): boolean {
    return this.#plan !== null;
  }

  cancel(): void {
    this.#plan?.drop();
    this.#plan = null;
  }

  plan(table: Table, circumstances: Circumstances): void {
    const { record, next } = table;
    const timed = timedSeat(table);
    // A line of chat must not restart a pause or a bot's thinking.
    const key = `${this.#house.node.id} ${record.seq} ${next.by} ${record.match.timeLeft} ${circumstances.isFollowed} ${timed === null ? '' : seatOf(record, timed).clock}`;
    if (this.#plan?.table === table && this.#plan.key === key) return;
    this.cancel();
    if (next.by === 'nobody' || (next.by === 'person' && timed === null)) return;
    this.#plan = new Plan(table, key);
    void this.#carryOut(this.#plan, circumstances);
  }

  async #carryOut(plan: Plan, circumstances: Circumstances): Promise<void> {
    const { table } = plan;
    try {
      const edit = await this.#awaited(plan, circumstances);
      await this.#submit((draft, house) => {
        if (plan.isDropped || draft.original !== table)
          throw new Refusal('stale', 'Something else has happened first.');
        edit(draft, house);
        // A plan that is refused stays, so that it is not tried over and over.
        this.#plan = null;
      }, plan);
    } catch (error) {
      if (!plan.isDropped && !(error instanceof Refusal))
        this.#house.report(`Table ${table.record.id} is stuck`, error);
    }
  }

  async #awaited(plan: Plan, { elapsed, isFollowed, party }: Circumstances): Promise<Edit> {
    const { record, moment, next } = plan.table;
    if (next.by === 'dealer') {
      await plan.wait(next.after - elapsed);
      return beginNextGame;
    }
    if (next.by === 'person') {
      const { seat } = next.decision;
      await plan.wait((seatOf(record, seat).clock ?? 0) - elapsed);
      return (draft) => runOutOfTime(draft, seat);
    }
    const pause = plan.wait(isFollowed ? record.pause * this.#house.botDelayMs : 0);
    if (next.by !== 'bot' || moment === null) return pause.then(() => goOn);
    const [answer] = await Promise.all([
      this.#thought(next, moment.game, record.seq, { party, signal: plan.signal }),
      pause,
    ]);
    return (draft) => answerAsBot(draft, next.decision, answer);
  }

  async #thought(
    { bot, decision }: Extract<Next, { by: 'bot' }>,
    game: Game,
    seq: number,
    ticket: Required<Ticket>,
  ): Promise<Answer | null> {
    const { think, chance, report } = this.#house;
    try {
      return await think(puzzleOf(game, decision, bot, chance(`bot ${seq}`)), ticket);
    } catch (error) {
      if (!ticket.signal.aborted) report(`The ${bot} bot failed at a ${decision.kind} decision`, error);
      return null;
    }
  }
}
