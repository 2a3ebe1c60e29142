// What casting a card or activating an ability would gain, beyond what it is worth to keep.
import { type Action, countOf, type ObjectView } from '../../engine/index.ts';
import type { ActivatedAbility, Effect, Instructions } from '../../language/ability.ts';
import { type ManaText, manaValue, parseMana } from '../../language/mana.ts';
import { listOf } from '../../language/vocabulary.ts';
import { gainOf } from './aim.ts';
import { manaAtHand } from './mana.ts';
import { sumOf } from './ranking.ts';
import { holds, type Reading, readingOf } from './reading.ts';
import { type Scene, spelledOut } from './scene.ts';
import { LOYALTY, permanentWorth } from './worth.ts';

/** An ability must gain at least this much, or the bot would fiddle. */
const BOTHER = 0.15;
const LOSING_A_PLANESWALKER = 4;

export interface Play {
  readonly action: Action;
  readonly mana: ManaText | null;
  readonly gain: number;
}

/** The bot reads X as all the mana that it has left. */
export function readingFor(scene: Scene, source: ObjectView | undefined, mana: ManaText | null): Reading {
  const cost = parseMana(mana ?? '{0}');
  const x = cost.x === 0 ? 0 : Math.max(0, Math.floor((manaAtHand(scene).length - manaValue(cost)) / cost.x));
  return readingOf(scene, source, scene.me, x);
}

/** An Aura spell targets what it will enchant (CR 303.4a). */
export function spellOf({ abilities }: ObjectView): Instructions | undefined {
  for (const ability of abilities) {
    if (typeof ability === 'string') continue;
    if (ability.kind === 'spell') return ability;
    if (ability.kind === 'enchant')
      return { effects: [{ do: 'attach', subject: 'this', to: { target: ability.what } }] };
  }
  return undefined;
}

export function additionalCosts({ abilities }: ObjectView): Effect[] {
  return spelledOut(abilities).flatMap((each) => (each.kind === 'additional_cost' ? (each.cost.actions ?? []) : []));
}

function gainOnEntering(reading: Reading, card: ObjectView): number {
  return sumOf(spelledOut(card.abilities), (ability) => {
    if (ability.kind !== 'triggered' || 'state' in ability.when || !holds(reading, ability.if)) return 0;
    const isOwnArrival = listOf(ability.when).some(({ subject, to }) => subject === 'this' && to === 'battlefield');
    return isOwnArrival ? gainOf({ reading }, ability) : 0;
  });
}

/** A spell is kept for a use that is worth the card, and less patiently when the hand is full or life is short. */
function worthOfKeeping(scene: Scene, card: ObjectView): number {
  const patience = scene.hand.length > 7 || scene.life(scene.me) <= 6 ? 0.5 : 1;
  return patience * (card.subtypes.includes('Aura') ? 1 + 0.6 * card.manaValue : 2 + 0.55 * card.manaValue);
}

function isSecondLegend(scene: Scene, { supertypes, name }: ObjectView): boolean {
  return supertypes.includes('legendary') && scene.controlledBy(scene.me).some((other) => other.name === name);
}

function gainOfCasting(scene: Scene, card: ObjectView): number {
  if (isSecondLegend(scene, card)) return 0;
  const reading = readingFor(scene, card, card.cost);
  const spell = spellOf(card);
  const canWait = card.types.includes('instant');
  const gain = gainOf({ reading, costs: additionalCosts(card), canWait }, spell ?? {});
  if (spell !== undefined) return gain - worthOfKeeping(scene, card);
  // A creature whose size is yet to be settled looks dead in the hand.
  const body = permanentWorth(scene, card) || 1.5 * (card.manaValue + reading.x);
  return gain + body + gainOnEntering(reading, card);
}

function gainOfActivating(scene: Scene, source: ObjectView, ability: ActivatedAbility): number {
  const { mana = null, tap, loyalty, actions = [] } = ability.cost;
  const isFree = manaValue(parseMana(mana ?? '{0}')) === 0 && !tap && loyalty === undefined && actions.length === 0;
  // The view does not show every effect, so the bot could not tell when to stop repeating one that is free.
  if (isFree && !ability.once_each_turn && ability.effects?.[0]?.do !== 'attach') return 0;
  const costs: Effect[] = tap && source.power !== null ? [{ do: 'tap', subject: 'this' }, ...actions] : [...actions];
  const canWait = loyalty === undefined && ability.timing === undefined;
  const gain = gainOf({ reading: readingFor(scene, source, mana), costs, canWait }, ability);
  if (loyalty === undefined) return gain - BOTHER;
  const isLast = countOf(source.counters, 'loyalty') + loyalty <= 0;
  return gain + LOYALTY * loyalty - (isLast ? LOSING_A_PLANESWALKER : 0);
}

export function playOf(scene: Scene, action: Action): Play | undefined {
  if (action.kind === 'cast') {
    const card = scene.object(action.card);
    return card && { action, mana: card.cost, gain: gainOfCasting(scene, card) };
  }
  if (action.kind !== 'activate') return undefined;
  const source = scene.object(action.source);
  const ability = source?.activated[action.ability];
  if (source === undefined || typeof ability !== 'object' || ability.kind !== 'activated') return undefined;
  return { action, mana: ability.cost.mana ?? null, gain: gainOfActivating(scene, source, ability) };
}
