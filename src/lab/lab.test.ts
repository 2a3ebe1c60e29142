import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { bundledCatalog } from '../catalog/lookup.ts';
import { loadDeck } from '../decks/deck.ts';
import { loadFormat } from '../decks/formats.ts';
import type { Game, View } from '../engine/index.ts';
import type { CardDefinition } from '../language/card.ts';
import { csvCell } from './csv-cells.ts';
import {
  CSV_TABLES,
  csvLines,
  documentOf,
  type Experiment,
  lostBatch,
  type Plan,
  parseSwap,
  planOf,
  playBatch,
  playTrial,
  Run,
  reportOf,
} from './index.ts';
import { wilson } from './statistics.ts';

const SPLIT: CardDefinition = {
  version: 1,
  name: 'Here',
  cost: '{9}',
  types: ['sorcery'],
  layout: 'split',
  back: { name: 'There', cost: '{9}', types: ['sorcery'] },
};
const catalog = bundledCatalog([SPLIT]);
const bundled = (id: string) => loadDeck(id, catalog);
const deckOf = (name: string, counts: Record<string, number>) => ({
  name,
  cards: Object.entries(counts).flatMap(([card, count]) => Array(count).fill(catalog.get(card))),
  sideboard: [],
  commander: [],
});
const LANDS = deckOf('Lands', { Plains: 40 });

function plan(changes: Partial<Experiment> = {}): Plan {
  const field = [bundled('spellfire'), bundled('muster')];
  const usual = { deck: bundled('stampede'), field, format: loadFormat('casual'), games: 8, seed: '1', bot: 'random' };
  return planOf({ ...usual, ...changes }, catalog);
}

function played(whole: Plan, batches = [{ from: 0, to: whole.games }]): Run {
  const run = new Run(whole);
  for (const batch of batches) run.add(playBatch(whole, batch));
  return run;
}

describe('a run', () => {
  it('is the same in any batches and any order, with the plan and the yields sent as JSON', () => {
    const whole = plan({ swaps: [{ remove: 'Forest', add: 'Shock', copies: 5 }] });
    const sent = (value) => JSON.parse(JSON.stringify(value));
    const run = new Run(whole);
    for (const [from, to] of [
      [5, 8],
      [0, 1],
      [1, 5],
    ])
      run.add(sent(playBatch(sent(whole), { from, to })));
    expect(documentOf(run)).toEqual(documentOf(played(whole)));
  });

  it('depends on the seed, and not on the order of the list', () => {
    const deck = bundled('stampede');
    const { games } = documentOf(played(plan()));
    expect(documentOf(played(plan({ deck: { ...deck, cards: deck.cards.toReversed() } }))).games).toEqual(games);
    expect(documentOf(played(plan({ seed: '2' }))).games).not.toEqual(games);
  });

  it('reports what its games add up to', () => {
    const { results, games } = documentOf(played(plan({ games: 12 })));
    const rateOf = (rows) => {
      const wins = rows.filter(({ result }) => result === 'win').length;
      return { games: rows.length, wins, rate: wins / rows.length, ...wilson(wins, rows.length) };
    };
    expect(results.overall).toMatchObject(rateOf(games));
    expect(results.onThePlay).toMatchObject(rateOf(games.filter(({ onThePlay }) => onThePlay)));
    for (const { name, onTheDraw } of results.opponents) {
      expect(onTheDraw).toMatchObject(rateOf(games.filter((row) => row.opponent === name && !row.onThePlay)));
      expect(onTheDraw.games).toBe(3);
    }
    const turns = games.map((row) => row.turns).sort((a, b) => a - b);
    expect(results.length).toMatchObject({
      mean: turns.reduce((a, b) => a + b) / 12,
      median: (turns[5] + turns[6]) / 2,
    });
  });

  it('knows who is on the play: of two decks that do nothing, the one on the draw runs out first', () => {
    const { results } = reportOf(played(plan({ deck: LANDS, field: [LANDS], games: 4 })));
    expect([results.onThePlay.rate, results.onTheDraw.rate, results.length.mean]).toEqual([1, 0, 68]);
  });

  it('counts games without a result, and keeps them out of every rate', () => {
    const whole = plan({ games: 4, limits: { turns: 2 }, swaps: [{ remove: 'Forest', add: 'Island' }] });
    const run = played(whole, [{ from: 0, to: 3 }]);
    run.add(lostBatch(whole, { from: 3, to: 4 }, 'Mislaid.'));
    const { results, swap, games } = documentOf(run);
    expect(results.overall).toMatchObject({ games: 0, noResult: 4, rate: null });
    expect([results.length.mean, swap.comparison.pairs]).toEqual([null, 0]);
    expect(games.map(({ problem }) => problem)).toEqual([
      ...Array(3).fill("The game outgrew the engine's limit on turns."),
      'Mislaid.',
    ]);
  });

  it('tells decks of one name apart', () => {
    expect(plan({ field: [LANDS, LANDS] }).field.map(({ name }) => name)).toEqual(['Lands', 'Lands (2)']);
  });
});

