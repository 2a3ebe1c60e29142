import { describe, expect, it } from 'vitest';
import { seats, verdictOf } from '../../tests/support/scenario-text.ts';

const BURN = seats(
  'battlefield: [3 Mountain], hand: [2 Shock, Forest, Banefire]',
  'battlefield: [Mountain], hand: [Shock]',
);

function spell(name: string, effects: string, more = ''): string {
  return `cards: [{ name: ${name}, cost: "{0}", types: [instant], abilities: [${more}{ kind: spell, effects: [${effects}] }] }]`;
}

describe('a play', () => {
  it('that is illegal fails with the reason', () => {
    expect(verdictOf(BURN, 'by: A, cast: Forest')).toMatch(/^illegal.*A cannot cast Forest.*A land is played/);
    expect(verdictOf(BURN, 'by: A, cast: Shock')).toMatch(/^illegal.*needs "targets".*\[A, B\]/);
    expect(verdictOf(BURN, 'by: A, cast: Shock, targets: [Mountain]')).toMatch(/^illegal.*Mountain is not on offer/);
  });

  it('that could do without targets still tells which one is not on offer', () => {
    const position = seats('battlefield: [2 Swamp], hand: [Macabre Waltz], graveyard: [Giant Spider, Shock]', '');
    expect(verdictOf(position, 'by: A, cast: Macabre Waltz, targets: [Shock]')).toMatch(
      /^illegal.*Shock is not on offer.*\[Giant Spider\]/,
    );
  });

  it('that is legal fails its refusal', () => {
    expect(verdictOf(BURN, 'refuse: { by: A, play: Forest }')).toMatch(/^allowed/);
  });

  it('that names nothing is an error, refused or not', () => {
    expect(verdictOf(BURN, 'by: A, cast: Shok')).toMatch(/^error.*Did you mean "Shock"/);
    expect(verdictOf(BURN, 'refuse: { by: A, cast: Shock, targets: [ghost] }')).toMatch(/^error.*matches no object/);
    expect(verdictOf(BURN, 'refuse: { by: A, attack: { ghost: B } }')).toMatch(/^error.*matches no object/);
    expect(verdictOf(BURN, 'refuse: { by: C, cast: Shock }')).toMatch(/^error.*no seat C/);
  });

  it.each([
    'by: A, cast: Shock, targets: [A, B]',
    'by: A, cast: Shock, targets: []',
    'by: A, cast: Shock, targets: [B], x: 1',
    'by: A, cast: Shock, targets: [B], modes: [1]',
    'by: A, cast: Shock, targets: [B], pay: [Forest]',
    'by: A, cast: Shock, targets: [B], divide: { B: 2 }',
    'by: A, cast: B/Shock, targets: [B]',
    'by: A, cast: Banefire, targets: [B], x: 3',
    'by: A, cast: Banefire, targets: [B], x: -1',
    'by: A, activate: Mountain, ability: 2',
    'by: A, activate: Mountain, targets: [B]',
    'by: A, activate: Mountain, x: 2',
    'by: A, play: Shock',
  ])('such as %s is refused and changes nothing', (play) => {
    const steps = [`refuse: { ${play} }`, 'by: A, cast: Banefire, x: 2, targets: [B]', 'resolve: all'];
    expect(verdictOf(BURN, ...steps, 'expect: { B: { life: 18 }, A: { hand: 3 } }')).toBe('passed');
  });

  it('is held to its choices even when they are forced', () => {
    const position = seats(
      'battlefield: [3 Swamp, 2 Mountain, Walking Corpse], hand: [Murder, Tormenting Voice]',
      'battlefield: [Vine Mare], hand: [Forest]',
    );
    const steps = [
      'refuse: { by: A, cast: Murder, targets: [Vine Mare] }',
      'refuse: { by: A, cast: Murder, targets: [Walking Corpse, Walking Corpse] }',
      'refuse: { by: A, cast: Tormenting Voice, pay: [Forest] }',
      'refuse: { by: A, cast: Tormenting Voice, pay: [Murder, Swamp] }',
      'refuse: { by: A, cast: Tormenting Voice, pay: [] }',
    ];
    expect(verdictOf(position, ...steps, 'by: A, cast: Tormenting Voice, pay: [Murder]')).toBe('passed');
    expect(verdictOf(position, 'by: A, cast: Tormenting Voice', 'expect: { Murder: { zone: graveyard } }')).toBe(
      'passed',
    );
    expect(verdictOf(position, 'by: A, cast: Murder', 'resolve: all', 'expect: { A: { graveyard: 2 } }')).toBe(
      'passed',
    );
  });

  it('is held to its mode even when only one can be chosen', () => {
    const position = seats('battlefield: [2 Forest], hand: [Plummet, Charm]', '');
    const modes = '[{ do: destroy, subject: { target: { type: artifact } } }], [{ do: draw, amount: 1 }]';
    const cards = `cards: [{ name: Charm, cost: "{0}", types: [instant], abilities: [{ kind: spell, modes: [${modes}] }] }]`;
    const steps = ['refuse: { by: A, cast: Charm, modes: [1] }', 'by: A, cast: Charm, modes: [2]'];
    expect(verdictOf(`${cards}\n${position}`, ...steps)).toBe('passed');
  });

  it('lists a forced cost before one that is chosen', () => {
    const discard = '{ do: discard, subject: { choose: { type: any, zone: hand } } }';
    const cost = `{ kind: additional_cost, cost: { actions: [${discard}, { do: sacrifice, subject: { choose: { type: land } } }] } }, `;
    const position = `${spell('Rite', '{ do: draw, amount: 1 }', cost)}\n${seats('battlefield: [Forest, Swamp], hand: [Rite, Shock]', '')}`;
    const steps = ['by: A, cast: Rite, pay: [Shock, Swamp]', 'expect: { A: { graveyard: [Shock, Swamp] } }'];
    expect(verdictOf(position, ...steps)).toBe('passed');
  });

  it('splits its targets over groups of any size', () => {
    const tap = '{ do: tap, subject: { target: { type: permanent }, count: { up_to: 2 } } }';
    const destroy = '{ do: destroy, subject: { target: { type: land }, as: land } }';
    const position = `${spell('Quake', `${tap}, ${destroy}`)}\n${seats('hand: [Quake]', 'battlefield: [{ card: Forest, as: first }, Forest]')}`;
    const steps = ['by: A, cast: Quake, targets: [Forest, Forest]', 'resolve: all'];
    expect(verdictOf(position, ...steps, 'expect: { first: { tapped: true }, B: { graveyard: 1 } }')).toBe('passed');
  });

  it('divides as it says, or else in an answer', () => {
    const damage =
      '{ do: damage, amount: 3, divided: true, subject: { target: any, count: { up_to: 3, at_least: 1 } } }';
    const position = `${spell('Arc', damage)}\n${seats('hand: [Arc]', '')}`;
    const result = ['resolve: all', 'expect: { A: { life: 19 }, B: { life: 18 } }'];
    const refusals = ['{ B: 2 }', '{ A: 1, B: 1 }', '{ A: 0, B: 3 }'].map(
      (shares) => `refuse: { by: A, cast: Arc, divide: ${shares} }`,
    );
    expect(verdictOf(position, ...refusals, 'by: A, cast: Arc, divide: { B: 2, A: 1 }', ...result)).toBe('passed');
    expect(verdictOf(position, 'by: A, cast: Arc, targets: [A, B]', 'by: A, answer: { B: 2, A: 1 }', ...result)).toBe(
      'passed',
    );
  });

  it('is cast for free where it can be, unless it gives X or says otherwise', () => {
    const position = seats('battlefield: [Omniscience, 3 Mountain], hand: [2 Shock, Banefire]', '');
    const steps = ['by: A, cast: Banefire, x: 1, targets: [B]', 'by: A, cast: Shock, targets: [B]'];
    const paying = ['by: A, cast: Shock, targets: [B], free: false', 'refuse: { by: A, activate: Mountain }'];
    expect(verdictOf(position, ...steps, ...paying, 'resolve: all', 'expect: { B: { life: 15 } }')).toBe('passed');
  });

  it('takes a name for the first object that it can be made with', () => {
    const position = seats('battlefield: [{ card: Forest, tapped: true }, { card: Forest, as: second }]', '');
    expect(verdictOf(position, 'by: A, activate: Forest', 'expect: { second: { tapped: true } }')).toBe('passed');
  });

  it('can concede', () => {
    const steps = ['by: B, concede: true', 'refuse: { by: A, play: Forest }', 'expect: { winner: A }'];
    expect(verdictOf(BURN, ...steps)).toBe('passed');
  });
});

