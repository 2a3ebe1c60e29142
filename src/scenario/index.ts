export { describeFailure, type Failure, type FailureKind } from './failure.ts';
export { findScenarioFiles } from './files.ts';
export { SCENARIO_LIMITS } from './limits.ts';
export { type Report, runScenarioFiles, runScenarioText, type ScenarioResult } from './run.ts';
