import { InputError } from '../../input/input-error.ts';
import { hasFields } from '../../language/nodes.ts';
import { type Stamp, Unreadable, Versioned } from '../../language/versioned.ts';
import { type Cell, type Cells, Nodes, type SavedNode } from './nodes.ts';
import { copyObject, type GameObject } from './object.ts';
import { forkState, type GameState } from './state.ts';

export const SAVED_GAME = new Versioned<Omit<SavedGame, keyof Stamp>>({
  noun: 'saved game',
  fields: ['entry', 'nodes', 'state', 'players', 'objects'],
  steps: [],
  holdsLanguage: true,
});
/** A journal holds on to all its nodes. At so many times those of a whole game, it lets go and writes a whole one. */
const GROWTH = 3;

/** A list of records: how long it is, and by index the fields that have changed. A new one starts as its neighbour. */
interface Revision {
  readonly length: number;
  readonly changes: readonly (readonly [number, Cells])[];
}

/** A game as JSON, with the definitions of its cards. It holds every secret, so no seat may be sent it. */
export interface SavedGame extends Stamp {
  /** 0 for a whole game. The later entries of a `Journal` count up, and each holds only what has changed. */
  readonly entry: number;
  readonly nodes: readonly SavedNode[];
  /** Its fields apart from the players and the objects. */
  readonly state: Cells;
  readonly players: Revision;
  readonly objects: Revision;
}

function isState(value: unknown): value is GameState {
  return hasFields(value) && 'objects' in value && 'frames' in value && 'players' in value;
}

function isGameObject(value: unknown): value is GameObject {
  return hasFields(value) && hasFields(value.piece) && hasFields(value.base);
}

function isSameList(list: readonly unknown[], other: unknown): boolean {
  return Array.isArray(other) && list.length === other.length && list.every((item, at) => item === other[at]);
}

/**
 * Saves one game again and again, each time writing only what has changed. So an entry is small, and a game resumes
 * from its entries without replaying any rule. Entries may be read and written in turn, so that several journals can
 * keep up with one another.
 */
export class Journal {
  #nodes = new Nodes();
  /** The state of the last entry. No game has it, so it does not change. */
  #last: GameState | null = null;
  #entries = 0;
  /** How many nodes the last whole game had. */
  #whole = 0;

  write(state: GameState): SavedGame {
    if (this.#nodes.size > GROWTH * this.#whole) this.#clear();
    const last = this.#last;
    const objects = this.#revision(state.objects, last?.objects);
    const players = this.#revision(state.players, last?.players);
    const rest = this.#changes(state, last, (field) => field !== 'objects' && field !== 'players');
    const saved = { entry: this.#entries, nodes: this.#nodes.take(), state: rest, players, objects };
    this.#advance(state);
    return Object.assign(SAVED_GAME.stamp, saved);
  }

  /** Entries are read in the order that they were written. */
  read(entry: SavedGame): GameState {
    const saved = SAVED_GAME.read(entry);
    if (saved.entry === 0) this.#clear();
    if (saved.entry !== this.#entries) throw new InputError('This saved game does not follow the entry before it.');
    try {
      const state = this.#stateIn(saved);
      this.#advance(state);
      return state;
    } catch {
      throw new Unreadable('saved game', 'damaged');
    }
  }

  #changes(now: unknown, before: unknown, isWanted?: (field: string) => boolean): Cells {
    const cells: Record<string, Cell> = {};
    if (!hasFields(now)) return cells;
    const old = hasFields(before) ? before : {};
    for (const field in now) {
      const value = now[field];
      if (value === old[field] || isWanted?.(field) === false) continue;
      if (!Array.isArray(value)) cells[field] = this.#nodes.cellOf(value);
      else if (!isSameList(value, old[field])) cells[field] = this.#nodes.cellsOf(value);
    }
    return cells;
  }

  #revision(now: readonly unknown[], before: readonly unknown[] = []): Revision {
    const changes: [number, Cells][] = [];
    for (let at = 0; at < now.length; at++) {
      if (now[at] === before[at]) continue;
      const cells = this.#changes(now[at], before[at] ?? now[at - 1]);
      if (at >= before.length || Object.keys(cells).length > 0) changes.push([at, cells]);
    }
    return { length: now.length, changes };
  }

  #revised<T extends object>({ length, changes }: Revision, before: readonly T[], make: (fields: object) => T): T[] {
    const list = before.slice(0, length);
    for (const [at, cells] of changes) {
      if (!(at <= list.length)) throw new RangeError('A record is missing.');
      list[at] = make({ ...(list[at] ?? list[at - 1]), ...this.#nodes.valuesIn(cells) });
    }
    if (list.length !== length) throw new RangeError('A record is missing.');
    return list;
  }

  #stateIn({ nodes, state, players, objects }: Omit<SavedGame, keyof Stamp>): GameState {
    const last = this.#last;
    this.#nodes.read(nodes);
    const read = {
      ...last,
      ...this.#nodes.valuesIn(state),
      players: this.#revised<object>(players, last?.players ?? [], (fields) => fields),
      objects: this.#revised(objects, last?.objects ?? [], (fields) => {
        if (!isGameObject(fields)) throw new TypeError('That is no object.');
        return copyObject(fields);
      }),
    };
    if (!isState(read)) throw new TypeError('That is no state.');
    return forkState(read);
  }

  #advance(state: GameState): void {
    this.#last = forkState(state);
    this.#entries++;
    this.#whole ||= this.#nodes.size;
  }

  #clear(): void {
    this.#nodes = new Nodes();
    this.#last = null;
    this.#entries = 0;
    this.#whole = 0;
  }
}
