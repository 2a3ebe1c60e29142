import { InputError } from '../../input/input-error.ts';
import { hasFields } from '../../language/nodes.ts';
import { type Stamp, Versioned } from '../../language/versioned.ts';
import { forkState, type GameState } from './state.ts';

export const SAVED_GAME = new Versioned<Omit<SavedGame, keyof Stamp>>({
  noun: 'saved game',
  fields: ['from', 'nodes'],
  steps: [],
  holdsLanguage: true,
});
/** A journal holds on to all that it has written. At so many times a whole game, it lets go and writes a whole one. */
const GROWTH = 3;

type Scalar = string | number | boolean | null;
/** A scalar, or a one-element list that holds the index of a node. */
type Cell = Scalar | readonly [number];
type SavedNode = readonly Cell[] | { readonly [field: string]: Cell };

/** A game as JSON, with the definitions of its cards. It holds every secret, so no seat may be sent it. */
export interface SavedGame extends Stamp {
  /** The index of its first node: 0 for a whole game, and more for a later entry of a `Journal`. */
  readonly from: number;
  /** Each list and record once, children first, so that what the state shares stays shared. The last is the state. */
  readonly nodes: readonly SavedNode[];
}

function isScalar(value: unknown): value is Scalar {
  return value === null || typeof value !== 'object';
}

function isState(value: unknown): value is GameState {
  return hasFields(value) && 'objects' in value && 'frames' in value && 'players' in value;
}

/**
 * Saves one game again and again, each time writing only what is new. Nearly all of a state is immutable and shared
 * with the one before, so an entry is small, and a game resumes from its entries without replaying any rule.
 * Entries may be read and written in turn, so that several journals can keep up with one another.
 */
export class Journal {
  readonly #values: unknown[] = [];
  readonly #indexes = new Map<unknown, number>();
  /** How many nodes the last whole game had. */
  #whole = 0;

  write(state: GameState): SavedGame {
    if (this.#values.length > GROWTH * this.#whole) this.#clear();
    const from = this.#values.length;
    const nodes: SavedNode[] = [];
    const cell = (value: unknown): Cell => {
      if (!hasFields(value)) return isScalar(value) ? value : null;
      const index = this.#indexes.get(value);
      if (index !== undefined) return [index];
      nodes.push(Array.isArray(value) ? value.map(cell) : record(value));
      return [this.#add(value)];
    };
    const record = (fields: Readonly<Record<string, unknown>>): SavedNode => {
      const node: Record<string, Cell> = {};
      for (const field in fields) if (fields[field] !== undefined) node[field] = cell(fields[field]);
      return node;
    };
    // A fork's own lists are new, so they are written afresh and cannot change afterwards.
    const written = forkState(state);
    cell(written);
    this.#release(written, state);
    this.#whole ||= nodes.length;
    return { ...SAVED_GAME.stamp, from, nodes };
  }

  /** Entries are read in the order that they were written. */
  read(entry: SavedGame): GameState {
    const values = this.#values;
    const saved = SAVED_GAME.read(entry);
    if (saved.from === 0) this.#clear();
    if (saved.from !== values.length) throw new InputError('This saved game does not follow the entry before it.');
    const value = (cell: Cell): unknown => (isScalar(cell) ? cell : values[cell[0]]);
    for (const node of Array.isArray(saved.nodes) ? saved.nodes : []) {
      const made = Array.isArray(node)
        ? node.map(value)
        : Object.fromEntries(Object.entries<Cell>(node ?? {}).map(([field, cell]) => [field, value(cell)]));
      this.#add(made);
    }
    this.#whole ||= values.length;
    const state = values.at(-1);
    if (!isState(state)) throw new InputError('This saved game is damaged: it holds no game state.');
    const fork = forkState(state);
    this.#release(state, fork);
    return fork;
  }

  /** No later entry can refer to what a state does not share with its fork, and that is most of an entry's memory. */
  #release(own: unknown, forked: unknown): void {
    if (own === forked || !hasFields(own) || !hasFields(forked)) return;
    const index = this.#indexes.get(own);
    if (index !== undefined) this.#values[index] = undefined;
    this.#indexes.delete(own);
    if (Array.isArray(own)) for (let at = 0; at < own.length; at++) this.#release(own[at], forked[at]);
    else for (const field in own) this.#release(own[field], forked[field]);
  }

  #add(value: unknown): number {
    const index = this.#values.push(value) - 1;
    this.#indexes.set(value, index);
    return index;
  }

  #clear(): void {
    this.#values.length = 0;
    this.#indexes.clear();
    this.#whole = 0;
  }
}
