import { describe, expect, it } from 'vitest';
import { seats, verdictOf } from '../../tests/support/scenario-text.ts';

const GAIN = '{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }';
const CARDS = `cards:
  - { name: Echo Balm, cost: "{W}", types: [instant], abilities: [{ kind: kicker, cost: { mana: "{1}" } }, { kind: flashback, cost: { mana: "{W}" } }, ${GAIN}] }
  - { name: Left Half, cost: "{W}", types: [instant], abilities: [${GAIN}], layout: split, back: { name: Right Half, cost: "{U}", types: [instant], abilities: [${GAIN}] } }
  - { name: Two Ways, cost: "{9}", types: [creature], power: 1, toughness: 1, abilities: [{ kind: dash, cost: { mana: "{0}" } }, { kind: evoke, cost: { mana: "{0}" } }] }
`;

function withCards(zones: string): string {
  return `${CARDS}${seats(zones, '')}`;
}

describe('a method', () => {
  it('that is not offered is illegal though nothing is asked, and the failure lists those that are', () => {
    const position = withCards('battlefield: [Plains], hand: [Echo Balm]');
    expect(verdictOf(position, 'by: A, cast: Echo Balm, method: kicker')).toMatch(
      /^illegal.*"kicker" is not on offer.*"mana cost"/,
    );
    expect(verdictOf(position, 'by: A, activate: Plains, method: kicker')).toMatch(/^illegal.*not on offer/);
  });

  it('that is left out is the one without optional costs', () => {
    const position = withCards('battlefield: [2 Plains], graveyard: [Echo Balm]');
    expect(verdictOf(position, 'by: A, cast: Echo Balm', 'expect: { Echo Balm: { paid: [kicker] } }')).toMatch(
      /^assertion.*found \[flashback\]/,
    );
  });

  it('must be given when there are several and none is usual', () => {
    expect(verdictOf(withCards('hand: [Two Ways]'), 'refuse: { by: A, cast: Two Ways }')).toMatch(
      /^error.*needs "method".*"dash", "evoke"/,
    );
  });

  it('is not the other half when the half that is named cannot be cast', () => {
    const position = withCards('battlefield: [Island], hand: [Right Half]');
    expect(verdictOf(position, 'by: A, cast: Left Half')).toMatch(
      /^illegal.*"Left Half" is not on offer.*"Right Half"/,
    );
  });
});

describe('a position', () => {
  it.each([
    [`${seats('', '')}\nstack: [{ card: Divination, second: true }]`, /no second half/],
    [seats('titles: [monarch]', 'titles: [monarch]'), /Only one player/],
    [`${seats('', '')}\nearlier: [{ event: move, subject: A, to: exile }]`, /cannot change zones/],
    [seats('hand: [{ card: Shock, sick: true }]', ''), /only for the battlefield/],
  ])('that cannot be is malformed: %#', (position, cause) => {
    expect(verdictOf(position, 'resolve: all')).toMatch(new RegExp(`^malformed.*${cause.source}`));
  });
});
