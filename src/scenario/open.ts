// The position of a scenario as a game, with none of its steps played.
import type { Catalog } from '../catalog/lookup.ts';
import { readTextFile } from '../catalog/text-file.ts';
import { Game, type Seat } from '../engine/index.ts';
import { InputError, quote } from '../input/input-error.ts';
import { isRecord } from '../language/nodes.ts';
import { readDocuments, type ScenarioDocument } from './documents.ts';
import { Fault } from './failure.ts';
import { SCENARIO_LIMITS } from './limits.ts';
import { openingOf } from './position.ts';
import { parseScenario } from './schema/scenario.ts';
import { SEAT_LETTERS } from './schema/words.ts';

const MOST_LISTED = 40;

interface OpenScenario {
  readonly name: string;
  readonly why: string;
  readonly game: Game;
  /** The reporter's, or else the active player's. */
  readonly seat: Seat;
}

function nameOf({ data }: ScenarioDocument): string {
  return isRecord(data) && typeof data.name === 'string' ? data.name.trim() : '';
}

function fitting(documents: readonly ScenarioDocument[], pick: string | undefined): readonly ScenarioDocument[] {
  if (pick === undefined) return documents;
  if (/^\d+$/.test(pick)) return documents.filter((_, index) => index + 1 === Number(pick));
  const words = pick.trim().toLowerCase();
  const exact = documents.filter((document) => nameOf(document).toLowerCase() === words);
  return exact.length > 0 ? exact : documents.filter((document) => nameOf(document).toLowerCase().includes(words));
}

function picked(documents: readonly ScenarioDocument[], file: string, pick: string | undefined): ScenarioDocument {
  if (documents.length === 0) throw new InputError({ file, message: 'The file holds no scenario.' });
  const found = fitting(documents, pick);
  const [first, second] = found;
  if (first !== undefined && second === undefined) return first;
  const message =
    pick === undefined
      ? `The file holds ${documents.length} scenarios.`
      : `${found.length === 0 ? 'No scenario fits' : `${found.length} scenarios fit`} ${quote(pick)}.`;
  const choices = (found.length === 0 ? documents : found).slice(0, MOST_LISTED).map((document) => ({
    file,
    line: document.lineOf([]),
    message: `--pick ${documents.indexOf(document) + 1}: ${document.mistake?.message ?? nameOf(document)}`,
  }));
  throw new InputError([{ file, message, hint: 'Give --pick a number, or part of a name.' }, ...choices]);
}

/** `pick` chooses among several scenarios: a number from 1, or part of a name. Any mistake is an `InputError`. */
export function openScenarioText(text: string, file: string, given: Catalog, pick?: string): OpenScenario {
  const { data, mistake, lineOf } = picked(readDocuments(text), file, pick);
  if (mistake !== null) throw new InputError({ file, ...mistake });
  try {
    const scenario = parseScenario(data);
    const { position } = openingOf(scenario, given);
    const { name, why = '', view = '' } = scenario;
    const seat = SEAT_LETTERS.includes(view) ? SEAT_LETTERS.indexOf(view) : position.active;
    // Invariants go unchecked: a broken one may be the very thing that was reported.
    return { name, why, game: Game.fromPosition(position), seat };
  } catch (thrown) {
    if (!(thrown instanceof Fault)) throw thrown;
    throw new InputError({ file, line: lineOf(thrown.details.path ?? []), message: thrown.message });
  }
}

export function openScenarioFile(file: string, catalog: Catalog, pick?: string): OpenScenario {
  return openScenarioText(readTextFile(file, SCENARIO_LIMITS.fileBytes), file, catalog, pick);
}
