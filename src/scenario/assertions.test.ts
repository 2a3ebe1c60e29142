import { describe, expect, it } from 'vitest';
import { seats, verdictOf } from '../../tests/support/scenario-text.ts';

const POSITION = seats(
  `life: 12, counters: { poison: 1 }, hand: [2 Shock, { card: Murder, as: murder }], graveyard: [Centaur Courser],
    exile: [Cancel], library: [Forest, Island], battlefield: [2 Mountain,
    { card: Centaur Courser, as: courser, damage: 1, counters: { "+1/+1": 2 } },
    { card: Talons of Wildwood, as: talons, attached_to: courser }]`,
  'battlefield: [Wall of Mist, { card: Forest, as: forest }]',
);
const PLAYS = ['by: A, attack: { courser: B }', 'by: B, block: { Wall of Mist: courser }', 'by: A, activate: Mountain'];

describe('an assertion', () => {
  it.each([
    ['A', 'life', '12', '13'],
    ['A', 'lost', 'false', 'true'],
    ['A', 'counters', '{ poison: 1, energy: 0 }', '{ poison: 0 }'],
    ['A', 'hand', '3', '2'],
    ['A', 'hand', '[murder, 2 Shock]', '[Murder, Shock]'],
    ['A', 'hand', '[Shock, Murder, Shock]', '[2 Murder, Shock]'],
    ['A', 'graveyard', '[Centaur Courser]', '[]'],
    ['A', 'exile', '[Cancel]', '0'],
    ['B', 'exile', '0', '[Cancel]'],
    ['A', 'library', '[Forest, Island]', '[Island, Forest]'],
    ['A', 'library', '2', '[Forest]'],
    ['B', 'battlefield', '[Forest, Wall of Mist]', '[Forest]'],
    ['A', 'controls', '{ Mountain: 2, Forest: 0 }', '{ Mountain: 1 }'],
    ['A', 'pool', '[red]', '[green]'],
    ['A', 'pool', '1', '0'],
    ['murder', 'zone', 'hand', 'graveyard'],
    ['courser', 'name', 'Centaur Courser', 'Wall of Mist'],
    ['courser', 'controller', 'A', 'B'],
    ['courser', 'owner', 'A', 'B'],
    ['courser', 'tapped', 'true', 'false'],
    ['courser', 'power', '6', '3'],
    ['forest', 'power', 'none', '0'],
    ['courser', 'toughness', '6', '5'],
    ['courser', 'damage', '1', '0'],
    ['courser', 'counters', '{ "+1/+1": 2, charge: 0 }', '{ "+1/+1": 0 }'],
    ['talons', 'attached_to', 'courser', 'Wall of Mist'],
    ['talons', 'attached_to', 'Centaur Courser', 'none'],
    ['courser', 'attached_to', 'none', 'talons'],
    ['forest', 'supertypes', '[Basic]', '[]'],
    ['courser', 'types', '[Creature]', '[Artifact, Creature]'],
    ['courser', 'subtypes', '[Warrior, Centaur]', '[Centaur]'],
    ['courser', 'colors', '[green]', '[]'],
    ['courser', 'has', '[trample]', '[trample, flying]'],
    ['courser', 'lacks', '[first strike]', '[flying, trample]'],
    ['courser', 'attacking', 'true', 'false'],
    ['courser', 'attacking', 'B', 'A'],
    ['Wall of Mist', 'blocking', '[courser]', '[]'],
    ['courser', 'token', 'false', 'true'],
    ['courser', 'transformed', 'false', 'true'],
    ['turn', 'active', 'A', 'B'],
    ['turn', 'step', 'declare_blockers', 'main1'],
  ])('on %s holds %s to %s and not to %s', (key, field, right, wrong) => {
    expect(verdictOf(POSITION, ...PLAYS, `expect: { ${key}: { ${field}: ${right} } }`)).toBe('passed');
    expect(verdictOf(POSITION, ...PLAYS, `expect: { ${key}: { ${field}: ${wrong} } }`)).toMatch(
      new RegExp(`^assertion .*step 4: ${key}\\.${field}.*: expected .*, found `),
    );
  });

  it.each([
    ['stack', '0', '1'],
    ['question', 'none', '{ by: A }'],
    ['winner', 'none', 'A'],
    ['winner', 'none', 'draw'],
  ])('holds %s to %s and not to %s', (key, right, wrong) => {
    expect(verdictOf(POSITION, `expect: { ${key}: ${right} }`)).toBe('passed');
    expect(verdictOf(POSITION, `expect: { ${key}: ${wrong} }`)).toMatch(/^assertion/);
  });

  it.each([
    ['{ by: A, slots: 1, options: [A, B, Skeleton Archer] }', /^passed/],
    ['none', /^assertion.*found that A is asked by Skeleton Archer for targets/],
    ['{ by: B }', /^assertion/],
    ['{ slots: 2 }', /^assertion/],
    ['{ options: [A, B] }', /^assertion/],
    ['{ options: [A, B, Skeleton Archer, Swamp] }', /^assertion/],
  ])('holds a pending question against %s', (wanted, verdict) => {
    const position = seats('battlefield: [4 Swamp], hand: [Skeleton Archer]', '');
    const steps = ['by: A, cast: Skeleton Archer', 'resolve: all', `expect: { question: ${wanted} }`];
    expect(verdictOf(position, ...steps)).toMatch(verdict);
  });

  it('sees who has won, and a draw', () => {
    expect(verdictOf(seats('', 'life: 0'), 'expect: { winner: A, B: { lost: true } }')).toBe('passed');
    expect(verdictOf(seats('life: 0', 'life: 0'), 'expect: { winner: draw }')).toBe('passed');
  });

  it('tells every mismatch of its step', () => {
    expect(verdictOf(POSITION, 'expect: { A: { life: 1, hand: [Shock] }, stack: 2 }')).toMatch(
      'A.life: expected 1, found 12; A.hand: expected [Shock], found [Murder, 2 Shock]; stack: expected 2, found 0.',
    );
  });

  it('takes a name for the permanent, and needs a label if that is still several', () => {
    expect(verdictOf(POSITION, 'expect: { Centaur Courser: { zone: battlefield } }')).toBe('passed');
    expect(verdictOf(POSITION, 'expect: { A/Forest: { zone: library } }')).toBe('passed');
    expect(verdictOf(POSITION, 'expect: { Mountain: { tapped: false } }')).toMatch(/^error.*more than one object/);
    expect(verdictOf(POSITION, 'expect: { Shock: { zone: hand } }')).toMatch(/^error.*more than one object/);
  });

  it('is an error if its key matches nothing', () => {
    expect(verdictOf(POSITION, 'expect: { coarser: {} }')).toMatch(/^error.*Did you mean "courser"/);
    expect(verdictOf(POSITION, 'expect: { C: { life: 20 } }')).toMatch(/^error.*no seat C/);
  });

  it('can say that a labelled token is gone', () => {
    const position = seats(
      'battlefield: [{ token: { types: [creature], subtypes: [Zombie], power: 0, toughness: 0 }, as: husk }]',
      '',
    );
    expect(verdictOf(position, 'expect: { husk: { zone: none } }')).toBe('passed');
    expect(verdictOf(position, 'expect: { husk: { zone: graveyard } }')).toMatch(/^assertion/);
    expect(verdictOf(position, 'expect: { husk: { power: 0 } }')).toMatch(/^error.*no longer in the game/);
  });
});
