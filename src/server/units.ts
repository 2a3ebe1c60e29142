// How an operator writes a time or a size, in flags and in limits alike.

export const TIME_UNITS = { ms: 1, s: 1000, min: 60_000, h: 3_600_000, d: 86_400_000 } as const;
export const SIZE_UNITS = { KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30 } as const;

/** NaN unless it is a number, with one of the units or none. */
export function amountOf(text: string, units: Readonly<Record<string, number>>): number {
  const [, digits, unit] = /^(\d+(?:\.\d+)?)([a-z]+)?$/i.exec(text) ?? [];
  return Number(digits) * (unit === undefined ? 1 : (new Map(Object.entries(units)).get(unit) ?? Number.NaN));
}
