// Win rates, for a terminal.
import type { WinRate } from '../lab/index.ts';
import { indented, type Line, type Style, styled } from '../terminal/ink.ts';

const WIDTH = 100;
const CHART_STEPS = 20;
export const CHART_SCALE = '0%       50%     100%';

export function paragraph(text: string, style?: Style): Line[] {
  return indented(text, 0, WIDTH).map((line) => (style === undefined ? line : styled(style, line)));
}

export function percent({ rate }: WinRate): string {
  return rate === null ? '-' : `${(100 * rate).toFixed(1)}%`;
}

export function interval({ rate, low, high }: WinRate): string {
  return rate === null ? '-' : `${(100 * low).toFixed(1)} to ${(100 * high).toFixed(1)}`;
}

/** The interval on a line from 0 to 100%, with a mark at a half. */
export function chart({ rate, low, high }: WinRate): string {
  const at = (share: number): number => Math.round(share * CHART_STEPS);
  return Array.from({ length: CHART_STEPS + 1 }, (_, step) => {
    if (rate !== null && step >= at(low) && step <= at(high)) return step === at(rate) ? '●' : '─';
    return step === at(0.5) ? '┊' : '·';
  }).join('');
}
