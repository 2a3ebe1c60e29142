export { type BotMaker, type Ending, type GameResult, type Match, playGame, seatGame } from './play.ts';
export { type Player, type SimOptions, type SimResult, simulate } from './simulate.ts';
export type { Failure } from './tally.ts';
