// The immutable parts of a state as JSON: each list and record once, so that what is shared stays shared.
import { hasFields } from '../../language/nodes.ts';
import { NOTHING } from './scope.ts';

/** A list of no more scalars than this is written wherever it stands. */
const SHORT = 4;

type Scalar = string | number | boolean | null;
/** A scalar, a list, or the index of a node. */
export type Cell = Scalar | readonly Cell[] | { readonly at: number };
export type Cells = Readonly<Record<string, Cell>>;
export type SavedNode = readonly Cell[] | Cells;

function isScalar(value: unknown): value is Scalar {
  return value === null || (typeof value !== 'object' && value !== undefined);
}

function isShort(value: unknown): value is readonly Scalar[] {
  return Array.isArray(value) && value.length <= SHORT && value.every(isScalar);
}

function isList(cell: Cell | SavedNode): cell is readonly Cell[] {
  return Array.isArray(cell);
}

function missing(index: number): never {
  throw new RangeError(`There is no node ${index}`);
}

/** Those that have been written or read so far, children first. */
export class Nodes {
  readonly #values: unknown[] = [];
  readonly #indexes = new Map<unknown, number>();
  #unsaved: SavedNode[] = [];

  get size(): number {
    return this.#values.length;
  }

  /** The nodes that it needs are among those next taken. */
  cellOf(value: unknown): Cell {
    if (!hasFields(value)) return isScalar(value) ? value : null;
    if (isShort(value)) return value.slice();
    const known = this.#indexes.get(value);
    if (known !== undefined) return { at: known };
    const node = Array.isArray(value) ? this.cellsOf(value) : this.#fieldsOf(value);
    this.#unsaved.push(node);
    return { at: this.#add(value) };
  }

  /** For a list that nothing else will refer to. */
  cellsOf(list: readonly unknown[]): Cell[] {
    return list.map((item) => this.cellOf(item));
  }

  take(): SavedNode[] {
    const nodes = this.#unsaved;
    this.#unsaved = [];
    return nodes;
  }

  read(nodes: readonly SavedNode[]): void {
    for (const node of nodes) this.#add(isList(node) ? this.valueIn(node) : this.valuesIn(node));
  }

  valueIn(cell: Cell): unknown {
    if (isScalar(cell)) return cell;
    if (!isList(cell)) return this.#values[cell.at] ?? missing(cell.at);
    return cell.length === 0 ? NOTHING : cell.map((each) => this.valueIn(each));
  }

  valuesIn(cells: Cells): Record<string, unknown> {
    const values: Record<string, unknown> = { ...cells };
    for (const field in cells) {
      const cell = cells[field];
      if (cell !== undefined && !isScalar(cell)) values[field] = this.valueIn(cell);
    }
    return values;
  }

  #fieldsOf(record: Readonly<Record<string, unknown>>): Cells {
    const cells: Record<string, Cell> = {};
    for (const field in record) if (record[field] !== undefined) cells[field] = this.cellOf(record[field]);
    return cells;
  }

  #add(value: unknown): number {
    const index = this.#values.push(value) - 1;
    this.#indexes.set(value, index);
    return index;
  }
}