describe('a card is drawn', () => {
  it('if it was in the kept hand or came off the library, whichever half of it is named', () => {
    const singles = { Here: 1, 'Leyline Axe': 1, Island: 1, Swamp: 1, Mountain: 1, Plains: 1 };
    const whole = plan({ deck: deckOf('Odd', { ...singles, Forest: 14 }), field: [LANDS], limits: { turns: 6 } });
    const counts = new Map<string, number>();
    let axesInPlay = 0;
    for (let game = 0; game < 24; game++) {
      let last: Game;
      const { drawn } = playTrial(whole, { game, version: 0 }, { onStep: (each) => (last = each) });
      const own = Object.values(last.view('referee').objects).filter(({ owner, card }) => owner === 0 && card);
      const outOfLibrary = new Set(own.filter(({ zone }) => zone !== 'library').map(({ card }) => card));
      expect(drawn).toEqual(outOfLibrary);
      for (const name of outOfLibrary) counts.set(name, (counts.get(name) ?? 0) + 1);
      axesInPlay += own.filter(({ card, zone }) => card === 'Leyline Axe' && zone === 'battlefield').length;
    }
    expect(axesInPlay).toBeGreaterThan(0);
    const { cards } = reportOf(played({ ...whole, games: 24 })).results;
    expect(new Map(cards.map(({ name, drawn }) => [name, drawn.noResult]))).toEqual(counts);
    expect(cards.map(({ drawn, notDrawn }) => drawn.noResult + notDrawn.noResult)).toEqual(Array(7).fill(24));
  });

  it('but not if it was in a hand that was thrown back', () => {
    const deck = deckOf('Dry', { 'Shivan Dragon': 30, Shock: 1, Murder: 1, Cancel: 1, Opt: 1, Duress: 1, Negate: 1 });
    const whole = plan({ deck, field: [LANDS], bot: 'heuristic', limits: { turns: 1 } });
    for (const game of [0, 2, 4]) {
      let view: View;
      const { drawn } = playTrial(whole, { game, version: 0 }, { onStep: (each) => (view = each.view(0)) });
      expect(view.players[0].mulligans).toBeGreaterThan(0);
      expect(drawn).toEqual(new Set(view.players[0].hand.map((id) => view.objects[id].card)));
    }
  });
});

