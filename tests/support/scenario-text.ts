import { loadCatalog } from '../../src/catalog/catalog.ts';
import { describeFailure, type Failure, runScenarioText } from '../../src/scenario/index.ts';

const catalog = loadCatalog();

/** The failure of a text that holds one scenario, or null if it passes. */
export function failureOf(text: string): Failure | null {
  return runScenarioText(text, 'test.yaml', catalog).failures[0] ?? null;
}

/** `passed`, or the kind of failure and how it is told. `position` is everything but the name and the steps. */
export function verdictOf(position: string, ...steps: readonly string[]): string {
  const failure = failureOf(
    `name: Test\n${position}\nsteps: [\n${steps.map((step) => `  { ${step} },\n`).join('')}  ]`,
  );
  return failure === null ? 'passed' : `${failure.kind} ${describeFailure(failure)}`;
}

/** A position from the fields of each seat, in turn order. */
export function seats(...fields: readonly string[]): string {
  return `players:\n${fields.map((each, seat) => `  ${'ABCDEFGH'[seat]}: { ${each} }`).join('\n')}`;
}
