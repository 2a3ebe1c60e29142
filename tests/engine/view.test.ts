import { describe, expect, it } from 'vitest';
import { entryFor, Game, type Viewer } from '../../src/engine/index.ts';
import type { Effect } from '../../src/language/ability.ts';
import type { Rule } from '../../src/language/rule.ts';
import {
  afterCasting,
  blank,
  blankDecks,
  enchantment,
  instant,
  known,
  place,
  resolveAll,
} from '../support/positions.ts';
import { give } from '../support/wanderer.ts';

const VIEWERS: Viewer[] = [0, 1, 2, 'spectator'];

const table = [
  ...place(0, 'library', blank('First'), blank('Second'), blank('Third')),
  ...place(1, 'hand', blank('Held'), blank('Kept')),
  ...place(1, 'library', blank('Buried')),
];

const resolved = (...effects: Effect[]) => afterCasting(instant(...effects), table);

/** Those whose view holds the name anywhere at all. */
const whoSees = (game: Game, name: string) =>
  VIEWERS.filter((viewer) => JSON.stringify(game.view(viewer)).includes(name));

function whoReads(game: Game, name: string) {
  const log = game.takeLog();
  return VIEWERS.filter((viewer) => JSON.stringify(log.map((record) => entryFor(record, viewer))).includes(name));
}

describe('hands and libraries (CR 400.2)', () => {
  const game = Game.start({ decks: blankDecks(3), seed: 1, first: 0 });

  it('show a seat its own hand, and no other card', () => {
    const view = game.view(1);
    expect(known(game, 1, 1, 'hand')).toEqual(known(game, 'referee', 1, 'hand'));
    expect(Object.keys(view.objects).map(Number).sort()).toEqual(view.players[1].hand.toSorted());
  });

  it('show a spectator only their sizes', () => {
    const view = game.view('spectator');
    expect(view.objects).toEqual({});
    for (const player of view.players)
      expect(player).toMatchObject({ hand: [], library: [], handSize: 7, librarySize: 23 });
  });

  it('show the referee everything, and nobody else a serial number', () => {
    expect(Object.keys(game.view('referee').objects)).toHaveLength(90);
    for (const object of Object.values(game.view(0).objects)) expect(object.serial).toBeNull();
  });

  it('give the decision only to the seat that answers it', () => {
    expect(VIEWERS.filter((viewer) => game.view(viewer).decision !== null)).toEqual([0]);
    expect(game.view('spectator').waitingFor).toBe(0);
  });

  it('do not let a refusal tell a hidden card from no card', () => {
    const [card] = game.view(1).players[1].hand;
    expect(game.whyNot(0, { kind: 'cast', card })).toBe(game.whyNot(0, { kind: 'cast', card: 99_999 }));
  });
});

describe('a card that changes zones', () => {
  it('is known to its owner alone when drawn', () => {
    const game = resolved({ do: 'draw', amount: 1 });
    expect(whoSees(game, 'First')).toEqual([0]);
    expect(whoReads(game, 'First')).toEqual([0]);
  });

  it.each(['graveyard', 'exile', 'battlefield'] as const)('is known to all in the %s', (to) => {
    const game = resolved({ do: 'move', subject: { top: 1 }, to });
    expect(whoSees(game, 'First')).toEqual(VIEWERS);
    expect(whoSees(game, 'Second')).toEqual([]);
  });

  it('stays known in a hand that it reached from a public zone', () => {
    const game = resolved(
      { do: 'mill', amount: 1, as: 'milled' },
      { do: 'move', subject: { ref: 'milled' }, to: 'hand' },
    );
    expect(whoSees(game, 'First')).toEqual(VIEWERS);
  });
});