describe('passing', () => {
  it('to a player is an error if it would resolve something or end the step', () => {
    const refusal = 'refuse: { by: B, play: Mountain }';
    expect(verdictOf(BURN, refusal, 'by: A, play: Forest')).toMatch(/^error.*step 2.*main1 step would end/);
    const shock = 'by: A, cast: Shock, targets: [B]';
    expect(verdictOf(BURN, shock, refusal, shock)).toMatch(/^error.*step 3.*would resolve/);
  });

  it('resolves one object or all, and needs something to resolve the top of', () => {
    const shock = 'by: A, cast: Shock, targets: [B]';
    const steps = [shock, shock, 'resolve: top', 'expect: { stack: 1 }', 'resolve: all', 'resolve: all'];
    expect(verdictOf(BURN, ...steps, 'expect: { B: { life: 16 } }')).toBe('passed');
    expect(verdictOf(BURN, 'resolve: top')).toMatch(/^error.*nothing on the stack/);
  });

  it('to the current step means its next occurrence', () => {
    expect(verdictOf(BURN, 'advance: main1', 'expect: { turn: { active: B, step: main1 } }')).toBe('passed');
  });

  it('to a step that is always skipped is an error', () => {
    expect(verdictOf(seats('', ''), 'advance: combat_damage')).toMatch(/^error.*combat_damage step did not come/);
  });

  it('ends when a loop does not', () => {
    const trigger =
      '{ kind: triggered, when: { event: gain_life, player: you }, effects: [{ do: gain_life, amount: 1 }] }';
    const cards = `cards: [{ name: Spring, cost: "{0}", types: [enchantment], abilities: [${trigger}] }]`;
    const position = `${cards}\n${seats('battlefield: [Spring, 2 Plains], hand: [Revitalize], library: [Forest]', 'library: []')}`;
    expect(verdictOf(position, 'by: A, cast: Revitalize', 'resolve: all', 'expect: { winner: exhausted }')).toBe(
      'passed',
    );
  });
});

