// The plays that an action allows, and what each would gain.

import { type Action, countOf, type ObjectView, turnsUp } from '../../engine/index.ts';
import type { ActivatedAbility, CostAction, Effect } from '../../language/ability.ts';
import { keywordBehind } from '../../language/keywords.ts';
import type { ManaText } from '../../language/mana.ts';
import { familyOf } from '../../language/subtypes.ts';
import { listOf } from '../../language/vocabulary.ts';
import { gainOf } from './aim.ts';
import { gainOfCasting, readingFor, spellOf, triggersOn, worthOfKeeping } from './casting.ts';
import { faceUp } from './faces.ts';
import { costIn, manaAtHand } from './mana.ts';
import { PATIENCE, patiently } from './patience.ts';
import { bestOf, sumOf } from './ranking.ts';
import type { Reading } from './reading.ts';
import { amountOf } from './reading.ts';
import { isLand, type Scene } from './scene.ts';
import { affordable, type Price, spellings, type Way, waysToCast } from './ways.ts';
import { LOYALTY, landWorth, SEARCHED } from './worth.ts';

/** An ability must gain at least this much, or the bot would fiddle. */
const BOTHER = 0.15;
/** A play's claim on mana holds this share of what keeping the card is worth, and so much for each mana it uses. */
const CLAIM = { kept: 0.5, perMana: 0.4 } as const;
/** How much counts of a spell that will be cast on a later turn. */
const PLOTTED = 0.5;
const LOSING_A_PLANESWALKER = 4;

export interface Play {
  readonly action: Action;
  readonly mana: ManaText;
  /** Over keeping the card. */
  readonly gain: number;
  /** How much it deserves the mana, if it gains anything. */
  readonly claim: number;
}

function usesSomethingUp(action: CostAction): boolean {
  return action.do !== 'reveal' && action.do !== 'put_counters';
}

/** The view does not show every effect, so the bot could not tell when to stop repeating such an ability. */
function isEndless(reading: Reading, ability: ActivatedAbility, { mana, actions }: Price): boolean {
  const { cost, effects = [], discount = 0, limit } = ability;
  const untaps = effects.some((effect) => effect.do === 'untap' && (effect.subject === 'this' || effects.length > 1));
  const { generic, pips } = costIn(mana);
  const costsMana = pips.length > 0 || generic > amountOf(reading, discount);
  const isPaid = costsMana || (cost.tap && !untaps) || cost.loyalty !== undefined || actions.some(usesSomethingUp);
  return !(isPaid || limit || turnsUp(ability) || effects[0]?.do === 'attach');
}

export function isCycling(ability: ActivatedAbility): boolean {
  return keywordBehind(ability) === 'cycling';
}

/** How much more than an average search it is worth to find a land just now. */
function landPremium(scene: Scene, card: ObjectView, { effects = [] }: ActivatedAbility): number {
  const [first] = effects;
  const lands = [...scene.controlledBy(scene.me), ...scene.hand].filter((each) => isLand(each) && each !== card).length;
  const isLandWanted =
    first?.do === 'search' && [first.for.type, ...listOf(first.for.subtype).map(familyOf)].includes('land');
  return isLandWanted ? landWorth(lands) - SEARCHED : 0;
}

function gainOfTriggers(scene: Scene, source: ObjectView, ability: ActivatedAbility): number {
  const event = turnsUp(ability) ? 'turn_up' : isCycling(ability) ? 'cycle' : null;
  if (event === null) return 0;
  const reading = readingFor(scene, event === 'turn_up' ? faceUp(source) : source, null);
  return sumOf(
    triggersOn(reading, (each) => each.event === event),
    (trigger) => gainOf({ reading }, trigger),
  );
}

function gainOfActivating(scene: Scene, source: ObjectView, ability: ActivatedAbility, price: Price): number {
  if (keywordBehind(ability) === 'plot')
    return PLOTTED * gainOfCasting(scene, { spell: source, mana: '{0}', actions: [] });
  const reading = readingFor(scene, source, price.mana);
  if (isEndless(reading, ability, price)) return 0;
  const { tap, loyalty } = ability.cost;
  const { actions } = price;
  const costs: Effect[] = tap && source.power !== null ? [{ do: 'tap', subject: 'this' }, ...actions] : [...actions];
  const canWait = loyalty === undefined && ability.timing === undefined;
  const gain = gainOf({ reading, costs, canWait }, ability) + gainOfTriggers(scene, source, ability);
  if (isCycling(ability)) return gain + landPremium(scene, source, ability) - BOTHER;
  if (loyalty === undefined) return gain - BOTHER;
  const isLast = countOf(source.counters, 'loyalty') + loyalty <= 0;
  return gain + LOYALTY * loyalty - (isLast ? LOSING_A_PLANESWALKER : 0);
}

/** A creature's gain is all its worth, so a spell's must get back some of what keeping it is worth to compare. */
export function playOfWay(scene: Scene, action: Action, way: Way): Play {
  const gain = gainOfCasting(scene, way);
  const kept = spellOf(way.spell) === undefined ? 0 : worthOfKeeping(scene, way.spell);
  return { action, mana: way.mana, gain, claim: gain + CLAIM.kept * kept + CLAIM.perMana * way.spell.manaValue };
}

/** One for each way to pay. */
function weighed(scene: Scene, action: Action): Play[] {
  if (action.kind === 'cast') {
    const ways = scene.objects([action.card]).flatMap((card) => waysToCast(scene, card));
    return ways.map((way) => playOfWay(scene, action, way));
  }
  if (action.kind !== 'activate') return [];
  const source = scene.object(action.source);
  const ability = source?.activated[action.ability];
  if (source === undefined || ability === undefined) return [];
  const { mana = '{0}', actions = [] } = ability.cost;
  const prices = affordable(spellings({ mana, actions }), () => manaAtHand(scene));
  return prices.map((price) => {
    const gain = gainOfActivating(scene, source, ability, price);
    return { action, mana: price.mana, gain, claim: gain };
  });
}

export function playsOf(scene: Scene, action: Action): Play[] {
  return patiently(PATIENCE.play, () => weighed(scene, action)) ?? [];
}

export function playOf(scene: Scene, action: Action): Play | undefined {
  return bestOf(playsOf(scene, action), ({ gain }) => gain);
}
