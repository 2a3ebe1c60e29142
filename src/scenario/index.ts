export { describeFailure, type Failure, type FailureKind } from './failure.ts';
export { findScenarioFiles } from './files.ts';
export { SCENARIO_LIMITS } from './limits.ts';
export { type OpenScenario, openScenarioFile, openScenarioText } from './open.ts';
export { type Report, runScenarioFiles, runScenarioText, type ScenarioResult } from './run.ts';
export { letterOf, SEAT_LETTERS } from './schema/words.ts';
export { type Heading, makeScenario } from './write/scenario.ts';
