import { describe, expect, it } from 'vitest';
import { brute, lifeOf, namesIn, playTurn, times, WON } from '../../../tests/support/bot-turn.ts';
import {
  BLOOD_DART,
  burn,
  creature,
  EBB_AND_FLARE,
  ECHO_SPARK,
  GLADE_WARDEN,
  HIDDEN_HYDRA,
  RALLIED_WURM,
  ROAMING_GIANT,
  SURGE_BOLT,
  SWORN_OX,
  spell,
  TALE_OF_EMBERS,
  WAR_WAGON,
} from '../../../tests/support/mechanic-cards.ts';
import type { Game, ObjectView } from '../../engine/index.ts';
import type { Ability, Cost, Effect } from '../../language/ability.ts';
import { tokenOf } from '../../language/tokens.ts';
import type { TokenName } from '../../language/vocabulary.ts';

const PRIZE = creature('Prize', '{4}', 5, 2, 'flying');
const STURDY_PRIZE = creature('Sturdy Prize', '{5}', 5, 4, 'flying');
const DESTROY: Effect = { do: 'destroy', subject: { target: { type: 'creature' } } };

function token(name: TokenName) {
  return { what: { token: tokenOf(name) } };
}

function activated(cost: Cost, ...effects: Effect[]): Ability {
  return { kind: 'activated', cost, effects };
}

function permanents(game: Game): ObjectView[] {
  const { battlefield, objects } = game.view('referee');
  return battlefield.flatMap((id) => objects[id] ?? []);
}

describe('the heuristic bot, with ways to cast', () => {
  it('kicks a spell to kill what it otherwise could not', () => {
    const game = playTurn([{ board: times(3, 'Mountain'), hand: [SURGE_BOLT] }, { board: [STURDY_PRIZE] }]);
    expect(namesIn(game, 'graveyard', 1)).toEqual(['Sturdy Prize']);
  });

  it('spares the kicker for a creature, and aims at what the unkicked spell kills', () => {
    const mine = { board: times(3, 'Mountain'), hand: [SURGE_BOLT, creature('Cub', '{1}{R}', 2, 2)] };
    const game = playTurn([mine, { board: [PRIZE, STURDY_PRIZE] }]);
    expect([namesIn(game, 'graveyard', 1), namesIn(game, 'hand', 0)]).toEqual([['Prize'], []]);
  });

  it('casts a spell and then its flashback', () => {
    expect(
      namesIn(
        playTurn([{ board: times(3, 'Mountain'), hand: [ECHO_SPARK] }, { board: [PRIZE, PRIZE] }]),
        'graveyard',
        1,
      ),
    ).toHaveLength(2);
  });

  it('goes on an Adventure before it casts the creature', () => {
    const game = playTurn([{ board: times(5, 'Mountain'), hand: [ROAMING_GIANT] }, { board: [PRIZE] }]);
    expect(namesIn(game, 'graveyard', 1)).toEqual(['Prize']);
    expect(namesIn(game, 'battlefield', 0)).toContain('Roaming Giant');
  });

  it('casts the creature when its Adventure would do nothing', () => {
    const game = playTurn([{ board: times(3, 'Mountain'), hand: [ROAMING_GIANT] }, {}]);
    expect([lifeOf(game, 1), namesIn(game, 'battlefield', 0).at(-1)]).toEqual([20, 'Roaming Giant']);
  });

  it('casts the half of a split card that does something', () => {
    const game = playTurn([{ board: ['Island', 'Mountain'], hand: [EBB_AND_FLARE] }, { board: [PRIZE] }]);
    expect(namesIn(game, 'graveyard', 1)).toEqual(['Prize']);
  });

  it.each([
    [1, 'Warded Glade'],
    [3, 'Glade Warden'],
  ])('with %i lands plays a double-faced card as %s', (lands, face) => {
    expect(
      namesIn(playTurn([{ board: times(lands, 'Forest'), hand: [GLADE_WARDEN] }, {}]), 'battlefield', 0).at(-1),
    ).toBe(face);
  });

  it.each([
    ['Mountain', 20, 20, ['Prize']],
    ['Plains', 20, 18, ['Prize']],
    ['Plains', 2, 2, []],
  ])('with a %s and %i life pays for a Phyrexian symbol down to %i', (land, life, left, dead) => {
    const game = playTurn([{ life, board: [land], hand: [BLOOD_DART] }, { board: [PRIZE] }]);
    expect([lifeOf(game, 0), namesIn(game, 'graveyard', 1)]).toEqual([left, dead]);
  });

  it('evokes a creature only for what it does as it enters', () => {
    const evoke: Ability = { kind: 'evoke', cost: { mana: '{B}' } };
    const slayer = creature('Slayer', '{5}{B}', 3, 3, evoke, {
      kind: 'triggered',
      when: { event: 'move', subject: 'this', to: 'battlefield' },
      effects: [DESTROY],
    });
    const game = playTurn([
      { board: times(2, 'Swamp'), hand: [creature('Idler', '{5}{B}', 5, 5, evoke), slayer] },
      { board: [PRIZE] },
    ]);
    expect([namesIn(game, 'hand', 0), namesIn(game, 'graveyard', 1)]).toEqual([['Idler'], ['Prize']]);
  });

  it('casts a morph face down, and turns it up with the mana that is left', () => {
    const game = playTurn([{ board: times(5, 'Forest'), hand: [HIDDEN_HYDRA] }, {}]);
    expect(namesIn(game, 'battlefield', 0).at(-1)).toBe('Hidden Hydra');
  });

  it('convokes with the creature that could not attack', () => {
    const wall = creature('Hedge', '{G}', 0, 4, 'defender');
    const game = playTurn([{ board: [...times(3, 'Forest'), 'Centaur Courser', wall], hand: [RALLIED_WURM] }, {}]);
    expect([namesIn(game, 'hand', 0), lifeOf(game, 1)]).toEqual([[], 17]);
  });

  it('bestows an Aura when it can, and otherwise casts the creature', () => {
    const nymph = creature(
      'Nymph',
      '{G}',
      2,
      2,
      { kind: 'bestow', cost: { mana: '{2}{G}' } },
      { kind: 'static', subject: 'attached', change: { power: 2, toughness: 2 } },
    );
    const lives = [1, 3].map((lands) =>
      lifeOf(playTurn([{ board: [...times(lands, 'Forest'), 'Centaur Courser'], hand: [nymph] }, {}]), 1),
    );
    expect(lives).toEqual([17, 15]);
  });

  it('aims the chapter of a Saga', () => {
    const game = playTurn([{ board: times(2, 'Mountain'), hand: [TALE_OF_EMBERS] }, { board: [PRIZE] }]);
    expect(namesIn(game, 'graveyard', 1)).toEqual(['Prize']);
  });

  it('keeps removal that only its own creature could be the target of', () => {
    const knight = creature('Knight', '{3}', 4, 4, { kind: 'protection', from: { color: 'black' } });
    const game = playTurn([{ board: [...times(3, 'Swamp'), 'Walking Corpse'], hand: ['Murder'] }, { board: [knight] }]);
    expect(namesIn(game, 'hand', 0)).toEqual(['Murder']);
  });
});

