import { InputError } from '../../input/input-error.ts';
import { hasFields } from '../../language/nodes.ts';
import { type Stamp, Unreadable, Versioned } from '../../language/versioned.ts';
import { MAX_SEATS, type ObjectId } from './ids.ts';
import { type Cells, Nodes, type SavedNode } from './nodes.ts';
import { copyObject, type GameObject } from './object.ts';
import { changesOf, copyChanged, overwrite, type Revision, revised, revisionOf } from './revision.ts';
import { forkState, type GameState, type Happening } from './state.ts';

export const SAVED_GAME = new Versioned<Omit<SavedGame, keyof Stamp>>({
  noun: 'saved game',
  fields: ['entry', 'nodes', 'state', 'players', 'objects', 'past'],
  steps: [],
  holdsLanguage: true,
});
/** A journal holds on to all its nodes. At so many times those of a whole game, it lets go and writes a whole one. */
const GROWTH = 3;

/** The fields in which a happening differs from the one before it, and in which what it saw differs from that object now. */
type SavedHappening = readonly [Cells] | readonly [Cells, ObjectId, Cells];

/** So many of the last entry's happenings stay, and these follow. */
interface SavedPast {
  readonly kept: number;
  readonly added: readonly SavedHappening[];
}

/** A game as JSON, with the definitions of its cards. It holds every secret, so no seat may be sent it. */
export interface SavedGame extends Stamp {
  /** 0 for a whole game. The later entries of a `Journal` count up, and each holds only what has changed. */
  readonly entry: number;
  readonly nodes: readonly SavedNode[];
  /** Its fields apart from the three below. */
  readonly state: Cells;
  readonly players: Revision;
  readonly objects: Revision;
  readonly past: SavedPast;
}

function isState(value: unknown): value is GameState {
  return hasFields(value) && 'objects' in value && 'frames' in value && 'players' in value;
}

function isGameObject(value: unknown): value is GameObject {
  return hasFields(value) && hasFields(value.piece) && hasFields(value.base);
}

function objectFrom(fields: object): GameObject {
  if (!isGameObject(fields)) throw new TypeError('That is no object.');
  return copyObject(fields);
}

function isPlainField(field: string): boolean {
  return field !== 'objects' && field !== 'players' && field !== 'past';
}

function pastOf({ past, objects }: GameState, before: readonly Happening[], nodes: Nodes): SavedPast {
  let kept = 0;
  while (kept < past.length && past[kept] === before[kept]) kept++;
  const added = past.slice(kept).map((happening, index): SavedHappening => {
    const { seen } = happening;
    const cells = changesOf(happening, past[kept + index - 1], nodes, (field) => field !== 'seen');
    return seen === null ? [cells] : [cells, seen.id, changesOf(seen, objects[seen.id - MAX_SEATS], nodes)];
  });
  return { kept, added };
}

function pastIn({ kept, added }: SavedPast, before: readonly object[], objects: GameObject[], nodes: Nodes): object[] {
  if (!(kept <= before.length)) throw new RangeError('A happening is missing.');
  const past = before.slice(0, kept);
  for (const [cells, id, changes = {}] of added) {
    const seen = id === undefined ? null : objectFrom({ ...objects[id - MAX_SEATS], ...nodes.valuesIn(changes) });
    past.push({ ...past.at(-1), ...nodes.valuesIn(cells), seen });
  }
  return past;
}

/**
 * Saves one game again and again, each time writing only what has changed. So an entry is small, and a game resumes
 * from its entries without replaying any rule. Entries may be read and written in turn, so that several journals can
 * keep up with one another.
 */
export class Journal {
  #nodes = new Nodes();
  /** The state of the last entry. No game has it. */
  #last: GameState | null = null;
  #entries = 0;
  /** How many nodes the last whole game had. */
  #whole = 0;

  write(state: GameState): SavedGame {
    if (this.#nodes.size > GROWTH * this.#whole) this.#clear();
    const [last, nodes] = [this.#last, this.#nodes];
    const objects = revisionOf(state.objects, last?.objects ?? [], nodes);
    const players = revisionOf(state.players, last?.players ?? [], nodes);
    const past = pastOf(state, last?.past ?? [], nodes);
    const rest = changesOf(state, last, nodes, isPlainField);
    const saved = { entry: this.#entries, nodes: nodes.take(), state: rest, players, objects, past };
    if (last !== null) {
      // In place, since a new copy would live just long enough to burden the collector.
      copyChanged(rest, state, last);
      for (const [seat, cells] of players.changes) copyChanged(cells, state.players[seat], last.players[seat]);
      overwrite(last.objects, state.objects);
      overwrite(last.past, state.past);
    }
    this.#advance(last ?? forkState(state));
    return Object.assign(SAVED_GAME.stamp, saved);
  }

  /** Entries are read in the order that they were written. */
  read(entry: SavedGame): GameState {
    const saved = SAVED_GAME.read(entry);
    if (saved.entry === 0) this.#clear();
    if (saved.entry !== this.#entries) throw new InputError('This saved game does not follow the entry before it.');
    try {
      const state = this.#stateIn(saved);
      const fork = forkState(state);
      this.#advance(state);
      return fork;
    } catch {
      throw new Unreadable('saved game', 'damaged');
    }
  }

  #stateIn(saved: Omit<SavedGame, keyof Stamp>): GameState {
    const [last, nodes] = [this.#last, this.#nodes];
    nodes.read(saved.nodes);
    const objects = revised(saved.objects, last?.objects ?? [], nodes, objectFrom);
    const read = {
      ...last,
      ...nodes.valuesIn(saved.state),
      players: revised<object>(saved.players, last?.players ?? [], nodes, (fields) => fields),
      objects,
      past: pastIn(saved.past, last?.past ?? [], objects, nodes),
    };
    if (!isState(read)) throw new TypeError('That is no state.');
    return read;
  }

  #advance(last: GameState): void {
    this.#last = last;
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
