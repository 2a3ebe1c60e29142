// Short names for the things that a decision offers.
import {
  type Action,
  askerIn,
  countOf,
  type Entity,
  isSeat,
  type ObjectView,
  type Option,
  type OptionDecision,
  type OrderDecision,
  turnsUp,
  type View,
} from '../engine/index.ts';
import { capitalised, counted } from '../input/wording.ts';
import type { ActivatedAbility } from '../language/ability.ts';
import type { Payment, Step } from '../language/vocabulary.ts';
import { methodLabel } from './methods.ts';
import { lineOf } from './present/wording.ts';
import { abilityText, costText, effectsText } from './rules-text.ts';
import { entityName, listed, objectName, possessive, tallied, type Voice } from './voice.ts';
import { UNREMARKABLE } from './wire/words.ts';

export const STEP_NAMES: Readonly<Record<Step, string>> = {
  untap: 'untap step',
  upkeep: 'upkeep',
  draw: 'draw step',
  main1: 'first main phase',
  begin_combat: 'beginning of combat',
  declare_attackers: 'declare attackers step',
  declare_blockers: 'declare blockers step',
  first_strike_damage: 'first-strike damage step',
  combat_damage: 'combat damage step',
  end_combat: 'end of combat',
  main2: 'second main phase',
  end: 'end step',
  cleanup: 'cleanup step',
};

/** "2/3", "(3/3)" for a Vehicle that is not crewed, or a planeswalker's loyalty; empty for anything else. */
export function sizeOf({
  power,
  toughness,
  printedPower,
  printedToughness,
  printedLoyalty,
  zone,
  counters,
}: ObjectView): string {
  if (power !== null) return `${power}/${toughness}`;
  if (printedPower !== null && printedLoyalty === null) return `(${printedPower}/${printedToughness})`;
  if (printedLoyalty === null) return '';
  const loyalty =
    zone === 'battlefield' ? counters.find(({ counter }) => counter === 'loyalty')?.count : printedLoyalty;
  return `loyalty ${loyalty ?? 0}`;
}

/** "Hexproof from" counts as hexproof (CR 702.11e), but a player who reads that word alone would be misled. */
export function keywordLabels(object: ObjectView): string[] {
  return object.keywords.flatMap((keyword) => {
    if (keyword !== 'hexproof' || object.abilities.includes(keyword)) return keyword;
    const partial = object.abilities.filter((each) => typeof each === 'object' && each.kind === keyword);
    return partial.map((each) => abilityText(each, object).replace(/^H/, 'h'));
  });
}

/** Those worth a glance on the battlefield. */
export function keywordsOf(object: ObjectView): string[] {
  return keywordLabels(object).filter((keyword) => !UNREMARKABLE.has(keyword));
}

function combatNotes(object: ObjectView, view: View, voice: Voice): string[] {
  const { isAttacking, attacking, blocked, blocking } = object;
  const name = (entity: Entity): string => entityName(entity, view, voice);
  if (blocking.length > 0) return [`blocking ${listed(blocking.map(name))}`];
  if (!isAttacking) return [];
  return [attacking === null ? 'attacking' : `attacking ${name(attacking)}`, ...(blocked ? ['blocked'] : [])];
}