describe('looking and revealing (CR 701.20)', () => {
  const theirHand = { class: { type: 'any', zone: 'hand', owner: 'opponent' } } as const;

  it('shows cards that are looked at to that player, with their depth', () => {
    const game = resolved({ do: 'look', subject: { top: 2 } });
    expect(known(game, 0, 0, 'library')).toEqual(['First', 'Second']);
    expect(game.view(0).players[0].library.map(({ depth }) => depth)).toEqual([0, 1]);
    expect(whoSees(game, 'First')).toEqual([0]);
    expect(whoReads(game, 'First')).toEqual([0]);
  });

  it("does not show a library's owner what another looked at there", () => {
    expect(whoSees(resolved({ do: 'look', subject: { top: 1, of: { class: 'opponent' } } }), 'Buried')).toEqual([0]);
  });

  it('shows a hand that is looked at to nobody else', () => {
    expect(whoSees(resolved({ do: 'look', subject: theirHand }), 'Held')).toEqual([0, 1]);
  });

  it('shows revealed cards to all', () => {
    expect(whoSees(resolved({ do: 'reveal', subject: theirHand }), 'Held')).toEqual(VIEWERS);
    expect(whoSees(resolved({ do: 'reveal', subject: { top: 1 } }), 'First')).toEqual(VIEWERS);
  });

  it('is forgotten when the library is shuffled', () => {
    expect(whoSees(resolved({ do: 'reveal', subject: { top: 1 } }, { do: 'shuffle' }), 'First')).toEqual([]);
  });

  it('does not tell which card left a revealed hand unseen', () => {
    const game = resolved(
      { do: 'reveal', subject: theirHand },
      {
        do: 'move',
        who: { class: 'opponent' },
        subject: { choose: { type: 'any', zone: 'hand', owner: 'each' } },
        to: 'library',
      },
    );
    game.takeLog();
    give(game, { kind: 'select', picks: [[game.view(1).players[1].hand[0]]] });
    expect(whoSees(game, 'Held')).toEqual([1]);
    expect(whoSees(game, 'Kept')).toEqual([1]);
    expect(whoReads(game, 'Held')).toEqual([1]);
  });

  it('logs each card that is chosen in a hidden zone, for those who see it', () => {
    const game = resolved({ do: 'choose', subject: { choose: theirHand.class, count: 2 } });
    expect(whoReads(game, 'Kept')).toEqual([0, 1]);
  });

  it('logs no choice when there is nothing to choose', () => {
    const game = resolved({ do: 'choose', subject: { choose: { type: 'creature' } } });
    expect(game.takeLog().map(({ entry }) => entry.kind)).not.toContain('choose');
  });

  // The delayed trigger keeps what the resolution named, and so puts it in a position.
  const later: Effect = { do: 'delay', when: { event: 'step', step: 'end' }, effects: [], until: 'end_of_turn' };

  it('keeps a card that is chosen in a hidden zone out of positions', () => {
    const game = resolved({ do: 'choose', subject: { top: 1 } }, later);
    expect(JSON.stringify(game.positionFor(1))).not.toContain('First');
  });

  it('does not let a position tell where shuffled cards went', () => {
    const game = resolved({ do: 'look', subject: { top: 1 }, as: 'seen' }, { do: 'shuffle' }, later);
    expect(game.positionFor(0)?.effects?.[0].context.names).toMatchObject([{ name: 'seen', members: [] }]);
  });

  it('shows scried cards to their player, during the choice and after it', () => {
    const game = resolved({ do: 'scry', amount: 1 });
    expect(whoSees(game, 'First')).toEqual([0]);
    give(game, { kind: 'select', picks: [[game.view('referee').players[0].library[0].id]] });
    expect(game.view(0).players[0].library).toMatchObject([{ depth: 2 }]);
    expect(whoSees(game, 'First')).toEqual([0]);
  });

  it.each([
    ['to all if it is revealed', { reveal: true }, VIEWERS],
    ['only to the searcher otherwise', {}, [0]],
  ] as const)('shows a card that is searched for %s (CR 701.23e)', (_, shown, viewers) => {
    const game = resolved(
      { do: 'search', for: { type: 'land' }, as: 'found' },
      { do: 'move', subject: { ref: 'found' }, to: 'hand', ...shown },
      { do: 'shuffle' },
    );
    expect(whoSees(game, 'Third')).toEqual([0]);
    expect(known(game, 0, 0, 'library')).toEqual([]);
    give(game, { kind: 'select', picks: [[game.view('referee').players[0].library[1].id]] });
    resolveAll(game);
    expect(whoSees(game, 'Second')).toEqual(viewers);
    expect(whoReads(game, 'Second')).toEqual(viewers);
    expect(whoSees(game, 'Third')).toEqual([]);
  });
});

