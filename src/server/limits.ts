import type { Limits as EngineLimits } from '../engine/index.ts';

export interface Limits {
  /** The engine's own limits, for every game that the server plays. */
  readonly gameEffort: number;
  readonly gameBoard: number;
  readonly gameObjects: number;
  readonly gameSteps: number;
  readonly gameTurns: number;
  /** A run of automatic answers is cut into moves of about this long, so that other tables get their turn. */
  readonly moveMs: number;
  /** A game is stopped after so much of the server's time in one run: see `table/run.ts`. */
  readonly runMs: number;
  /** A game is stopped before one view of it, its stored moves or its log would outgrow these. */
  readonly viewBytes: number;
  readonly gameBytes: number;
  readonly gameLogEvents: number;
  /** For each socket: a steady rate, and how many may come at once. */
  readonly messagesPerSecond: number;
  readonly messageBurst: number;
  readonly chatsPerSecond: number;
  readonly chatBurst: number;
  readonly helloMs: number;
  /** A socket that has not answered one ping by the next is dropped. */
  readonly pingMs: number;
  /** A socket with more than this waiting to be sent is dropped. */
  readonly unsentBytes: number;
  readonly socketsPerSeat: number;
  /** Spectators and guests at one table. */
  readonly onlookers: number;
  /** For one node: WebSockets, and TCP connections of any kind; in all, and for each client. */
  readonly sockets: number;
  readonly socketsPerClient: number;
  readonly connections: number;
  readonly connectionsPerClient: number;
  /** Unfinished ones that a client has opened, across nodes. One stops counting after `quietMs` without a change. */
  readonly tablesPerClient: number;
  readonly eventsPerClient: number;
  readonly quietMs: number;
  readonly setsPerClient: number;
  /** What a client may add to the database in a day. */
  readonly dailyBytesPerClient: number;
  /** Milliseconds of a node's main thread, for all the games of one client. */
  readonly workMsPerSecond: number;
  /** For each client and route, on one node. */
  readonly readsPerMinute: number;
  readonly postsPerMinute: number;
  readonly studioReviewsPerMinute: number;
  /** For reading one card in the studio, and how many may be waiting or being read. */
  readonly studioReviewMs: number;
  readonly studioReviews: number;
  /** How long a table's game stays in memory while nothing happens in it. */
  readonly idleMs: number;
  /** How often a node renews its lease and asks what others have changed; how long until it is taken for dead. */
  readonly beatMs: number;
  readonly leaseMs: number;
  /** The longest that stopping takes, after any time for draining. */
  readonly stopMs: number;
  /** How often a node looks for what has outlived its retention. */
  readonly pruneMs: number;
  readonly botThinkingMs: number;
  /** For a whole match between two bots in an event. */
  readonly botMatchMs: number;
  /** How long an event must have stood still before others may give its absent host's seat to a bot. */
  readonly hostAbsenceMs: number;
  /** For reading, validating, printing and rating one custom card, and for all those of a file. */
  readonly customCardMs: number;
  readonly setImportMs: number;
  /** Custom sets, for all clients together. */
  readonly sets: number;
  /** For one job of the deck lab: its games, each of which a swap plays twice, and its time from when it starts. */
  readonly labGames: number;
  readonly labJobMs: number;
  /** The processor time of one of its games. */
  readonly labGameMs: number;
  /** Jobs that are running or waiting: in all, and for each client. */
  readonly labJobs: number;
  readonly labJobsPerClient: number;
  /** Replays that are being made or waiting to be. An address may have as many as it may have jobs. */
  readonly labReplays: number;
  /** How many jobs are kept once they have ended, and for how long. */
  readonly labKeptJobs: number;
  readonly labKeptMs: number;
  /** A job is given up when no node of its version, or the command that began it, has been heard for so long. */
  readonly labOrphanMs: number;
  /** The lab's process is taken to hang after this, and four times the processor time that its task may have. */
  readonly labPatienceMs: number;
  /** The heap of the lab's process. */
  readonly labHeapBytes: number;
  /** Of the lab's process, from 0 to 19, where the system gives it only what time is left over. */
  readonly labNiceness: number;
}

export const LIMITS: Limits = {
  gameEffort: 3_000_000,
  gameBoard: 2000,
  gameObjects: 20_000,
  gameSteps: 5000,
  gameTurns: 1000,
  moveMs: 25,
  runMs: 20_000,
  viewBytes: 4 * 1024 * 1024,
  gameBytes: 64 * 1024 * 1024,
  gameLogEvents: 50_000,
  messagesPerSecond: 100,
  messageBurst: 300,
  chatsPerSecond: 0.5,
  chatBurst: 6,
  helloMs: 10_000,
  pingMs: 30_000,
  unsentBytes: 8 * 1024 * 1024,
  socketsPerSeat: 10,
  onlookers: 200,
  sockets: 10_000,
  socketsPerClient: 200,
  connections: 20_000,
  connectionsPerClient: 1000,
  tablesPerClient: 50,
  eventsPerClient: 10,
  quietMs: 15 * 60_000,
  setsPerClient: 100,
  dailyBytesPerClient: 512 * 1024 * 1024,
  workMsPerSecond: 500,
  readsPerMinute: 1200,
  postsPerMinute: 60,
  studioReviewsPerMinute: 600,
  studioReviewMs: 10_000,
  studioReviews: 32,
  idleMs: 5 * 60_000,
  beatMs: 1000,
  leaseMs: 5000,
  stopMs: 10_000,
  pruneMs: 24 * 60 * 60_000,
  botThinkingMs: 20_000,
  botMatchMs: 5 * 60_000,
  hostAbsenceMs: 5 * 60_000,
  customCardMs: 10_000,
  setImportMs: 120_000,
  sets: 5000,
  labGames: 5000,
  labJobMs: 15 * 60_000,
  labGameMs: 60_000,
  labJobs: 8,
  labJobsPerClient: 2,
  labReplays: 4,
  labKeptJobs: 50,
  labKeptMs: 6 * 60 * 60_000,
  labOrphanMs: 60_000,
  labPatienceMs: 30_000,
  labHeapBytes: 512 * 1024 * 1024,
  labNiceness: 19,
};

export function engineLimits({ gameEffort, gameBoard, gameObjects, gameSteps, gameTurns }: Limits): EngineLimits {
  return { effort: gameEffort, board: gameBoard, objects: gameObjects, steps: gameSteps, turns: gameTurns };
}
