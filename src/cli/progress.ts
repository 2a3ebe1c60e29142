const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001b[K';

/** Runs the work with a bar on stderr, if that is a terminal. */
export async function withProgress<T>(
  unit: string,
  work: (advance: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return work(() => {});
  let drawnAt = 0;
  try {
    return await work((done, total) => {
      if (Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      const bar = '█'.repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      stderr.write(`${CLEAR_LINE}${bar} ${done}/${total} ${unit}`);
    });
  } finally {
    stderr.write(CLEAR_LINE);
  }
}
