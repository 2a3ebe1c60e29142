import { z } from 'zod';
import { CARD_FORMAT_VERSION, type CardDefinition, type Face } from '../card.ts';
import { ability } from './ability.ts';
import { closed, described, type Fields, list, optional, type Schema } from './builders.ts';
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
  back: optional(closed<Face>(faceFields), 'The back face of a transforming card.'),
  new_subtypes: optional(list(subtype), 'Creature types that this card invents.'),
});

/** The text of `cards/card.schema.json`. Draft 7 is the one that every editor reads. */
export function makeJsonSchema(): string {
  const schema = z.toJSONSchema(cardSchema.meta({ title: 'Manafold card' }), { target: 'draft-7' });
  return `${JSON.stringify(schema, null, 2)}\n`;
}
