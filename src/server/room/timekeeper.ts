// What a table does by itself: bots' answers, automatic answers after a pause, and running out of time.

import { setTimeout } from 'node:timers/promises';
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

type Submit = (edit: Edit, signal: AbortSignal) => Promise<void>;

interface Circumstances {
  /** Since the last change. */
  readonly elapsed: number;
  /** Someone is there to follow the game. */
  readonly isFollowed: boolean;
  /** Whose turn at the threads its bots take. */
  readonly party: string;
}

function wait(ms: number, signal: AbortSignal): Promise<void> {
  return ms > 0 ? setTimeout(ms, undefined, { signal }) : Promise.resolve();
}

export class Timekeeper {
  readonly #house: House;
  readonly #submit: Submit;
  #plan: { readonly table: Table; readonly key: string; readonly control: AbortController } | null = null;

  /** `submit` makes a change, after which `plan` is called again. */
  constructor(house: House, submit: Submit) {
    this.#house = house;
    this.#submit = submit;
  }

  get isBusy(): boolean {
    return this.#plan !== null;
  }

  cancel(): void {
    this.#plan?.control.abort();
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
    const control = new AbortController();
    this.#plan = { table, key, control };
    void this.#carryOut(table, circumstances, control.signal);
  }

  async #carryOut(table: Table, circumstances: Circumstances, signal: AbortSignal): Promise<void> {
    try {
      const edit = await this.#awaited(table, circumstances, signal);
      await this.#submit((draft, house) => {
        if (signal.aborted || draft.original !== table)
          throw new Refusal('stale', 'Something else has happened first.');
        edit(draft, house);
        // A plan that is refused stays, so that it is not tried over and over.
        this.#plan = null;
      }, signal);
    } catch (error) {
      if (!signal.aborted && !(error instanceof Refusal))
        this.#house.report(`Table ${table.record.id} is stuck`, error);
    }
  }

  async #awaited(
    { record, moment, next }: Table,
    { elapsed, isFollowed, party }: Circumstances,
    signal: AbortSignal,
  ): Promise<Edit> {
    if (next.by === 'dealer') {
      await wait(next.after - elapsed, signal);
      return beginNextGame;
    }
    if (next.by === 'person') {
      const { seat } = next.decision;
      await wait((seatOf(record, seat).clock ?? 0) - elapsed, signal);
      return (draft) => runOutOfTime(draft, seat);
    }
    const pause = wait(isFollowed ? record.pause * this.#house.botDelayMs : 0, signal);
    if (next.by !== 'bot' || moment === null) return pause.then(() => goOn);
    const [answer] = await Promise.all([this.#thought(next, moment.game, record.seq, { party, signal }), pause]);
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
