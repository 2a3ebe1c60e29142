import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { bundledCatalog } from '../src/catalog/lookup.ts';
import { packagePath } from '../src/catalog/package-files.ts';
import { bundledSets, printingsOf } from '../src/catalog/printings.ts';
import type { Effect } from '../src/language/ability.ts';
import { isRecord } from '../src/language/nodes.ts';
import { targetsOf } from '../src/language/targets.ts';

const catalog = bundledCatalog();
const CARDS = catalog.all();

/** Validated cards hold effects, and nothing else, under these fields. */
function isEffects(value: unknown): value is Effect[] {
  return Array.isArray(value);
}

/** Everything that goes on the stack with targets of its own: abilities, modes, and delayed and reflexive triggers. */
function resolutionsIn(value: unknown): Effect[][] {
  if (Array.isArray(value)) return value.flatMap(resolutionsIn);
  if (!isRecord(value)) return [];
  const ownsEffects = 'kind' in value || value.do === 'delay' || value.do === 'reflexive';
  const lists = [ownsEffects && value.effects, value.when_done, ...(Array.isArray(value.modes) ? value.modes : [])];
  return [...lists.filter(isEffects), ...Object.values(value).flatMap(resolutionsIn)];
}

function repeatedGroups(card: unknown): string[] {
  return resolutionsIn(card).flatMap((effects) =>
    targetsOf(effects)
      .map(({ name }) => name)
      .filter((name, index, names) => names.indexOf(name) < index),
  );
}

function activatedEffects(name: string): readonly Effect[] {
  return (catalog.get(name).abilities ?? []).flatMap((ability) =>
    typeof ability !== 'string' && ability.kind === 'activated' ? (ability.effects ?? []) : [],
  );
}

describe('target groups', () => {
  test('no ability declares one twice', () => {
    expect(CARDS.filter((card) => repeatedGroups(card).length > 0).map(({ name }) => name)).toEqual([]);
  });

  test('a repeat would be found inside a granted ability', () => {
    const tap = { do: 'tap', subject: { target: { type: 'creature' } } };
    const granted = { kind: 'activated', effects: [tap, tap] };
    expect(repeatedGroups({ abilities: [{ kind: 'static', change: { gain: [granted] } }] })).toEqual(['target']);
  });

  test('Skyrider Patrol has one', () => {
    expect(resolutionsIn(catalog.get('Skyrider Patrol')).flatMap(targetsOf)).toHaveLength(1);
  });
});

describe('one sentence about one subject', () => {
  test("Resplendent Angel's ability grants lifelink without touching what it loses", () => {
    expect(activatedEffects('Resplendent Angel')).toEqual([
      { do: 'modify', subject: 'this', change: { power: 2, toughness: 2, gain: ['lifelink'] }, until: 'end_of_turn' },
    ]);
  });

  test("Chromium's ability is one effect", () => {
    const change = {
      subtypes: { set: ['Human'] },
      base: { power: 1, toughness: 1 },
      lose: 'all_abilities',
      gain: ['hexproof'],
      rules: [{ rule: 'cant_be_blocked' }],
    };
    expect(activatedEffects('Chromium, the Mutable')).toEqual([
      { do: 'modify', subject: 'this', change, until: 'end_of_turn' },
    ]);
  });
});

describe('printings', () => {
  test('each has a definition', () => {
    const printed = bundledSets().flatMap(({ cards }) => cards.map(({ name }) => name));
    expect(printed.filter((name) => catalog.find(name) === undefined)).toEqual([]);
  });

  test('each definition has one', () => {
    expect(CARDS.map(({ name }) => name).filter((name) => printingsOf(name).length === 0)).toEqual([]);
  });
});

describe('the source code', () => {
  const printer = ts.createPrinter({ removeComments: true });
  const names = CARDS.filter(({ supertypes }) => !supertypes?.includes('basic')).flatMap(({ name, back }) =>
    back === undefined ? [name] : [name, back.name],
  );
  const anyName = new RegExp(`\\b(${names.map((name) => name.replace(/[^\w ]/g, '\\\\?\\$&')).join('|')})\\b`, 'g');

  function cardsNamedIn(source: string): string[] {
    // Parsing is dear, and only drops comments.
    if (source.search(anyName) === -1) return [];
    const code = printer.printFile(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest));
    return code.match(anyName) ?? [];
  }

  test('names no card but the basic lands', () => {
    const root = packagePath('src');
    const named = readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
      .flatMap((file) => cardsNamedIn(readFileSync(join(root, file), 'utf8')).map((name) => `${file}: ${name}`));
    // A creature type; and the English word, on buttons and in the list of keys.
    expect(named.sort()).toEqual([
      'language/subtypes.ts: Juggernaut',
      'web/sets/CardPage.tsx: Cancel',
      'web/table/choice/for-decision.ts: Cancel',
      'web/table/dialogs/Help.tsx: Cancel',
    ]);
  });

  test('would be caught naming one in a string, and not in a comment', () => {
    expect(cardsNamedIn(`// Shock\nconst names = ["Lich's Caress", 'Forest'];`)).toEqual(["Lich's Caress"]);
  });
});
