import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { bundledCatalog } from '../src/catalog/lookup.ts';
import { slugOf } from '../src/catalog/names.ts';
import { packagePath } from '../src/catalog/package-files.ts';
import type { CardDefinition } from '../src/language/card.ts';
import { isKeyword } from '../src/language/keywords.ts';
import { isRecord } from '../src/language/nodes.ts';

function doesMoreThanKeywords({ abilities = [], back }: CardDefinition): boolean {
  return back !== undefined || !abilities.every(isKeyword);
}

function labelsOf(name: string, position: unknown): unknown[] {
  if (typeof position !== 'object' || position === null) return [];
  if (isRecord(position) && position.card === name) return position.as === undefined ? [] : [position.as];
  return Object.values(position).flatMap((part) => labelsOf(name, part));
}

function plays(name: string, scenario: unknown): boolean {
  if (!isRecord(scenario) || !Array.isArray(scenario.steps)) return false;
  const references = [name, ...labelsOf(name, scenario.players)];
  return scenario.steps
    .filter(isRecord)
    .map((step) => step.cast ?? step.play)
    .some((played) => typeof played === 'string' && references.includes(played.replace(/^[A-Z]\//, '')));
}

function isPlayedInItsScenario({ name }: CardDefinition): boolean {
  const file = packagePath(`scenarios/cards/${slugOf(name)}.yaml`);
  const documents = existsSync(file) ? parseAllDocuments(readFileSync(file, 'utf8')) : [];
  return documents.some((document) => plays(name, document.toJS()));
}

test('every card that does more than its keywords has a scenario that casts or plays it', () => {
  const unplayed = bundledCatalog()
    .all()
    .filter((card) => doesMoreThanKeywords(card) && !isPlayedInItsScenario(card));
  expect(unplayed.map(({ name }) => name)).toEqual([]);
});
