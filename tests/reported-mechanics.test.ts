import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { loadCatalog } from '../src/catalog/catalog.ts';
import { defaultAnswer, entryFor, type View, type Viewer } from '../src/engine/index.ts';
import { readDocuments } from '../src/scenario/documents.ts';
import { findScenarioFiles, makeScenario } from '../src/scenario/index.ts';
import { openingOf } from '../src/scenario/position.ts';
import { parseScenario, type Scenario } from '../src/scenario/schema/scenario.ts';
import { playSteps } from '../src/scenario/steps/play.ts';
import { Table } from '../src/scenario/table.ts';
import { SCALE } from './support/scale.ts';
import { withoutIds } from './support/without-ids.ts';

const FOLDER = fileURLToPath(new URL('../scenarios/mechanics', import.meta.url));
const catalog = loadCatalog();
/** Of the moments between two steps, one in so many is tried. */
const stride = Math.ceil(8 / SCALE);

function scenariosIn(text: string): Scenario[] {
  return readDocuments(text).map(({ data }) => parseScenario(data));
}

function reportOf({ game }: Table, viewer: Viewer): string | null {
  const situation = game.positionFor(viewer);
  return situation && makeScenario(situation, { name: 'Report', catalog });
}

function seen(view: View): unknown {
  const { objects, ...rest } = withoutIds(view);
  return { ...rest, objects: objects.map((object) => ({ ...object, serial: null })) };
}

/** The report as a table, on which the labels of the original follow the same objects. */
function reopened(text: string, original: Table): Table {
  const opening = openingOf(scenariosIn(text)[0], catalog);
  const [before, after] = [original, Table.open(opening)].map(({ view }) =>
    withoutIds(view).objects.map(({ serial }) => serial),
  );
  const moved = (serial: number) => after[before.indexOf(serial)] ?? -2;
  // What has left its zone keeps no serial in a report, so an ability takes its source's label itself.
  const { stack, objects } = original.view;
  const abilitiesOf = (serial: number) =>
    stack
      .map((id) => objects[id])
      .flatMap((each) =>
        each.kind === 'ability' && objects[each.stack?.source ?? 0].serial === serial ? (each.serial ?? []) : [],
      );
  const labels = [...original.labels].map(
    ([as, each]) => [as, [...each, ...each.flatMap(abilitiesOf)].map(moved)] as const,
  );
  return Table.open({ ...opening, labels: new Map(labels) });
}

function expectFaithfulReport(scenario: Scenario, cut: number): boolean {
  const rest = scenario.steps.slice(cut);
  const next = rest.find(({ kind }) => kind !== 'expect' && kind !== 'refuse');
  // No position is written while a question is pending.
  if (next?.kind === 'answer' || next?.kind === 'order') return false;
  const table = Table.open(openingOf(scenario, catalog));
  playSteps(table, scenario.steps.slice(0, cut));
  const text = reportOf(table, 'referee');
  if (text === null) return false;
  try {
    const other = reopened(text, table);
    expect(seen(other.view)).toEqual(seen(table.view));
    playSteps(other, rest);
    const partial = Table.open(openingOf(scenariosIn(reportOf(table, 1) ?? '')[0], catalog));
    expect(seen(partial.game.view(1))).toEqual(seen(table.game.view(1)));
  } catch (error) {
    expect.soft(error, `${scenario.name}, after step ${cut}:\n${text}`).toBeNull();
  }
  return true;
}

describe('a report from the middle of a scenario shows the same, and passes the rest of its steps', () => {
  test.each(findScenarioFiles([FOLDER]).map((file) => [basename(file), file]))('%s', (_, file) => {
    const cuts = scenariosIn(readFileSync(file, 'utf8')).flatMap((scenario) =>
      scenario.steps.map((_step, cut) => ({ scenario, cut })),
    );
    const isReported = ({ scenario, cut }) => expectFaithfulReport(scenario, cut);
    const tried = cuts.filter((_cut, index) => cuts.length < 8 || (index + 4) % stride === 0).filter(isReported);
    expect(tried.length > 0 || cuts.toReversed().some(isReported)).toBe(true);
  });
});

