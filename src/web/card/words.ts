import { counted } from '../../input/wording.ts';
import type { WireCard, WireFace } from '../../protocol/wire/card.ts';
import type { WireObject } from '../../protocol/wire/view.ts';
import { UNREMARKABLE } from '../../protocol/wire/words.ts';
import { spoken } from './Mana.tsx';

export type Shown = WireFace | WireCard | WireObject;

export function nameOf({ name }: Pick<WireFace, 'name'>): string {
  return name === '' ? 'Face-down' : name;
}

export function loyaltyOf(shown: Shown): number | null {
  if (!shown.types.includes('planeswalker')) return null;
  const isInPlay = 'zone' in shown && shown.zone === 'battlefield';
  return isInPlay ? (shown.counters.find(({ counter }) => counter === 'loyalty')?.count ?? 0) : shown.printedLoyalty;
}

export function keywordsOf({ keywords, zone }: WireObject): string[] {
  return keywords.filter((keyword) =>
    zone === 'battlefield' ? !UNREMARKABLE.has(keyword) : keyword !== 'enchant' && keyword !== 'equip',
  );
}

/** Loyalty, and a Saga's lore, are shown in their own ways. */
export function countersOf({ counters, marks }: WireObject): WireObject['counters'] {
  const isSaga = marks.some((mark) => mark.startsWith('chapter '));
  return counters.filter(({ counter }) => counter !== 'loyalty' && !(isSaga && counter === 'lore'));
}

/** What has happened to a permanent, in words. */
export function conditionOf(object: WireObject): string[] {
  return [
    object.kind === 'token' && 'token',
    object.tapped && 'tapped',
    object.sick && 'summoning sick',
    object.isAttacking && (object.blocked ? 'attacking, blocked' : 'attacking'),
    object.blocking.length > 0 && 'blocking',
    object.damage > 0 && `${object.damage} damage`,
    ...object.marks,
    ...countersOf(object).map(({ counter, count }) => counted(count, `${counter} counter`)),
    ...object.chosen.map((word) => `chosen: ${word}`),
    object.faceDown && object.card !== null && `it is ${object.card}`,
  ].filter((word) => word !== false);
}

/** What a screen reader says for a card or a permanent. */
export function describe(object: WireObject): string {
  const loyalty = loyaltyOf(object);
  return [
    nameOf(object),
    object.zone !== 'battlefield' && object.cost !== null && spoken(object.cost),
    object.power === null ? object.typeLine : `${object.power}/${object.toughness}`,
    loyalty !== null && `loyalty ${loyalty}`,
    object.zone !== 'battlefield' &&
      !object.faceDown &&
      object.back !== null &&
      `or ${spoken(`${object.back.name} ${object.back.cost ?? ''}`)}`,
    ...keywordsOf(object),
    ...conditionOf(object),
  ]
    .filter((part) => part !== false)
    .join(', ');
}
