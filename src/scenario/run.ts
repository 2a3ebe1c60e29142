import type { Catalog } from '../catalog/lookup.ts';
import { readTextFile } from '../catalog/text-file.ts';
import { InputError } from '../input/input-error.ts';
import { isRecord } from '../language/nodes.ts';
import { readDocuments, type ScenarioDocument } from './documents.ts';
import { at, type Failure, Fault } from './failure.ts';
import { findScenarioFiles } from './files.ts';
import { SCENARIO_LIMITS } from './limits.ts';
import { openingOf } from './position.ts';
import { parseScenario } from './schema/scenario.ts';
import { playSteps } from './steps/play.ts';
import { Table } from './table.ts';

export interface ScenarioResult {
  readonly file: string;
  /** The file's name, if the scenario's own cannot be read. */
  readonly name: string;
  /** Null if it passed. */
  readonly failure: Failure | null;
}

export interface Report {
  readonly passed: number;
  readonly failed: number;
  readonly failures: readonly Failure[];
  /** One for each scenario, in order. */
  readonly results: readonly ScenarioResult[];
}

function reportOf(results: readonly ScenarioResult[]): Report {
  const failures = results.flatMap(({ failure }) => failure ?? []);
  return { passed: results.length - failures.length, failed: failures.length, failures, results };
}

function unreadable(file: string, line: number, message: string): ScenarioResult {
  return { file, name: file, failure: { kind: 'malformed', file, name: file, step: null, line, message } };
}

function runDocument({ data, mistake, lineOf }: ScenarioDocument, file: string, catalog: Catalog): ScenarioResult {
  if (mistake !== null) return unreadable(file, mistake.line, mistake.message);
  const name = (isRecord(data) && typeof data.name === 'string' && data.name.trim()) || file;
  try {
    const scenario = parseScenario(data);
    const table = at(['players'], () => Table.open(openingOf(scenario, catalog)));
    playSteps(table, scenario.steps);
    return { file, name, failure: null };
  } catch (thrown) {
    if (!(thrown instanceof Fault)) throw thrown;
    const { path = [], ...values } = thrown.details;
    const step = path[0] === 'steps' && typeof path[1] === 'number' ? path[1] + 1 : null;
    const failure = { kind: thrown.kind, file, name, step, line: lineOf(path), message: thrown.message, ...values };
    return { file, name, failure };
  }
}

function runText(text: string, file: string, catalog: Catalog): ScenarioResult[] {
  if (text.length > SCENARIO_LIMITS.fileBytes)
    return [unreadable(file, 1, `The text is longer than the limit of ${SCENARIO_LIMITS.fileBytes} characters.`)];
  const documents = readDocuments(text);
  if (documents.length === 0) return [unreadable(file, 1, 'The file holds no scenario.')];
  return documents.map((document) => runDocument(document, file, catalog));
}

function runFile(file: string, catalog: Catalog): ScenarioResult[] {
  try {
    return runText(readTextFile(file, SCENARIO_LIMITS.fileBytes), file, catalog);
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return thrown.problems.map(({ message, hint }) => unreadable(file, 1, hint ? `${message} ${hint}` : message));
  }
}

/** Runs every scenario of one file's text. `file` is only for messages. */
export function runScenarioText(text: string, file: string, catalog: Catalog): Report {
  return reportOf(runText(text, file, catalog));
}

/** A broken file is a failure, and the others still run. A missing path or an empty folder is an `InputError`. */
export function runScenarioFiles(paths: readonly string[], catalog: Catalog): Report {
  return reportOf(findScenarioFiles(paths).flatMap((file) => runFile(file, catalog)));
}
