// One run on one store: games go on, faults come one after another, and then every game must end.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { openBalancer } from './balancer.ts';
import type { Chance } from './chance.ts';
import type { Database } from './databases.ts';
import { type Fault, kill, otherFaults, type Target } from './faults.ts';
import { abandonedGame, GAMES, waitingRoom } from './games.ts';
import { Line } from './line.ts';
import { Nodes } from './nodes.ts';
import { Scene } from './scene.ts';

/** More than one, since the first may be a request from before the fault. */
const MOVES_TO_GO_ON = 2;
/** Most kills are followed by the next after a few moves, while some games are still coming back. */
const HURRIED = { kills: 5, moves: 4 };
const LOOK_MS = 50;

export interface Plan {
  /** The command's script. */
  readonly main: string;
  readonly kills: number;
  /** Of each other fault. */
  readonly repeats: number;
  /** After this, the faults that are still to come are left out. */
  readonly longestMs: number;
  /** How long a fault and the recovery from it may take, or a last game stand still. */
  readonly patienceMs: number;
}

export class Trial {
  readonly scene: Scene;
  readonly #plan: Plan;
  readonly #database: Database;
  readonly #nodes: Nodes;
  readonly #chance: Chance;
  /** For each kind of game that is being played. */
  readonly #moves = new Map<string, { count: number; at: number }>();
  #step = { name: 'the start', at: performance.now() };
  #isOver = false;

  private constructor(plan: Plan, database: Database, nodes: Nodes, scene: Scene, chance: Chance) {
    this.#plan = plan;
    this.#database = database;
    this.#nodes = nodes;
    this.scene = scene;
    this.#chance = chance;
  }

  static async prepare(plan: Plan, database: Database, folder: string, chance: Chance): Promise<Trial> {
    const nodes = new Nodes(plan.main, database.name, folder, (what) => scene.oracle.blame('crash', what));
    const scene = new Scene(await openBalancer(() => nodes.running.map(({ port }) => port)), folder);
    return new Trial(plan, database, nodes, scene, chance);
  }

  /** It stops at the first violation. `tell` hears of each step. */
  async run(tell: (step: string) => void): Promise<void> {
    const { scene } = this;
    const begin = (name: string) => {
      this.#step = { name, at: performance.now() };
      scene.note(null, name);
      tell(name);
    };
    await Promise.race([this.#carryOut(begin), this.#watch()]).catch((error) =>
      scene.oracle.blame('error', error.stack),
    );
    this.#isOver = true;
    for (const line of scene.lines) line.close();
    scene.balancer.close();
    await this.#nodes.killAll();
    scene.trace.on('error', () => {}).end();
    await once(scene.trace, 'close');
  }

  async #carryOut(begin: (step: string) => void) {
    const { scene } = this;
    const nodes = this.#nodes;
    await Promise.all(Array.from({ length: this.#database.nodes }, () => nodes.start()));
    const outOfTime = await abandonedGame(scene);
    const target: Target = { scene, nodes, waitingRoom: await waitingRoom(scene), progress: () => this.#progress() };
    const strike = async () => {
      const faults = this.#schedule();
      await this.#progress();
      for (const [index, [name, fault]] of faults.entries()) {
        if (this.#isOver || performance.now() > this.#plan.longestMs) break;
        begin(`${index + 1} of ${faults.length}: ${name}`);
        await fault(target, this.#chance.of(`fault ${index}`));
        scene.count(name);
        await (fault === kill && scene.counts[name] % HURRIED.kills > 0 ? this.#someProgress() : this.#progress());
      }
      scene.isClosing = true;
      if (!this.#isOver) begin('finishing the games');
    };
    await Promise.all([...Object.keys(GAMES).map((name) => this.#keepPlaying(name)), strike()]);
    begin("waiting for an absent player's clock");
    await outOfTime();
    target.waitingRoom.close();
    begin('reading everything back');
    await nodes.killAll();
    await nodes.start();
    await this.#readBack();
    scene.oracle.conclude(await this.#database.rows());
  }

  #schedule(): [string, Fault][] {
    const { kills, repeats } = this.#plan;
    const others = Array(repeats).fill(Object.entries(otherFaults(this.#database)));
    return this.#chance.of('schedule').shuffled([...Array(kills).fill(['kill -9', kill]), ...others.flat()]);
  }

  async #keepPlaying(name: string) {
    const moves = { count: 0, at: performance.now() };
    this.#moves.set(name, moves);
    const onMove = () => Object.assign(moves, { count: moves.count + 1, at: performance.now() });
    for (let count = 0; !this.scene.isClosing; count++)
      await GAMES[name](this.scene, this.#chance.of(`${name} ${count}`), onMove);
    this.#moves.delete(name);
  }

  async #progress() {
    const goals = [...this.#moves.values()].map((moves) => ({ moves, goal: moves.count + MOVES_TO_GO_ON }));
    while (goals.some(({ moves, goal }) => moves.count < goal)) await sleep(LOOK_MS);
  }

  async #someProgress() {
    const total = () => [...this.#moves.values()].reduce((sum, { count }) => sum + count, 0);
    for (const goal = total() + HURRIED.moves; total() < goal; ) await sleep(LOOK_MS);
  }

  async #readBack() {
    const { scene } = this;
    const replays = new Set<string>();
    for (const ticket of scene.tickets) {
      const line = new Line(scene, ticket);
      const { table } = await line.until(() => true);
      line.close();
      for (const { replay } of table?.match.games ?? []) replays.add(replay);
      this.#step.at = performance.now();
    }
    for (const replay of replays) {
      const { frames } = await scene.http(`/api/replays/${replay}`);
      if (!frames.at(-1).view.result) scene.oracle.blame('unfinished', `the replay ${replay} has no end`);
      this.#step.at = performance.now();
    }
    scene.count('games finished', replays.size);
    scene.count(
      'drafts finished',
      new Set(scene.tickets.flatMap((each) => (each.kind === 'event' ? each.place : []))).size,
    );
  }

  async #watch() {
    const { oracle } = this.scene;
    const isLate = ({ at }: { at: number }) => performance.now() - at > this.#plan.patienceMs;
    while (oracle.violations.size === 0 && !this.#isOver) {
      await sleep(LOOK_MS);
      if (!isLate(this.#step)) continue;
      const still = [...this.#moves].filter(([, moves]) => isLate(moves)).map(([name]) => name);
      const isFinishing = this.scene.isClosing && this.#moves.size > 0;
      if (!isFinishing || still.length > 0)
        oracle.blame('stuck', `"${this.#step.name}" did not end. Standing still: ${still.join(', ') || 'no game'}`);
    }
  }
}
