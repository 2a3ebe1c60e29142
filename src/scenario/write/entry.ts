// The fields of one object, and the entries of a zone.
import { type Counters, MAX_SEATS, type PlacedObject, type Reference, type Seat } from '../../engine/index.ts';
import { letterOf, parseCounted } from '../schema/words.ts';
import { impliedHistory, isBlockedIn } from '../underway/combat.ts';
import { shownFace } from '../underway/faces.ts';
import { oneOrMore } from './context.ts';
import { makeIdentity, makeOriginal } from './identity.ts';
import type { Notebook } from './notebook.ts';
import { makeStacked } from './stack.ts';
import { type Fields, isSame, pruned } from './yaml.ts';

/** The seat that a file lists it under. */
export function seatOf({ zone, owner, controller = owner }: PlacedObject): Seat {
  return zone === 'battlefield' || zone === 'stack' ? controller : owner;
}

export function makeCounters(counters: Counters = []): Fields {
  return Object.fromEntries(counters.map(({ counter, count }) => [counter, count]));
}

function makeKnowers({ knownTo = [], zone, owner }: PlacedObject): Fields {
  if (knownTo.length === MAX_SEATS) return { revealed: true };
  return { known_to: knownTo.filter((seat) => zone !== 'hand' || seat !== owner).map(letterOf) };
}

function makeCombat(notebook: Notebook, object: PlacedObject, index: number): Fields {
  const { attacking, defendingPlayer, blocking, blocked = false } = object;
  // Nearly every permanent was cast, which is worth saying only if something here asks.
  const history = object.history?.filter((word) => word.endsWith('_this_turn') || notebook.words.has(word)) ?? [];
  const isAttacking = attacking !== undefined || defendingPlayer !== undefined;
  const hasBlockers = isBlockedIn(notebook.objects, index);
  return {
    attacking: !isAttacking && hasBlockers ? false : notebook.refer(attacking),
    defending_player: defendingPlayer === undefined ? undefined : letterOf(defendingPlayer),
    blocked: isAttacking && blocked !== hasBlockers ? blocked : undefined,
    blocking: blocking && oneOrMore(notebook.referToEach(blocking)),
    struck_first: object.struckFirst || undefined,
    history: isSame(history, impliedHistory(isAttacking, blocking !== undefined)) ? undefined : history,
  };
}

function makeCommander({ commander, zone }: PlacedObject): Fields | boolean {
  if (commander === undefined) return false;
  const dealt = (commander.damage ?? []).flatMap((amount, seat) => (amount > 0 ? [[letterOf(seat), amount]] : []));
  const fields = pruned({ ...commander, damage: dealt.length > 0 && Object.fromEntries(dealt) });
  return Object.values(fields).some((value) => value !== undefined) ? fields : zone !== 'command';
}

function makeStatus(notebook: Notebook, object: PlacedObject): Fields {
  const { zone, departed, owner, chosen, transformed, tapped, sick, damage, x, second, paid } = object;
  const isWalker = zone === 'battlefield' && !departed && shownFace(object).types.includes('planeswalker');
  const counters = makeCounters(object.counters);
  return pruned({
    owner: owner !== seatOf(object) && letterOf(owner),
    ...{ transformed, second, tapped, damage, x, paid },
    mana_spent: notebook.words.has('mana_spent') && object.manaSpent,
    colors_spent: (notebook.words.has('colors_spent') || notebook.words.has('sunburst')) && object.colorsSpent,
    sick: sick && !departed && (zone === 'battlefield' || notebook.words.has('later')),
    designations: object.designations,
    exiled_by: notebook.words.has('exiled_with_this') && notebook.refer(object.exiledBy),
    counters: isWalker ? { ...counters, loyalty: counters.loyalty ?? 0 } : counters,
    attached_to: notebook.refer(object.attachedTo),
    chosen:
      chosen &&
      pruned({
        ...chosen,
        cardType: undefined,
        card_type: chosen.cardType,
        modes: chosen.modes?.map((mode) => mode + 1),
        object: notebook.refer(chosen.object),
        copy: chosen.copy && makeOriginal(notebook, chosen.copy),
      }),
    commander: makeCommander(object),
    ...makeKnowers(object),
    used_loyalty: object.usedLoyalty,
    used: object.used?.map((index) => index + 1),
  });
}

/** A view shows what the stack refers to, though it has departed. */
function isOnShow({ objects }: Notebook, index: number): boolean {
  const isIt = (reference: Reference | undefined): boolean => isSame(reference, { index });
  return objects.some(
    ({ departed, entry }) => !departed && entry && (isIt(entry.context?.source) || entry.targets?.flat().some(isIt)),
  );
}

/** All but its label, which is not known until everything that might refer to it has been written. */
export function makeFields(notebook: Notebook, object: PlacedObject, index: number): Fields {
  const { zone, departed } = object;
  return {
    ...(zone === 'stack' && !departed && { by: letterOf(seatOf(object)) }),
    ...makeIdentity(notebook, object),
    ...(departed && zone !== 'battlefield' && { from: zone }),
    ...(zone === 'stack' && makeStacked(notebook, object, !departed || isOnShow(notebook, index))),
    ...makeStatus(notebook, object),
    ...makeCombat(notebook, object, index),
  };
}

function makeEntry(fields: Fields, count: number): unknown {
  const { card, emblem } = fields;
  const isBare = Object.values(fields).filter((value) => value !== undefined).length === 1;
  if (isBare && emblem !== undefined) return emblem;
  if (isBare && typeof card === 'string' && parseCounted(card).name === card)
    return count === 1 ? card : `${count} ${card}`;
  return count === 1 ? fields : { card, token: fields.token, count, ...fields };
}

/** Neighbours that are alike are counted. */
export function makeEntries(objects: readonly Fields[]): unknown[] {
  const piles: { fields: Fields; count: number }[] = [];
  for (const fields of objects) {
    const last = piles.at(-1);
    if (last !== undefined && fields.emblem === undefined && isSame(last.fields, fields)) last.count++;
    else piles.push({ fields, count: 1 });
  }
  return piles.map(({ fields, count }) => makeEntry(fields, count));
}
