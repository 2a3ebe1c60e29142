/**
 * A pool's options for running an ES module. Piscina tries `require` first, and Node aborts the whole process if a
 * thread is ended while `require` links a module.
 */
export function threadEntry(filename: string): { filename: string; execArgv: string[] } {
  return { filename, execArgv: ['--no-experimental-require-module'] };
}
