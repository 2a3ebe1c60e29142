export { type BotMaker, type Match, playGame, seatGame } from './play.ts';
export { type SimOptions, type SimResult, simulate } from './simulate.ts';
