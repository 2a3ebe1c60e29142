import { expect, test } from 'vitest';
import { makeJsonSchema } from '../../language/schema/card.ts';
import { fieldOffers, valueOffers } from './completion.ts';
import { placeAt } from './json-place.ts';

const SCHEMA = JSON.parse(makeJsonSchema());

function offersAt(marked: string): string[] {
  const { steps, fields } = placeAt(marked.replace('|', ''), marked.indexOf('|'));
  return (fields ? fieldOffers(SCHEMA, steps, fields) : valueOffers(SCHEMA, steps)).map(({ text }) => JSON.parse(text));
}

const inEffect = (effect: string) => `{ "abilities": [{ "kind": "spell", "effects": [${effect}] }] }`;

test.each([
  ['{ "name": "A", "|" }', 'cost', 'name'],
  ['{ "abilities": ["flying", "|"] }', 'haste', 'draw'],
  ['{ "abilities": [{ "kind": "tri|', 'triggered', 'flying'],
  ['{ "back": { "types": [|] } }', 'creature', 'legendary'],
  [inEffect('{ "do": "dra|w" }'), 'destroy', 'triggered'],
  [inEffect('{ "do": "draw", | }'), 'amount', 'subject'],
  [inEffect('{ "|", "do": "destroy" }'), 'subject', 'amount'],
])('at %s, %s is offered and %s is not', (marked, offered, withheld) => {
  expect(offersAt(marked)).toContain(offered);
  expect(offersAt(marked)).not.toContain(withheld);
});
