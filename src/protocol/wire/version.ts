/** Grows only when a client written for the last one would break. New optional fields and new messages do not count. */
export const PROTOCOL_VERSION = 1;

export const WIRE_LIMITS = {
  /** Of one WebSocket message from a client. */
  messageBytes: 64 * 1024,
  nameLength: 24,
  chatLength: 300,
  noteLength: 2000,
  deckListLength: 32 * 1024,
  deckFileBytes: 5 * 1024 * 1024,
  /** In all sections of a deck in the builder. */
  builderCards: 1000,
  cardNameLength: 500,
  deckNameLength: 80,
  searchLength: 300,
  setFileBytes: 5 * 1024 * 1024,
  setNameLength: 60,
  setCodeLength: 6,
  repeats: 1000,
  labOpponents: 16,
  labSwaps: 8,
  seedLength: 100,
} as const;

export const SANDBOX_LIMITS = {
  /** Added by one request. */
  copies: 10,
  life: 1_000_000,
  /** Cards added and life totals set, in one game. */
  changes: 500,
} as const;