describe('the heuristic bot, with abilities', () => {
  const newcomer = { what: { card: creature('Newcomer', '{3}', 3, 3) }, sick: true };

  it('crews once, with the creature that could not attack', () => {
    expect(lifeOf(playTurn([{ board: [WAR_WAGON, 'Centaur Courser', newcomer] }, {}]), 1)).toBe(11);
  });

  it('does not crew a Vehicle that has only just arrived', () => {
    expect(lifeOf(playTurn([{ board: [{ what: { card: WAR_WAGON }, sick: true }, 'Centaur Courser'] }, {}]), 1)).toBe(
      17,
    );
  });

  it('crews to block', () => {
    const game = playTurn(
      [{ board: [WAR_WAGON, 'Centaur Courser'] }, { board: [creature('Ogre', '{4}', 4, 4)] }],
      1,
      brute,
    );
    expect(namesIn(game, 'graveyard', 1)).toEqual(['Ogre']);
  });

  it('cycles a card that is far out of reach, and not one that it will soon cast', () => {
    const cycling: Ability = { kind: 'cycling', cost: { mana: '{1}' } };
    const hand = [creature('Titan', '{9}', 6, 6, cycling), creature('Bear', '{2}{G}', 3, 3, cycling)];
    expect(namesIn(playTurn([{ board: times(2, 'Forest'), hand }, {}]), 'graveyard', 0)).toEqual(['Titan']);
  });

  it.each([
    [20, ['Food']],
    [5, []],
  ])('at %i life cracks a Clue for a land, and keeps %j', (life, kept) => {
    const game = playTurn([{ life, board: [...times(4, 'Forest'), token('Clue'), token('Food')] }, {}]);
    expect(namesIn(game, 'battlefield', 0).slice(4)).toEqual([...kept, 'Plains']);
  });

  it('spends a Treasure on a creature', () => {
    const game = playTurn([{ board: ['Forest', 'Forest', token('Treasure')], hand: ['Centaur Courser'] }, {}]);
    expect(namesIn(game, 'battlefield', 0)).toEqual(['Forest', 'Forest', 'Centaur Courser']);
  });

  const troll = creature(
    'Troll',
    '{3}',
    3,
    3,
    activated({ actions: [{ do: 'lose_life', amount: 1 }] }, { do: 'regenerate', subject: 'this' }),
  );

  it('regenerates once, in answer to removal', () => {
    const game = playTurn([{ board: [troll] }, { board: times(3, 'Swamp'), hand: ['Murder'] }], 1, brute);
    expect([namesIn(game, 'battlefield', 0), lifeOf(game, 0)]).toEqual([['Troll'], 19]);
  });

  it('does not regenerate a creature that is in no danger', () => {
    expect(lifeOf(playTurn([{ board: [troll] }, {}]), 0)).toBe(20);
  });

  it('proliferates its own growth and the opponent’s poison, and nothing else', () => {
    const grown = (name: string) => ({
      what: { card: creature(name, '{1}', 0, 1, 'defender') },
      counters: [{ counter: '+1/+1', count: 1 }],
    });
    const spreader = creature('Spreader', '{1}', 0, 1, activated({ tap: true }, { do: 'proliferate' }));
    const game = playTurn([
      { poison: 3, board: [grown('Mine'), spreader] },
      { poison: 3, board: [grown('Theirs')] },
    ]);
    expect(game.view(0).players.map(({ counters }) => counters[0]?.count)).toEqual([3, 4]);
    expect(permanents(game).map(({ toughness }) => toughness)).toEqual([3, 1, 2]);
  });

  it('uses a keyword action', () => {
    const beast = creature('Beast', '{2}', 2, 2, activated({ mana: '{2}' }, { do: 'monstrosity', amount: 3 }));
    const game = playTurn([{ board: [beast, ...times(4, 'Forest')] }, {}]);
    expect(permanents(game).filter(({ tapped, power }) => tapped && power === null)).toHaveLength(2);
    expect(lifeOf(game, 1)).toBe(15);
  });

  it('takes the lesser of two evils that an opponent offers', () => {
    const options: Effect[][] = [
      [{ do: 'sacrifice', subject: { choose: { type: 'creature' } } }],
      [{ do: 'lose_life', amount: 1 }],
    ];
    const dilemma = spell('Dilemma', '{B}', [{ do: 'either', who: { class: 'opponent' }, options }]);
    const game = playTurn([{ board: ['Centaur Courser'] }, { board: ['Swamp'], hand: [dilemma] }], 1, brute);
    expect([lifeOf(game, 0), namesIn(game, 'graveyard', 0)]).toEqual([19, []]);
  });

  it('counts a changeling as every creature type', () => {
    const volley = spell('Volley', '{R}', [
      burn({ per: { type: 'creature', subtype: 'Elf', controller: 'you' }, times: 2 }),
    ]);
    const game = playTurn([
      { board: ['Mountain', creature('Shifter', '{1}', 0, 1, 'changeling')], hand: [volley] },
      { board: [PRIZE] },
    ]);
    expect(namesIn(game, 'graveyard', 1)).toEqual(['Prize']);
  });

  it.each<[string, Ability]>([
    ['is discounted to nothing', { ...activated({ mana: '{1}' }, { do: 'gain_life', amount: 3 }), discount: 1 }],
    [
      'untaps its own source',
      activated({ tap: true }, { do: 'gain_life', amount: 3 }, { do: 'untap', subject: 'this' }),
    ],
    [
      'costs only a counter put on',
      activated(
        { actions: [{ do: 'put_counters', subject: 'this', counter: 'charge', amount: 1 }] },
        { do: 'gain_life', amount: 3 },
      ),
    ],
  ])('leaves alone an ability that %s', (_, ability) => {
    expect(lifeOf(playTurn([{ board: [creature('Engine', '{1}', 0, 1, ability)] }, {}]), 0)).toBe(20);
  });
});

