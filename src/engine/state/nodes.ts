// The immutable parts of a state as JSON: each list and record once, so that what is shared stays shared.
import { hasFields } from '../../language/nodes.ts';
import { NOTHING } from './scope.ts';

/** A list of no more scalars than this is written wherever it stands. */
const SHORT = 4;

type Scalar = string | number | boolean | null;
/** A scalar, a list, the index of a node, or a record that is written in place. */
export type Cell = Scalar | readonly Cell[] | { readonly at: number } | { readonly is: Cells };
export type Cells = { readonly [field: string]: Cell };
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
  /** Reading needs the one and writing the other, so each is brought up to date only when it is needed. */
  #values: unknown[] = [];
  readonly #indexes = new Map<unknown, number>();
  #unsaved: SavedNode[] = [];

  get size(): number {
    return Math.max(this.#values.length, this.#indexes.size);
  }

  /**
   * The nodes that it needs are among those next taken. What is new in its first `levels` is written in place and not
   * remembered, which suits a value that nothing else refers to.
   */
  cellOf(value: unknown, levels = 0): Cell {
    if (!hasFields(value)) return isScalar(value) ? value : null;
    if (isShort(value)) return value.slice();
    const indexes = this.#indexed();
    const known = indexes.get(value);
    if (known !== undefined) return { at: known };
    const below = Math.max(0, levels - 1);
    const node = Array.isArray(value) ? this.cellsOf(value, below) : this.#fieldsOf(value, below);
    if (levels > 0) return isList(node) ? node : { is: node };
    this.#unsaved.push(node);
    indexes.set(value, indexes.size);
    return { at: indexes.size - 1 };
  }

  /** For a list that nothing else will refer to. */
  cellsOf(list: readonly unknown[], levels = 0): Cell[] {
    return list.map((item) => this.cellOf(item, levels));
  }

  take(): SavedNode[] {
    const nodes = this.#unsaved;
    this.#unsaved = [];
    return nodes;
  }

  /** Call it for every entry, before its values are asked for. */
  read(nodes: readonly SavedNode[]): void {
    if (this.#values.length < this.#indexes.size) this.#values = [...this.#indexes.keys()];
    for (const node of nodes) this.#values.push(isList(node) ? this.#listIn(node) : this.valuesIn(node));
  }

  valuesIn(cells: Cells): Record<string, unknown> {
    const values: Record<string, unknown> = { ...cells };
    for (const field in cells) {
      const cell = cells[field];
      if (cell !== undefined && !isScalar(cell)) values[field] = this.#valueIn(cell);
    }
    return values;
  }

  #valueIn(cell: Cell): unknown {
    if (isScalar(cell)) return cell;
    if (isList(cell)) return cell.length === 0 ? NOTHING : this.#listIn(cell);
    return 'is' in cell ? this.valuesIn(cell.is) : (this.#values[cell.at] ?? missing(cell.at));
  }

  #listIn(cells: readonly Cell[]): unknown[] {
    return cells.map((cell) => this.#valueIn(cell));
  }

  #fieldsOf(record: Readonly<Record<string, unknown>>, levels: number): Cells {
    const cells: Record<string, Cell> = {};
    for (const field in record) if (record[field] !== undefined) cells[field] = this.cellOf(record[field], levels);
    return cells;
  }

  #indexed(): Map<unknown, number> {
    const indexes = this.#indexes;
    while (indexes.size < this.#values.length) indexes.set(this.#values[indexes.size], indexes.size);
    return indexes;
  }
}
