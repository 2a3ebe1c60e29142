import { z } from 'zod';
import { CARD_FORMAT_VERSION, type CardDefinition, type Face, LAYOUTS } from '../card.ts';
import { ability } from './ability.ts';
import { closed, described, type Fields, list, optional, type Schema, word } from './builders.ts';
import { bodyFields } from './payload.ts';
import { cardName, manaText, subtype } from './words.ts';

const faceFields: Fields<Face> = {
  name: described(cardName, 'As printed.'),
  cost: optional(manaText, 'Its mana cost. A land has none.'),
  ...bodyFields(ability),
};

export const cardSchema: Schema<CardDefinition> = closed<CardDefinition>({
  $schema: optional(z.string(), 'Where an editor finds this schema.'),
  version: z.literal(CARD_FORMAT_VERSION).describe('The version of the card format.'),
  ...faceFields,
  back: optional(closed<Face>(faceFields), 'Its second face or half.'),
  layout: optional(word(LAYOUTS), 'How the two are joined. Default: the front transforms into the back.'),
  new_subtypes: optional(list(subtype), 'Creature and planeswalker types that this card invents.'),
});

/** The text of `cards/card.schema.json`. Draft 7 is the one that every editor reads. */
export function makeJsonSchema(): string {
  const schema = z.toJSONSchema(cardSchema.meta({ title: 'Manafold card' }), { target: 'draft-7' });
  return `${JSON.stringify(schema, null, 2)}\n`;
}
