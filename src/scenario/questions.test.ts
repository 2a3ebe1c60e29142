import { describe, expect, it } from 'vitest';
import { seats, verdictOf } from '../../tests/support/scenario-text.ts';

function permanent(name: string, type: string, ability: string): string {
  return `{ name: ${name}, cost: "{0}", types: [${type}], abilities: [${ability}] }`;
}

/** A position in which A has cast a spell with these effects, and the steps that resolve it. */
function resolving(effects: string, own: string, ...steps: readonly string[]): string {
  const cards = `cards: [${permanent('Fixture', 'sorcery', `{ kind: spell, effects: [${effects}] }`)}]`;
  return verdictOf(
    `${cards}\n${seats(`hand: [Fixture], ${own}`, '')}`,
    'by: A, cast: Fixture',
    'resolve: all',
    ...steps,
  );
}

describe('a question', () => {
  const ARCHER = seats('battlefield: [4 Swamp], hand: [Skeleton Archer, Forest]', '');
  const ASKED = ['by: A, cast: Skeleton Archer', 'resolve: all'];

  it('interrupts a step, which carries on after the answer', () => {
    expect(verdictOf(ARCHER, ...ASKED, 'by: A, answer: [B]', 'expect: { stack: 0, B: { life: 19 } }')).toBe('passed');
  });

  it('makes any other step an error, and an answer without one is an error too', () => {
    expect(verdictOf(ARCHER, ...ASKED, 'by: A, play: Forest')).toMatch(/^error.*must be answered first/);
    expect(verdictOf(ARCHER, ...ASKED, 'resolve: all')).toMatch(/^error.*must be answered first/);
    expect(verdictOf(ARCHER, 'by: A, answer: true')).toMatch(/^error.*No question is pending/);
  });

  it.each([
    'by: B, answer: [B]',
    'by: A, answer: [A, B]',
    'by: A, answer: []',
    'by: A, answer: [Swamp]',
    'by: A, answer: true',
    'by: A, answer: 2',
    'by: A, answer: { B: 1 }',
    'by: A, play: Forest',
    'by: A, attack: {}',
  ])('refuses %s and stays pending', (play) => {
    expect(verdictOf(ARCHER, ...ASKED, `refuse: { ${play} }`, 'by: A, answer: [B]')).toBe('passed');
  });

  it('about a known object takes a list as well as true or false', () => {
    const may = '{ do: may, effects: [{ do: move, subject: { top: 1 }, to: hand }] }';
    const library = 'library: [Forest, Island]';
    const steps = ['refuse: { by: A, answer: [Island] }', 'by: A, answer: [Forest]', 'expect: { A: { hand: 1 } }'];
    expect(resolving(may, library, ...steps)).toBe('passed');
    expect(resolving(may, library, 'by: A, answer: []', 'expect: { A: { hand: 0 } }')).toBe('passed');
  });

  it('that may be declined takes true or false as well as a list', () => {
    const may = '{ do: may, effects: [{ do: sacrifice, subject: { choose: { type: land } } }] }';
    const [one, two] = ['battlefield: [Forest]', 'battlefield: [Forest, Island]'];
    expect(resolving(may, one, 'by: A, answer: true', 'expect: { A: { battlefield: 0 } }')).toBe('passed');
    expect(resolving(may, two, 'by: A, answer: false', 'expect: { A: { battlefield: 2 } }')).toBe('passed');
    const steps = ['by: A, answer: true', 'refuse: { by: A, answer: [] }', 'by: A, answer: [Island]'];
    expect(resolving(may, two, ...steps, 'expect: { A: { battlefield: [Forest] } }')).toBe('passed');
  });

  it('takes one name twice for two objects, and never for what a label needs', () => {
    const sacrifice = '{ do: sacrifice, subject: { choose: { type: land }, count: 2 } }';
    const lands = 'battlefield: [{ card: Forest, as: first }, Forest, Island]';
    for (const picks of ['[Forest, Forest]', '[2 Forest]', '[Forest, first]'])
      expect(resolving(sacrifice, lands, `by: A, answer: ${picks}`, 'expect: { A: { battlefield: [Island] } }')).toBe(
        'passed',
      );
  });

  it('takes a colour', () => {
    const position = seats('battlefield: [3 Plains], hand: [Diamond Mare]', '');
    const steps = [
      'by: A, cast: Diamond Mare',
      'resolve: all',
      'refuse: { by: A, answer: pink }',
      'by: A, answer: red',
    ];
    expect(verdictOf(position, ...steps)).toBe('passed');
  });

  it('takes the targets of a spell that is cast during a resolution', () => {
    const position = seats('battlefield: [4 Plains, Chaos Wand]', 'library: [Shock]');
    const steps = ['by: A, activate: Chaos Wand', 'resolve: all', 'by: A, answer: true', 'by: A, answer: [B]'];
    expect(verdictOf(position, ...steps, 'expect: { B: { life: 18 } }')).toBe('passed');
  });

  it('is one for all the targets of a trigger, even if one depends on another', () => {
    const first = '{ do: lose_life, who: { target: player, as: victim }, amount: 1 }';
    const second = '{ do: tap, subject: { target: { type: land, controller: { ref: victim } } } }';
    const trigger = `{ kind: triggered, when: { event: step, step: end }, effects: [${first}, ${second}] }`;
    const position = `cards: [${permanent('Bell', 'artifact', trigger)}]\n${seats('battlefield: [Bell, Swamp]', 'battlefield: [Forest, Island]')}`;
    const refusals = ['[B]', '[B, Swamp]', '[A, Island]'].map((list) => `refuse: { by: A, answer: ${list} }`);
    const steps = ['advance: end', ...refusals, 'by: A, answer: [B, Island]', 'resolve: all'];
    expect(verdictOf(position, ...steps, 'expect: { Island: { tapped: true } }')).toBe('passed');
  });
});