describe('a swap', () => {
  it('deals the new cards where the old ones lay, and everything else as it was', () => {
    const whole = plan({ swaps: [{ remove: 'Forest', add: 'Island' }] });
    const deal = (game: number, version: number) => {
      let piles: string[][];
      const onStep = (each) => {
        const { players, objects } = each.view('referee');
        piles ??= players.map(({ hand, library }) =>
          [...hand, ...library.map(({ id }) => id)].map((id) => objects[id].name),
        );
      };
      playTrial({ ...whole, limits: { turns: 1 } }, { game, version }, { onStep });
      return piles;
    };
    for (const game of [0, 1, 2]) {
      const [own, other] = deal(game, 0);
      expect(own).toContain('Forest');
      expect(deal(game, 1)).toEqual([own.map((name) => (name === 'Forest' ? 'Island' : name)), other]);
    }
  });

  it.each(['random', 'heuristic'])('of a card for itself makes exactly no difference to the %s bot', (bot) => {
    const { results, swap } = reportOf(played(plan({ bot, games: 2, swaps: [{ remove: 'Forest', add: 'forest' }] })));
    expect(swap.results).toEqual(results);
    expect(swap.comparison).toMatchObject({ pairs: 2, gained: 0, lost: 0, difference: 0, p: 1, verdict: 'same' });
  });

  it('is measured with less than half the variance that unpaired games would give', () => {
    const deck = deckOf('Elves', { Forest: 20, 'Llanowar Elves': 20 });
    const swaps = [{ remove: 'Llanowar Elves', add: 'Island', copies: 2 }];
    const format = { ...loadFormat('casual'), life: 2 };
    const { results, swap } = reportOf(played(plan({ deck, field: [deck], format, games: 150, swaps })));
    const { pairs, gained, lost, difference } = swap.comparison;
    const unpaired = [results, swap.results].reduce((sum, { overall: { rate } }) => sum + rate * (1 - rate), 0);
    expect(gained + lost).toBeGreaterThan(0);
    expect(difference).toBeCloseTo(swap.results.overall.rate - results.overall.rate, 10);
    expect((gained + lost) / pairs - difference ** 2).toBeLessThan(unpaired / 2);
  });

  it('takes its copies from the deck as it was given', () => {
    const deck = deckOf('Two', { Forest: 3, Island: 2 });
    const swaps = ['2 forest=Island', 'Island = Swamp', 'Forest=Plains'].map((text) => parseSwap(text, catalog));
    const { versions, changes } = plan({ deck, swaps });
    expect(versions[1].cards.map(({ name }) => name)).toEqual(['Island', 'Island', 'Plains', 'Swamp', 'Swamp']);
    expect(changes[0]).toEqual({ remove: 'Forest', add: 'Island', copies: 2 });
  });

  it.each([
    ['Forest', /is not a swap/],
    ['Island=Forest', /"Island" is not in the deck/],
    ['Forest=Iland', /Unknown card "Iland"/],
    ['0 Forest=Island', /Swap from 1 to \d+ of "Forest", not 0/],
    ['99 Forest=Island', /not 99/],
    ['5 Forest=Shock', /After the swap: .*Shock/],
  ])('"%s" is refused', (text, reason) => {
    expect(() => plan({ format: loadFormat('constructed'), swaps: [parseSwap(text, catalog)] })).toThrow(reason);
  });
});

describe('in CSV', () => {
  it.each(['=1+1', '+2 Mace', '-1', '@SUM(A1)', ' =1', '\t=1', '\r=1', '＝1', '007', '1/2', 'TRUE', 'March 1'])(
    '%j stays text',
    (text) => expect(parse(csvCell(text))).toEqual([[`'${text.replace(/[\t\r]/, ' ')}`]]),
  );

  it('ordinary names and numbers are left alone, and no formula follows a semicolon', () => {
    const cells = ['Sai, "Master"', 'Éowyn', -0.25, null, 'a;=1'];
    expect(parse(cells.map(csvCell).join(','))).toEqual([['Sai, "Master"', 'Éowyn', '-0.25', '', "a;'=1"]]);
  });

  it.each(CSV_TABLES)('every row of %s guards the names in it, and says that bots played', (table) => {
    const deck = { ...LANDS, name: '=HYPERLINK("a","b")' };
    const swaps = [{ remove: 'Plains', add: 'Island' }];
    const run = played(plan({ deck, field: [{ ...LANDS, name: '@x\n=y' }], games: 2, swaps }));
    const rows = parse([...csvLines(run, table)].join('\n'), { columns: true });
    expect(rows).toHaveLength({ matchups: 12, cards: 4, games: 4, swap: 1 }[table]);
    for (const row of rows) {
      expect(row).toMatchObject({ deck: `'${deck.name}`, played_by: 'random bots' });
      expect(Object.values(row).filter((cell) => /^[=@]/.test(cell))).toEqual([]);
    }
  });
});
