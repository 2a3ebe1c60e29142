// A program in any language that holds one seat for a run of games.
import type { Game, LogRecord, Seat } from '../engine/index.ts';
import { InputError, quote } from '../input/input-error.ts';
import { AgentFault } from './fault.ts';
import { AGENT_VERSION } from './messages.ts';
import { Pipe } from './pipe.ts';
import { type OwnCards, Session } from './session.ts';

const USUAL_SECONDS = 30;
const MOST_SECONDS = 86_400;

export interface AgentProgram {
  /** The program and its arguments. No shell reads them. */
  readonly command: readonly string[];
  /** Seconds for starting, for each decision with its looking ahead, and for exiting. Default 30. */
  readonly timeout?: number;
}

/** It stops the run, because whatever the agent said next could not be trusted. */
export class AgentError extends InputError {}

function blamed(error: unknown, who: string): unknown {
  return error instanceof AgentFault ? new AgentError(`${who} ${error.message}`) : error;
}

export class Agent {
  readonly #pipe: Pipe;
  readonly #session: Session;
  readonly #name: string;
  #index = 0;

  private constructor(pipe: Pipe, session: Session, name: string) {
    this.#pipe = pipe;
    this.#session = session;
    this.#name = name;
  }

  static async start({ command, timeout = USUAL_SECONDS }: AgentProgram, seat: Seat, seats: number): Promise<Agent> {
    if (!Array.isArray(command) || !command[0])
      throw new InputError("An agent's command is a list: a program, and then its arguments.");
    if (!(timeout > 0 && timeout <= MOST_SECONDS))
      throw new InputError(`An agent's time limit is above 0 and at most ${MOST_SECONDS} seconds, not ${timeout}.`);
    const name = `agent ${quote(command.join(' '))} in seat ${seat}`;
    let pipe: Pipe | undefined;
    try {
      pipe = new Pipe(command, timeout);
      const reply = await pipe.inTime('"ready"', pipe.ask({ type: 'hello', version: AGENT_VERSION, seat, seats }));
      if (reply.type !== 'ready') throw new AgentFault(`sent "${reply.type}" before "ready".`);
      return new Agent(pipe, new Session(seat, reply), name);
    } catch (error) {
      await pipe?.kill();
      throw blamed(error, `The ${name}`);
    }
  }

  get wantsLog(): boolean {
    return this.#session.wantsLog;
  }

  begin(index: number, own: OwnCards): void {
    this.#index = index;
    this.#pipe.send(this.#session.start(index, own));
  }

  witness(records: readonly LogRecord[]): void {
    this.#session.witness(records);
  }

  /** Answers the game's decision, which must be this seat's. */
  async answer(game: Game): Promise<void> {
    const talk = this.#session.decide(game);
    let said = talk.next();
    if (said.done) return;
    const converse = async (): Promise<void> => {
      while (!said.done) said = talk.next(await this.#pipe.ask(said.value));
    };
    try {
      await this.#pipe.inTime('answer', converse());
    } catch (error) {
      throw blamed(error, `Game ${this.#index}, turn ${game.turn}: the ${this.#name}`);
    }
  }

  end(game: Game): void {
    this.#pipe.send(this.#session.end(this.#index, game));
  }

  /** When this resolves the process is gone. After a whole run it first gets time to exit by itself. */
  async close(isRunWhole: boolean): Promise<void> {
    if (isRunWhole) await this.#pipe.finish();
    await this.#pipe.kill();
  }
}