describe('a declaration', () => {
  const MELEE = seats(
    'battlefield: [2 Centaur Courser, Mountain], hand: [Shock]',
    'battlefield: [Wall of Mist, Vivien Reid]',
    'battlefield: [Giant Spider]',
  );

  it('stays pending through a refusal and an assertion', () => {
    const steps = ['refuse: { by: A, attack: { Mountain: B } }', 'expect: { question: none, turn: { active: A } }'];
    const attack = ['by: A, attack: { 2 Centaur Courser: Vivien Reid }', 'advance: main2'];
    expect(verdictOf(MELEE, ...steps, ...attack, 'expect: { Vivien Reid: { zone: graveyard } }')).toBe('passed');
  });

  it('moves on to the turn of the player who attacks', () => {
    const steps = ['by: C, attack: { Giant Spider: A }', 'expect: { turn: { active: C, step: declare_attackers } }'];
    expect(verdictOf(MELEE, ...steps)).toBe('passed');
  });

  it('by a later defender declares no blocks for an earlier one', () => {
    const attack = 'by: A, attack: { Centaur Courser: B, A/Centaur Courser: C }';
    const steps = [attack, 'by: C, block: { Giant Spider: Centaur Courser }', 'advance: end_combat'];
    expect(verdictOf(MELEE, ...steps, 'expect: { B: { life: 17 }, C: { life: 20 } }')).toBe('passed');
  });

  it('by a player who is not attacked can only be empty, and leaves the others theirs', () => {
    const steps = [
      'by: A, attack: { Centaur Courser: B }',
      'refuse: { by: C, block: { Giant Spider: Centaur Courser } }',
      'by: C, block: {}',
      'by: B, block: { Wall of Mist: Centaur Courser }',
    ];
    expect(verdictOf(MELEE, ...steps, 'advance: main2', 'expect: { B: { life: 20 } }')).toBe('passed');
  });

  it('is made once a question on the way has been answered, and fails as its own step', () => {
    const position = seats('battlefield: [Skyrider Patrol, Forest, Island]', '');
    const steps = ['by: A, answer: false', 'advance: main2', 'expect: { B: { life: 18 } }'];
    expect(verdictOf(position, 'by: A, attack: { Skyrider Patrol: B }', ...steps)).toBe('passed');
    expect(verdictOf(position, 'by: A, attack: { Forest: B }', ...steps)).toMatch(/^illegal.*step 1: Forest cannot/);
    expect(verdictOf(position, 'by: A, attack: { Skyrider Patrol: B }')).toMatch(/^error.*must be answered/);
  });
});