describe('the heuristic bot, with keywords in combat', () => {
  it('sends a creature that must attack at what it may attack', () => {
    const game = playTurn([{ board: [SWORN_OX] }, { life: 2, board: ['Vivien Reid'] }]);
    expect([lifeOf(game, 1), permanents(game).at(-1)?.counters]).toEqual([2, [{ counter: 'loyalty', count: 2 }]]);
  });

  it.each<Ability>([
    'fear',
    'shadow',
    'skulk',
    'horsemanship',
    'intimidate',
    { kind: 'landwalk', for: { type: 'land', subtype: 'Forest' } },
    { kind: 'protection', from: { color: 'green' } },
  ])('attacks past a larger creature with %j', (evasion) => {
    expect(
      lifeOf(
        playTurn([{ board: [creature('Sneak', '{B}', 2, 2, evasion)] }, { board: ['Forest', 'Centaur Courser'] }]),
        1,
      ),
    ).toBe(18);
  });

  it.each<[number, Ability, string[]]>([
    [0, { kind: 'toxic', amount: 1 }, []],
    [9, { kind: 'toxic', amount: 1 }, ['Walking Corpse']],
    [7, 'infect', ['Walking Corpse']],
  ])('with %i poison counters gives up a creature to %j only to survive', (poison, keyword, dead) => {
    const game = playTurn(
      [{ poison, board: ['Walking Corpse'] }, { board: [creature('Carrier', '{3}', 3, 3, keyword)] }],
      1,
      brute,
    );
    expect(namesIn(game, 'graveyard', 0)).toEqual(dead);
  });

  it('attacks for the last poison counters, whatever it leaves open', () => {
    const mine = { life: 3, board: [creature('Carrier', '{3}', 2, 2, 'infect', 'flying')] };
    expect(playTurn([mine, { poison: 8, board: ['Centaur Courser'] }]).outcome).toEqual(WON);
  });
});