describe('a report keeps the faces of a token copy', () => {
  const FLIP = '[{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: transform, subject: this }] }]';
  const [HERDER, HOWLER] = ['Meek Herder', 'Wild Howler'];

  test.each([
    ['as it is', 'card: Meek Herder', '', [HERDER, HOWLER, HERDER]],
    ['with an exception', 'card: Meek Herder', ', except: { types: { add: [artifact] } }', [HERDER, HOWLER, HERDER]],
    ['with its back face up', 'card: Wild Howler', '', [HOWLER, HERDER, HOWLER]],
    ['that has only one', 'card: Mimic, copy_of: Meek Herder', '', [HERDER, HERDER, HERDER]],
  ])('%s', (_, model, except, faces) => {
    const turns = faces.map(
      (face) => `{ expect: { A: { battlefield: [${face}] } } }, { by: A, activate: A/${face} }, { resolve: all }`,
    );
    const [scenario] = scenariosIn(`name: Twins
cards:
  - { name: ${HERDER}, power: 1, cost: "{2}", types: [creature], toughness: 1, abilities: ${FLIP},
      back: { name: ${HOWLER}, power: 4, types: [creature], toughness: 4, abilities: ${FLIP} } }
  - { name: Mimic, types: [creature], power: 1, toughness: 1 }
  - { name: Twin Spell, cost: "{0}", types: [sorcery], abilities: [{ kind: spell, effects: [
      { do: create, enters: { copy: { target: { type: creature } }${except} } }] }] }
players: { A: { hand: [Twin Spell] }, B: { battlefield: [{ ${model} }] } }
steps: [{ by: A, cast: Twin Spell }, { resolve: all }, ${turns}]`);
    const cuts = scenario.steps.map((_step, cut) => expectFaithfulReport(scenario, cut));
    expect(cuts).not.toContain(false);
  });

  test.each([
    ['that is not modal', '', '', 2],
    ['that is modal, with no cost', 'layout: modal,', '', 0],
    ['that is modal, with a cost', 'layout: modal,', 'cost: "{5}",', 5],
  ])('and the mana value of a back %s', (_, layout, cost, manaValue) => {
    const [scenario] = scenariosIn(`name: Twins
cards:
  - { name: ${HERDER}, power: 1, cost: "{2}", types: [creature], toughness: 1, abilities: ${FLIP}, ${layout}
      back: { name: ${HOWLER}, ${cost} power: 4, types: [creature], toughness: 4 } }
  - { name: Twin Spell, cost: "{0}", types: [sorcery], abilities: [{ kind: spell, effects: [
      { do: create, enters: { copy: { target: { type: creature } }, except: { types: { add: [artifact] } } } }] }] }
  - { name: Count Value, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [
      { do: gain_life, amount: { of: mana_value, subject: { class: { type: creature, controller: you } } } }] }] }
players: { A: { hand: [Twin Spell, Count Value] }, B: { battlefield: [${HERDER}] } }
steps: [{ by: A, cast: Twin Spell }, { resolve: all }, { by: A, activate: A/${HERDER} }, { resolve: all },
  { by: A, cast: Count Value }, { resolve: all }, { expect: { A: { life: ${20 + manaValue} } } }]`);
    const cuts = scenario.steps.map((_step, cut) => expectFaithfulReport(scenario, cut));
    expect(cuts).not.toContain(false);
  });
});

describe('a face-down card', () => {
  const CARDS = [
    `{ name: Secret Drake, cost: "{4}{U}", types: [creature], subtypes: [Drake], power: 4, toughness: 4,
       abilities: [flying, { kind: morph, cost: { mana: "{0}" } }] }`,
    `{ name: Secret Cave, types: [land], supertypes: [legendary],
       abilities: [{ kind: megamorph, cost: { mana: "{9}" } }, { kind: cycling, cost: { mana: "{9}" } }] }`,
  ];

  /** All that a viewer is shown as A casts it from a hand that was revealed, and attacks with it. */
  function shownTo(viewer: Viewer, which: number): string[] {
    // B's card makes a report list the turn's events.
    const [scenario] = scenariosIn(`name: Secret
cards:
  - ${CARDS.join('\n  - ')}
  - { name: Storm Sign, cost: "{9}", types: [instant], abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: happened, event: { event: move } } }] }] }
players:
  A: { battlefield: [3 Forest], hand: [{ card: Secret Drake, revealed: true }, { card: Secret Cave, revealed: true }] }
  B: { graveyard: [Storm Sign] }`);
    const table = Table.open(openingOf(scenario, catalog));
    const { game } = table;
    const shown: string[] = [];
    const give: typeof game.answer = (answer) => {
      const verdict = game.answer(answer);
      expect(verdict).toEqual({ ok: true });
      const log = game.takeLog().map((record) => entryFor(record, viewer));
      shown.push(JSON.stringify([game.view(viewer), log]), reportOf(table, viewer) ?? '');
      return verdict;
    };
    give({ kind: 'cast', card: table.view.players[0].hand[which] });
    while (game.view('spectator').players[1].life === 20) {
      const { decision } = game;
      if (decision === null) throw new Error('The game is over.');
      if (decision.kind !== 'attack') give(defaultAnswer(decision));
      else give({ kind: 'attack', attacks: decision.attackers.map(({ id }) => ({ attacker: id, defender: 1 })) });
    }
    return shown;
  }

  test.each([1, 'spectator'] as const)(
    'looks the same to %s whatever it is, in every view, log and report',
    (viewer) => {
      const [drake, cave] = [0, 1].map((which) => shownTo(viewer, which));
      expect(drake).toEqual(cave);
      expect(drake.join()).not.toContain('Secret');
      expect(drake.join()).toMatch(/stack:\n.*card: unknown.*face_down: true/);
      expect(drake.join()).toContain('earlier:');
    },
  );

  test('is known to its controller', () => {
    const [view, report] = shownTo(0, 0);
    expect([view, report]).toEqual([expect.stringContaining('Secret Drake'), expect.stringContaining('Secret Drake')]);
  });
});