describe('the order of triggers', () => {
  const trigger = (effect: string): string =>
    `{ kind: triggered, when: { event: step, step: end }, effects: [${effect}] }`;
  const gain = permanent('Gain', 'artifact', trigger('{ do: gain_life, amount: 1 }'));
  const draw = permanent('Draw', 'artifact', trigger('{ do: draw, amount: 1 }'));
  const BOTH = `cards: [${gain}, ${draw}]\n${seats('battlefield: [Gain, Draw]', 'battlefield: [Gain, Draw]')}`;

  it('puts the oldest source on the stack first', () => {
    expect(verdictOf(BOTH, 'advance: end', 'resolve: top', 'expect: { B: { hand: 1, life: 20 } }')).toBe('passed');
  });

  it('is given with the first to resolve first, by any of the players', () => {
    const steps = ['advance: end', 'by: B, order: [Gain, Draw]', 'resolve: top'];
    expect(verdictOf(BOTH, ...steps, 'expect: { B: { hand: 0, life: 21 } }')).toBe('passed');
  });

  it('must be whole, and in its own form', () => {
    const plays = ['order: [Gain]', 'order: [Gain, Gain]', 'order: [Plains, Plains]', 'answer: [Gain, Draw]'];
    const refusals = plays.map((play) => `refuse: { by: A, ${play} }`);
    expect(verdictOf(BOTH, 'advance: end', ...refusals, 'by: A, order: [Gain, Draw]')).toBe('passed');
  });

  it('cannot be changed once an assertion has taken the default', () => {
    const steps = ['advance: end', 'expect: { stack: 4 }', 'by: B, order: [Gain, Draw]'];
    expect(verdictOf(BOTH, ...steps)).toMatch(/^illegal.*nothing to order/);
  });
});

describe('the order of replacement effects', () => {
  const replacing = (name: string, amount: string): string =>
    permanent(name, 'artifact', `{ kind: replacement, when: { event: gain_life, player: you }, amount: ${amount} }`);
  const plus = (amount: number): string => `{ of: sum, amounts: [{ of: event }, ${amount}] }`;
  const cards = [replacing('Twice', '{ of: event, times: 2 }'), replacing('One', plus(1)), replacing('Ten', plus(10))];
  const POSITION = `cards: [${cards}]\n${seats('battlefield: [2 Plains, Twice, One, Ten], hand: [Revitalize]', '')}`;
  const CAST = ['by: A, cast: Revitalize', 'resolve: all'];

  it('is oldest first', () => {
    expect(verdictOf(POSITION, ...CAST, 'expect: { A: { life: 37 } }')).toBe('passed');
  });

  it('is given once for all of them', () => {
    const steps = ['refuse: { by: A, order: [One] }', 'by: A, order: [One, Ten, Twice]'];
    expect(verdictOf(POSITION, ...CAST, ...steps, 'expect: { A: { life: 48 } }')).toBe('passed');
  });
});

describe('the order of cards in a library', () => {
  const LIBRARY = 'library: [Forest, Island, Swamp, Plains]';
  const SCRY = '{ do: scry, amount: 3 }';

  it('stays as it was', () => {
    const result = 'expect: { A: { library: [Forest, Swamp, Plains, Island] } }';
    expect(resolving(SCRY, LIBRARY, 'by: A, answer: [Island]', result)).toBe('passed');
  });

  it('is given top first', () => {
    const steps = ['by: A, answer: [Island]', 'by: A, order: [Swamp, Forest]'];
    expect(resolving(SCRY, LIBRARY, ...steps, 'expect: { A: { library: [Swamp, Forest, Plains, Island] } }')).toBe(
      'passed',
    );
  });
});

