import { describeFailure, runScenarioFiles, type ScenarioResult } from '../scenario/index.ts';
import { type Line, styled } from '../terminal/ink.ts';
import type { Globals, Report } from './output.ts';
import { userCatalog } from './user-catalog.ts';

function describe({ name, failure }: ScenarioResult): Line[] {
  if (failure === null) return [[styled('green', 'pass'), `  ${name}`]];
  const cause = describeFailure(failure).split('\n');
  return [[styled('red', 'FAIL'), `  ${name}`], ...cause.map((line) => `      ${line}`)];
}

export async function scenarioRun(paths: readonly string[], globals: Globals): Promise<Report> {
  const report = runScenarioFiles(paths, await userCatalog(globals));
  const { passed, failed, results } = report;
  const isWrong = failed > 0;
  return {
    json: report,
    lines: [...results.flatMap(describe), styled(isWrong ? 'red' : 'green', `${passed} passed, ${failed} failed`)],
    isWrong,
  };
}
