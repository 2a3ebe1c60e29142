// The engine's door. Other folders import from here alone.
export { answerProblem } from './decision/check.ts';
export * from './decision/decision.ts';
export { defaultAnswer, defaultShares } from './decision/default.ts';
export { Game, type Verdict } from './game.ts';
export { plainProduction } from './mana/sources.ts';
export type * from './setup/position.ts';
export { normalFace, repertoireOf } from './setup/printed.ts';
export { DEFAULT_LIMITS, type Setup, type Surroundings } from './setup/start.ts';
export { USUAL_WAY } from './stack/announce.ts';
export type { Method } from './stack/methods.ts';
export { turnsUp } from './state/ability-set.ts';
export { type Counters, countOf } from './state/counters.ts';
export { type Entity, isObject, isSeat, MAX_SEATS, NONE, type ObjectId, type Seat } from './state/ids.ts';
export { Journal, SAVE_VERSION, type SavedGame } from './state/save.ts';
export type { Limits, Outcome } from './state/state.ts';
export { entryFor, type LogEntry, type LogRecord, type Mention } from './view/log.ts';
export type * from './view/view-types.ts';
export type { CardPool } from './world.ts';