describe('combat damage', () => {
  const POSITION = seats(
    'battlefield: [{ card: Colossal Dreadmaw, as: maw }, { card: Centaur Courser, as: courser }]',
    'battlefield: [{ card: Walking Corpse, as: corpse }, { card: Giant Spider, as: spider }, { card: Palace Watch, as: watch }]',
  ).replace(
    'players:',
    `cards: [{ name: Palace Watch, cost: "{0}", types: [creature], power: 3, toughness: 20, abilities: [{ kind: static, subject: this, change: { rules: [{ rule: extra_blocks, count: 1 }] } }] }]\nplayers:`,
  );
  const combat = (blocks: string, ...steps: readonly string[]): string =>
    verdictOf(
      POSITION,
      'by: A, attack: { maw: B, courser: B }',
      `by: B, block: ${blocks}`,
      'advance: combat_damage',
      ...steps,
    );

  it('is lethal to each blocker in the order declared', () => {
    const result = 'expect: { spider: { damage: 3 }, corpse: { zone: battlefield, damage: 0 } }';
    expect(combat('{ spider: courser, corpse: courser }', result)).toBe('passed');
  });

  it('of a blocker is divided in the same way', () => {
    const steps = ['by: B, assign: { watch: { courser: 3 } }', 'expect: { courser: { zone: graveyard } }'];
    expect(combat('{ watch: [maw, courser] }', ...steps)).toBe('passed');
  });

  it('that has only one place to go is checked against the step', () => {
    const blocks = '{ corpse: maw, spider: courser }';
    const steps = ['refuse: { by: A, assign: { maw: { corpse: 6 }, courser: { spider: 2 } } }'];
    expect(combat(blocks, ...steps, 'by: A, assign: { maw: { corpse: 6 }, courser: { spider: 3 } }')).toBe('passed');
    expect(combat('{}', 'by: A, assign: { maw: { B: 6 } }')).toBe('passed');
    expect(combat('{}', 'by: A, assign: { maw: { B: 5 } }')).toMatch(/^illegal.*assigned 6 to B/);
  });

  it('cannot be assigned before its step', () => {
    expect(verdictOf(POSITION, 'by: A, assign: { maw: { B: 6 } }')).toMatch(/^error.*Advance to its step/);
  });
});

describe('a choice that a scenario need not make', () => {
  const MANALITH = seats('battlefield: [Manalith], hand: [Duress, Shock]', '');

  it('gives mana the colour that is answered, or that the next cast needs, or that the hand needs', () => {
    const tap = 'by: A, activate: Manalith';
    expect(verdictOf(MANALITH, tap, 'by: A, answer: green', 'expect: { A: { pool: [green] } }')).toBe('passed');
    expect(verdictOf(MANALITH, tap, 'expect: { question: none }', 'by: A, cast: Shock, targets: [B]')).toBe('passed');
    expect(verdictOf(MANALITH, tap, 'expect: { A: { pool: ["{B}"] } }')).toBe('passed');
  });

  it('gives a combination of mana the colours that the lands lack', () => {
    const bolas = '"Nicol Bolas, the Ravager"';
    const position = seats(
      `battlefield: [2 Island, { card: "Sarkhan, Fireblood", as: sarkhan }], hand: [${bolas}]`,
      '',
    );
    const steps = ['by: A, activate: sarkhan, ability: 2', 'resolve: all'];
    expect(verdictOf(position, ...steps, `by: A, cast: ${bolas}`)).toBe('passed');
    expect(verdictOf(position, ...steps, 'by: A, answer: [red, green]', 'expect: { A: { pool: [green, red] } }')).toBe(
      'passed',
    );
  });

  it('sends a token where the answer says, or where its source attacks', () => {
    const position = seats('battlefield: [Leonin Warleader]', '', '');
    const steps = ['by: A, attack: { Leonin Warleader: C }', 'resolve: all'];
    expect(verdictOf(position, ...steps, 'advance: main2', 'expect: { C: { life: 14 } }')).toBe('passed');
    const split = ['by: A, answer: [B, C]', 'advance: main2', 'expect: { B: { life: 19 }, C: { life: 15 } }'];
    expect(verdictOf(position, ...steps, ...split)).toBe('passed');
  });
});
