// The pieces of the card language that a position holds outside any card.
import { z } from 'zod';
import type { ActivatedAbility, TriggeredAbility } from '../../language/ability.ts';
import { isRecord } from '../../language/nodes.ts';
import { ability, replacementFields } from '../../language/schema/ability.ts';
import { bodyFields } from '../../language/schema/payload.ts';
import { cardName, cardType, manaText } from '../../language/schema/words.ts';
import { byForm, list, mistake } from './forms.ts';
import { integer, text } from './words.ts';

const printedNumber = byForm<number | '*'>((value) => (value === '*' ? z.literal('*') : integer));

/** Any fields of a face. A face-down permanent has an empty name. */
export const characteristics = z
  .strictObject({
    name: byForm((value) => (value === '' ? z.string() : cardName)),
    cost: byForm((value) => (value === 'none' ? z.string() : manaText)),
    ...bodyFields(ability),
    types: list(cardType),
    power: printedNumber,
    toughness: printedNumber,
  })
  .partial();
export type Characteristics = z.output<typeof characteristics>;

/** What is copied: the name of a card, or its characteristics. */
export const original = byForm<string | Characteristics>((value) => (isRecord(value) ? characteristics : text));

function abilityOfKind(value: unknown, kinds: readonly string[]): z.ZodType<ActivatedAbility | TriggeredAbility> {
  if (!isRecord(value) || !kinds.includes(String(value.kind)))
    return mistake(`This must be an ability of the kind ${kinds.join(' or ')}.`, 'Write it as in a card.');
  return ability.transform((read) =>
    typeof read === 'object' && (read.kind === 'activated' || read.kind === 'triggered') ? read : z.NEVER,
  );
}

export const stackedAbility = byForm((value) => abilityOfKind(value, ['activated', 'triggered']));

export const delayedAbility: z.ZodType<TriggeredAbility> = byForm((value) =>
  z.preprocess(
    () => (isRecord(value) ? { kind: 'triggered', ...value } : value),
    byForm((whole) => abilityOfKind(whole, ['triggered'])),
  ),
).transform((read) => (read.kind === 'triggered' ? read : z.NEVER));

export const replacement = z.strictObject(replacementFields);
