/** What one scenario file may hold and do. Each is far above any real test. */
export const SCENARIO_LIMITS = {
  fileBytes: 1024 * 1024,
  /** Maps and lists inside one another. */
  depth: 100,
  /** The `maxAliasCount` of the YAML reader. */
  aliases: 100,
  objects: 2000,
  steps: 1000,
  listLength: 1000,
  /** The magnitude of any number. */
  integer: 1_000_000,
  /** Effects and event batches in one turn, after which the game is `exhausted`. */
  workPerTurn: 5000,
} as const;