const PAID_MARKS: Readonly<Partial<Record<Payment, string>>> = {
  bargain: 'bargained',
  bestow: 'bestowed',
  blitz: 'blitzed',
  dash: 'dashed',
  escape: 'escaped',
  evoke: 'evoked',
  kicker: 'kicked',
  warp: 'warped',
};
const NUMERALS = ['0', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

/** CR 714.2d */
function chapterOf({ abilities, counters, zone }: ObjectView): string[] {
  const chapters = abilities.flatMap((each) =>
    typeof each === 'object' && each.kind === 'chapter' ? each.chapters : [],
  );
  if (chapters.length === 0 || zone !== 'battlefield') return [];
  const [now, last] = [countOf(counters, 'lore'), Math.max(...chapters)].map((number) => NUMERALS[number] ?? number);
  return [`chapter ${now} of ${last}`];
}

/** What is true of a spell or a permanent, although neither its text nor its counters show it. */
export function marksOf(object: ObjectView): string[] {
  const { paid, designations, everyCreatureType, regenerations } = object;
  return [
    ...tallied(paid.flatMap((payment) => PAID_MARKS[payment] ?? [])),
    ...designations,
    ...chapterOf(object),
    ...(regenerations > 0 ? ['will regenerate'] : []),
    ...(everyCreatureType ? ['every creature type'] : []),
  ];
}

/** What has happened to a permanent, as opposed to what it is. */
export function statusOf(object: ObjectView, view: View, voice: Voice): string[] {
  const { tapped, sick, damage, counters, attachedTo, chosen, power, printedLoyalty } = object;
  const shown = counters.filter(({ counter }) => counter !== 'loyalty' || printedLoyalty === null || power !== null);
  return [
    ...combatNotes(object, view, voice),
    tapped ? 'tapped' : '',
    sick && power !== null && object.controller === view.active ? 'summoning sick' : '',
    damage > 0 ? `${damage} damage` : '',
    ...marksOf(object),
    ...shown.map(({ counter, count }) => counted(count, `${counter} counter`)),
    attachedTo === null ? '' : `on ${entityName(attachedTo, view, voice)}`,
    chosen.length > 0 ? `chose ${listed(chosen)}` : '',
  ].filter((note) => note !== '');
}

function whereabouts(object: ObjectView, view: View, voice: Voice): string[] {
  const { zone, owner, controller } = object;
  const whose = controller === voice.viewer ? 'yours' : possessive(controller, voice);
  if (zone === 'battlefield') return [whose, ...keywordsOf(object), ...statusOf(object, view, voice)];
  if (zone === 'stack') return [whose, 'on the stack'];
  if (zone === 'exile') return ['in exile'];
  if (zone === 'command') return ['in the command zone'];
  return owner === voice.viewer && zone !== 'graveyard' ? [] : [`in ${possessive(owner, voice)} ${zone}`];
}

/** A player or an object, with what one needs to know to pick it. */
export function entityLabel(entity: Entity, view: View, voice: Voice): string {
  const name = capitalised(entityName(entity, view, voice));
  if (isSeat(entity)) return `${name} (${view.players[entity]?.life ?? 0} life)`;
  const object = view.objects[entity];
  if (object === undefined) return name;
  const notes = whereabouts(object, view, voice);
  const cost = object.zone === 'battlefield' ? null : object.cost;
  return [name, cost, sizeOf(object), notes.length > 0 && `(${notes.join(', ')})`].filter(Boolean).join(' ');
}

function passLabel(view: View, voice: Voice): string {
  const top = view.stack.at(-1);
  if (top !== undefined) return `Let ${entityName(top, view, voice)} resolve`;
  if (view.step === 'declare_attackers') return 'Go on to blockers';
  if (view.step === 'declare_blockers') return 'Go on to damage';
  if (view.active !== voice.viewer) return 'Pass';
  return view.step === 'main1' ? 'Go to combat' : view.step === 'main2' ? 'End the turn' : 'Pass';
}

export function turnUpLabel({ cost }: ActivatedAbility, permanent: ObjectView): string {
  return `Turn face up: ${costText(cost, permanent)}`;
}

export function actionLabel(action: Action, view: View, voice: Voice): string {
  if (action.kind === 'pass') return passLabel(view, voice);
  if (action.kind !== 'activate') {
    const isOnTop = view.objects[action.card]?.zone === 'library';
    return `${action.kind === 'play' ? 'Play' : 'Cast'} ${entityLabel(action.card, view, voice)}${isOnTop ? ' from the top of the library' : ''}`;
  }
  const source = view.objects[action.source];
  const ability = source?.activated[action.ability];
  if (source === undefined || ability === undefined) return 'Activate an ability';
  return `${objectName(source, view)}: ${turnsUp(ability) ? turnUpLabel(ability, source) : abilityText(ability, source)}`;
}

export function optionLabel(option: Option, decision: OptionDecision, view: View, voice: Voice): string {
  if (option.effects !== undefined) return effectsText(option.effects, askerIn(view, decision));
  if (decision.reason === 'method') return methodLabel(option, decision.options, askerIn(view, decision));
  if (option.source === undefined) return capitalised(option.value);
  const name = entityName(option.source, view, voice);
  return decision.reason === 'counter'
    ? `${capitalised(option.value.replace(/ #\d+$/, ''))} counter on ${name}`
    : `The effect of ${name}`;
}

export function itemLabel({ object, ability }: OrderDecision['items'][number], view: View, voice: Voice): string {
  if (ability === undefined) return entityLabel(object, view, voice);
  const bearer = view.objects[object];
  return `${capitalised(entityName(object, view, voice))}: ${bearer ? lineOf(ability, bearer) : abilityText(ability, bearer)}`;
}
