/** A map that costs nothing until something is put in it. Most of those that a game makes stay empty. */
export class LazyMap<K, V> implements Iterable<[K, V]> {
  private map: Map<K, V> | null = null;

  get size(): number {
    return this.map === null ? 0 : this.map.size;
  }

  get(key: K): V | undefined {
    return this.map === null ? undefined : this.map.get(key);
  }

  has(key: K): boolean {
    return this.map?.has(key) ?? false;
  }

  set(key: K, value: V): void {
    this.map ??= new Map();
    this.map.set(key, value);
  }

  delete(key: K): void {
    this.map?.delete(key);
  }

  [Symbol.iterator](): Iterator<[K, V]> {
    return (this.map ?? [])[Symbol.iterator]();
  }
}

export function addUnder<K, V>(lists: LazyMap<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list === undefined) lists.set(key, [value]);
  else list.push(value);
}