describe('a face-down permanent (CR 708)', () => {
  const faceDown: Effect = {
    do: 'move',
    subject: { top: 1 },
    to: 'battlefield',
    enters: { face_down: { types: ['creature'], power: 2, toughness: 2 } },
    as: 'hidden',
  };

  it('shows everyone its listed characteristics, and its controller the card', () => {
    const game = resolved(faceDown);
    const { battlefield, objects } = game.view('spectator');
    expect(objects[battlefield[0]]).toMatchObject({ faceDown: true, name: '', card: null, power: 2, toughness: 2 });
    expect(whoSees(game, 'First')).toEqual([0]);
    expect(whoReads(game, 'First').filter((viewer) => viewer !== 0)).toEqual([]);
  });

  it('shows its controller alone what it costs to turn face up', () => {
    const morph = { kind: 'morph', cost: { mana: '{5}{U}{U}' } } as const;
    const card = { ...blank('Masked'), types: ['creature'], subtypes: [], power: 1, toughness: 1, abilities: [morph] };
    const game = afterCasting(instant(faceDown), place(0, 'library', card));
    expect(whoSees(game, '{5}{U}{U}')).toEqual([0]);
  });

  it('is revealed as it leaves, even for a hidden zone (CR 708.9)', () => {
    expect(whoReads(resolved(faceDown, { do: 'move', subject: { ref: 'hidden' }, to: 'library' }), 'First')).toEqual(
      VIEWERS,
    );
  });
});

describe('when each player chooses in turn (CR 101.4)', () => {
  const each = { class: 'player' } as const;
  const lands = [0, 1, 2].flatMap((seat) =>
    (['battlefield', 'hand'] as const).flatMap((zone) =>
      place(seat, zone, blank(`${zone} ${seat}a`), blank(`${zone} ${seat}b`)),
    ),
  );
  function toldToSecond(effect: Effect) {
    const game = afterCasting(instant(effect), lands);
    give(game, { kind: 'select', picks: [game.decision.groups[0].options.slice(1)] });
    return game.decision.earlier.map((id) => game.view(1).objects[id].name);
  }

  it('a later player is told which permanent an earlier one chose', () => {
    expect(toldToSecond({ do: 'sacrifice', who: each, subject: { choose: { type: 'land' } } })).toEqual([
      'battlefield 0b',
    ]);
  });

  it('but not which card in a hand', () => {
    expect(toldToSecond({ do: 'discard', who: each, subject: { choose: { type: 'any', zone: 'hand' } } })).toEqual([]);
  });
});

describe('a permanent put into a library', () => {
  const tuck = (position: 'top' | 'shuffled') =>
    afterCasting(instant({ do: 'move', subject: { class: { type: 'land' } }, to: 'library', position }), [
      ...table,
      ...place(1, 'battlefield', blank('Tucked')),
    ]);

  it('is known to all while it lies on top', () => {
    expect(whoSees(tuck('top'), 'Tucked')).toEqual(VIEWERS);
  });

  it('is known to nobody once shuffled in', () => {
    expect(whoSees(tuck('shuffled'), 'Tucked')).toEqual([]);
  });
});

describe('the top card of a library, during a draw of several (CR 121.2, 401.5)', () => {
  const afterDrawing = (rule: Rule) =>
    afterCasting(instant({ do: 'draw', amount: 3 }), [
      ...table,
      ...place(0, 'library', blank('Fourth'), blank('Fifth')),
      ...place(0, 'battlefield', enchantment({ kind: 'static', subject: 'you', change: { rules: [rule] } })),
    ]);

  it('is shown to all before each card is drawn, if it is revealed', () => {
    const game = afterDrawing({ rule: 'sees_top', revealed: true });
    expect(known(game, 1, 0, 'hand').toSorted()).toEqual(['First', 'Second', 'Third']);
    expect(whoSees(game, 'Fourth')).toEqual(VIEWERS);
    expect(whoSees(game, 'Fifth')).toEqual([]);
  });

  it('is shown to nobody else, if its owner may only look at it', () => {
    const game = afterDrawing({ rule: 'sees_top' });
    for (const name of ['First', 'Second', 'Third', 'Fourth']) expect(whoSees(game, name)).toEqual([0]);
  });
});
