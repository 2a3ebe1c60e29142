export { playBalanceBatch } from './batch.ts';
export { BALANCE_TABLES, balanceCsvLines } from './csv.ts';
export { type BalancePlan, balancePlanOf, GAMES_PER_DRAFT } from './plan.ts';
export { type BalanceReport, balanceReportOf, type CardBalance, type ColorBalance } from './report.ts';
export { BalanceRun } from './run.ts';
export { GAME_CPU_MS, runBalance } from './threads.ts';
