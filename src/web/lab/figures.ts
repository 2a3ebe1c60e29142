import type { WinRate } from '../../protocol/wire/lab.ts';

export function whole(count: number): string {
  return count.toLocaleString('en-US');
}

export function games(count: number): string {
  return `${whole(count)} ${count === 1 ? 'game' : 'games'}`;
}

export function percent({ rate }: Pick<WinRate, 'rate'>, decimals = 1): string {
  return rate === null ? '–' : `${(100 * rate).toFixed(decimals)}%`;
}

export function range({ rate, low, high }: WinRate): string {
  return rate === null ? 'no games' : `${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)}`;
}

export function points(share: number, decimals = 1): string {
  return `${share > 0 ? '+' : share < 0 ? '−' : ''}${Math.abs(100 * share).toFixed(decimals)}`;
}
