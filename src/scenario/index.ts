export { describeFailure, type Failure } from './failure.ts';
export { findScenarioFiles } from './files.ts';
export { SCENARIO_LIMITS } from './limits.ts';
export { openScenarioFile, openScenarioText } from './open.ts';
export { type Report, runScenarioFiles, runScenarioText, type ScenarioResult } from './run.ts';
export { letterOf, SEAT_LETTERS } from './schema/words.ts';
export { makeScenario } from './write/scenario.ts';
