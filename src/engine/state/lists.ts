// `flatMap`, `splice` and a `Set` each cost more than the short lists that the rules give them are worth.

const SHORT = 16;

export function flatMapped<T, U>(items: readonly T[], expand: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const each of expand(item)) all.push(each);
  return all;
}

/** Each item once, in the order of first appearance. */
export function distinct<T>(items: readonly T[]): T[] {
  return items.length > SHORT ? [...new Set(items)] : items.filter((item, index) => items.indexOf(item) === index);
}

export function takeFrom(list: number[], item: number): void {
  let index = list.length - 1;
  while (index >= 0 && list[index] !== item) index--;
  if (index < 0) return;
  for (; index < list.length - 1; index++) list[index] = list[index + 1] ?? item;
  list.pop();
}
