export { type Batch, lostBatch, playBatch } from './batch.ts';
export { CSV_TABLES, type CsvTable, csvLines } from './csv.ts';
export { type Experiment, hasSameCards, type LabDeck, type Plan, pairingOf, planOf } from './plan.ts';
export { documentOf, type GameRow, gameRows, type LabReport, reportOf } from './report.ts';
export type { Results, WinRate } from './results.ts';
export { Run } from './run.ts';
export { parseSwap } from './swap.ts';
export { type RunOptions, runLab } from './threads.ts';
export { decksIn, playTrial, seatNames, type TrialId } from './trial.ts';
