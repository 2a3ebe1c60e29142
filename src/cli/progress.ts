const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001b[K';

function barOf(share: number): string {
  return '█'.repeat(Math.floor(Math.min(1, share) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
}

/** Runs the work with a bar on stderr, if that is a terminal. A total of 0 is one that is not known. */
export async function withProgress<T>(
  usualUnit: string,
  work: (advance: (done: number, total: number, unit?: string) => void) => Promise<T>,
): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return work(() => {});
  let drawnAt = 0;
  try {
    return await work((done, total, unit = usualUnit) => {
      if (Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      stderr.write(`${CLEAR_LINE}${total === 0 ? done : `${barOf(done / total)} ${done}/${total}`} ${unit}`);
    });
  } finally {
    stderr.write(CLEAR_LINE);
  }
}
