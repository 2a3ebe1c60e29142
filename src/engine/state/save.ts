import { InputError } from '../../language/input-error.ts';
import { forkState, type GameState } from './state.ts';

export const SAVE_VERSION = 1;

type Scalar = string | number | boolean | null;
/** A scalar, or a one-element list that holds the index of a node. */
type Cell = Scalar | readonly [number];
type SavedNode = readonly Cell[] | { readonly [field: string]: Cell };

/** A whole game as JSON, with the definitions of its cards. It holds every secret, so no seat may be sent it. */
export interface SavedGame {
  readonly version: number;
  /** Each list and record once, children first, so that what the state shares stays shared. The last is the state. */
  readonly nodes: readonly SavedNode[];
}

function isScalar(value: unknown): value is Scalar {
  return value === null || typeof value !== 'object';
}

export function saveState(state: GameState): SavedGame {
  const nodes: SavedNode[] = [];
  const indexes = new Map<unknown, number>();
  const cell = (value: unknown): Cell => {
    if (isScalar(value)) return value;
    let index = indexes.get(value);
    if (index === undefined) {
      const fields = Object.entries(value ?? {}).filter(([, child]) => child !== undefined);
      const cells = fields.map(([field, child]) => [field, cell(child)] as const);
      index = nodes.push(Array.isArray(value) ? cells.map(([, child]) => child) : Object.fromEntries(cells)) - 1;
      indexes.set(value, index);
    }
    return [index];
  };
  cell(state);
  return { version: SAVE_VERSION, nodes };
}

function isState(value: unknown): value is GameState {
  return typeof value === 'object' && value !== null && 'objects' in value && 'frames' in value && 'players' in value;
}

export function restoreState(saved: SavedGame): GameState {
  if (saved?.version !== SAVE_VERSION) {
    throw new InputError(
      `This saved game has format version ${saved?.version}; this release reads version ${SAVE_VERSION}.`,
    );
  }
  const values: unknown[] = [];
  const value = (cell: Cell): unknown => (isScalar(cell) ? cell : values[cell[0]]);
  for (const node of Array.isArray(saved.nodes) ? saved.nodes : []) {
    const fields = Object.entries<Cell>(node ?? {}).map(([field, cell]) => [field, value(cell)] as const);
    values.push(Array.isArray(node) ? fields.map(([, child]) => child) : Object.fromEntries(fields));
  }
  const state = values.at(-1);
  if (!isState(state)) throw new InputError('This saved game is damaged: it holds no game state.');
  return forkState(state);
}
