// The question that each decision asks.

import {
  askerIn,
  type ConfirmDecision,
  type Decision,
  type DivideDecision,
  type Division,
  type ObjectView,
  type OptionDecision,
  type OrderDecision,
  type SelectDecision,
  type SelectGroup,
  type View,
} from '../engine/index.ts';
import { capitalised, counted } from '../input/wording.ts';
import type { Effect } from '../language/ability.ts';
import { isOwnAction } from '../language/keyword-actions.ts';
import { otherFaceOf } from './faces.ts';
import { STEP_NAMES } from './labels.ts';
import { methodQuestion } from './methods.ts';
import { rulesOf } from './present/wording.ts';
import { costText, effectsText, faceText } from './rules-text.ts';
import { entityName, listed, possessive, type Voice } from './voice.ts';

export {
  actionLabel,
  entityLabel,
  itemLabel,
  keywordsOf,
  marksOf,
  optionLabel,
  STEP_NAMES,
  sizeOf,
  statusOf,
} from './labels.ts';
export { abilityText, rulesText, typeLine } from './rules-text.ts';

interface Prompt {
  readonly question: string;
  /** The rules text that the question comes from. */
  readonly context: readonly string[];
}

interface Range {
  readonly min: number;
  readonly max: number;
}

/** "a card", "2 cards", "up to 2 cards", "1 to 3 cards". */
function some({ min, max }: Range, noun: string): string {
  if (min === max) return min === 1 ? `a ${noun}` : counted(min, noun);
  return `${min === 0 ? 'up' : min} to ${counted(max, noun)}`;
}

function nounFor({ options }: SelectGroup, view: View): string {
  const objects = options.map((entity) => view.objects[entity]);
  if (objects.every((object) => object === undefined)) return 'player';
  if (!objects.every((object) => object?.zone === 'battlefield')) return 'card';
  if (objects.every((object) => object?.types.includes('creature'))) return 'creature';
  return objects.every((object) => object?.types.includes('land')) ? 'land' : 'permanent';
}

function instruction({ effect, seat }: SelectDecision, { options }: SelectGroup, things: string, view: View): string {
  const isOwn = options.every((id) => view.objects[id]?.owner === seat);
  if (effect?.do === 'move')
    return effect.to === 'exile' ? `exile ${things}` : `choose ${things} to put ${destination(effect.to, isOwn)}`;
  const isPlainVerb =
    effect !== null && ['sacrifice', 'discard', 'tap', 'untap', 'reveal', 'cast', 'play'].includes(effect.do);
  return `${isPlainVerb ? effect.do : 'choose'} ${things}`;
}

/** What crew or saddle asks of the creatures that are picked. */
export function powerWanted({ effect }: SelectDecision): number | null {
  const subject = effect !== null && 'subject' in effect ? effect.subject : undefined;
  return (typeof subject === 'object' && 'choose' in subject && subject.total_power) || null;
}

function isProliferation(effect: Effect | null): boolean {
  return effect?.do === 'put_counters' && effect.counter === undefined && effect.amount !== 'as_many';
}

function helpQuestion(group: SelectGroup, source: string, view: View): string {
  const zones = new Set(group.options.map((id) => view.objects[id]?.zone));
  const verb = !zones.has('graveyard') ? 'tap' : zones.size === 1 ? 'exile' : 'tap or exile';
  const words = `${verb} ${some(group, nounFor(group, view))} to help pay for ${source}`;
  return group.min === 0 ? `You may ${words}` : capitalised(words);
}

function destination(zone: string, isOwn: boolean): string {
  return zone === 'battlefield' ? 'onto the battlefield' : `into ${isOwn ? 'your' : "the owner's"} ${zone}`;
}

/** The question for one of a selection's groups. */
export function groupQuestion(decision: SelectDecision, index: number, view: View, voice: Voice): string {
  const group = decision.groups[index] ?? { options: [], min: 0, max: 0 };
  const source = entityName(decision.source, view, voice);
  const power = powerWanted(decision);
  const things = power === null ? some(group, nounFor(group, view)) : `creatures with total power ${power} or more`;
  const part = decision.groups.length > 1 ? ` (${index + 1} of ${decision.groups.length})` : '';
  const order = (words: string): string => (decision.optional ? `You may ${words}` : capitalised(words));
  switch (decision.reason) {
    case 'targets':
      return `Choose ${some(group, 'target')} for ${source}${part}`;
    case 'new_targets':
      return `You may choose ${some(group, 'new target')} for the copy${part}`;
    case 'cost':
      return order(`${instruction(decision, group, things, view)} to pay for ${source}`);
    case 'effect':
      if (isProliferation(decision.effect))
        return `${capitalised(source)}: choose any permanents and players to get one more of each counter that they have`;
      return `${capitalised(source)}: ${decision.optional ? 'you may ' : ''}${instruction(decision, group, things, view)}${part}`;
    case 'next': {
      const verb = decision.effect && isOwnAction(decision.effect) ? `${decision.effect.do}s` : 'is';
      return `${capitalised(source)}: choose which ${verb} next${group.min === 0 ? ', or none for one that has left' : ''}`;
    }
    case 'search':
      return order(`search your library for ${group.max === 1 ? 'a card' : things}`);
    case 'scry':
      return `Scry ${group.options.length}: choose any to put on the bottom of your library`;
    case 'surveil':
      return `Surveil ${group.options.length}: choose any to put into your graveyard`;
    case 'copy':
      return order(`choose what ${source} enters as a copy of`);
    case 'enchant':
      return `Choose what ${source} enchants`;
    case 'defender':
      return 'Choose what the entering creature attacks';
    case 'help':
      return helpQuestion(group, source, view);
    case 'stay_tapped':
      return 'Choose any permanents to leave tapped';
    case 'opening':
      return 'Choose any cards to begin the game with on the battlefield';
    case 'legend':
      return 'Legend rule: choose the one to keep';
    case 'hand_size':
      return `Discard ${things}, down to your maximum hand size`;
    case 'mulligan':
      return `Put ${things} on the bottom of your library`;
  }
}

function offerText(effect: Effect, source: ObjectView | undefined): string {
  if (effect.do === 'pay') return `Pay ${effect.mana}`;
  if (effect.do === 'lose_life' && effect.who === undefined) return costText({ actions: [effect] }, source);
  return effectsText([effect], source).replace(/\.$/, '');
}

function confirmQuestion(decision: ConfirmDecision, view: View, voice: Voice): string {
  const { reason, source, effect, about, seat } = decision;
  if (reason === 'mulligan') return `Take ${view.players[seat]?.mulligans ? 'another' : 'a'} mulligan?`;
  const name = entityName(source, view, voice);
  const things = listed(about.filter((entity) => entity !== source).map((entity) => entityName(entity, view, voice)));
  if (reason === 'commander') return `Put ${name} into the command zone?`;
  if (reason === 'replacement' || effect === null) return `Apply the effect of ${name}${things && ` to ${things}`}?`;
  if ((effect.do === 'cast' || effect.do === 'play') && things !== '')
    return `${capitalised(name)}: ${effect.do} ${things}${effect.free ? ' without paying its mana cost' : ''}?`;
  const offer = offerText(effect, askerIn(view, decision));
  return `${capitalised(name)}: ${offer}${things && ` (${things})`}?`;
}

function optionQuestion(decision: OptionDecision, source: string): string {
  const questions: Record<OptionDecision['reason'], string> = {
    mode: `Choose ${decision.effect?.do === 'either' ? 'one' : some(decision, 'mode')} for ${source}`,
    method: methodQuestion(decision.options, source),
    color: `Choose a color for ${source}`,
    mana: `Choose the mana that ${source} adds`,
    name: `Name a card for ${source}`,
    card_type: `Choose a card type for ${source}`,
    sideboard: `You may take a card from your sideboard for ${source}`,
    creature_type: `Choose a creature type for ${source}`,
    counter: `Choose a counter to remove for ${source}`,
    replacement: 'Choose the replacement effect that applies first',
  };
  return questions[decision.reason];
}

const ORDER_QUESTIONS: Readonly<Record<OrderDecision['reason'], string>> = {
  triggers: 'Order your triggered abilities; the first resolves first',
  top: 'Order the cards on top of the library; the first is highest',
  bottom: 'Order the cards on the bottom of the library; the first is highest',
};

export function divisionQuestion(
  { reason, effect }: DivideDecision,
  division: Division,
  view: View,
  voice: Voice,
): string {
  const { amount, source, trample } = division;
  const what = effect?.do === 'put_counters' ? counted(amount, `${effect.counter} counter`) : `${amount}`;

  const name = entityName(source, view, voice);
  if (reason === 'effect') return `Divide ${what} among the targets of ${name}`;
  return `Assign ${amount} combat damage from ${name}${trample ? ', which has trample' : ''}`;
}

function questionOf(decision: Decision, view: View, voice: Voice): string {
  switch (decision.kind) {
    case 'priority': {
      const top = view.stack.at(-1);
      if (top !== undefined) return `Respond to ${entityName(top, view, voice)}?`;
      return capitalised(`${possessive(view.active, voice)} ${STEP_NAMES[view.step]}`);
    }
    case 'select':
      return groupQuestion(decision, 0, view, voice);
    case 'confirm':
      return confirmQuestion(decision, view, voice);
    case 'number':
      return `Choose X for ${entityName(decision.source, view, voice)}`;
    case 'option':
      return optionQuestion(decision, entityName(decision.source, view, voice));
    case 'order':
      return ORDER_QUESTIONS[decision.reason];
    case 'divide': {
      const [only, ...others] = decision.divisions;
      const isSingle = only !== undefined && others.length === 0;
      return isSingle ? divisionQuestion(decision, only, view, voice) : 'Assign combat damage';
    }
    case 'attack':
      return 'Choose attackers';
    case 'block':
      return 'Choose blockers';
  }
}

/** Until it is cast, a card shows its front, although a question may be about its other face. */
function otherFaceText(card: ObjectView): string[] {
  const { role, face } = otherFaceOf(card) ?? {};
  const isCastable = card.zone !== 'battlefield' && (role === 'adventure' || role === 'modal');
  return face !== undefined && isCastable ? [`${face.name}: ${faceText(face).join(' ')}`] : [];
}

export function promptFor(decision: Decision, view: View, voice: Voice): Prompt {
  const isSelfEvident =
    !('source' in decision) || ['mode', 'mana', 'scry', 'top', 'bottom', 'combat'].includes(decision.reason);
  // What is on the stack shows its text there.
  const source = isSelfEvident || view.stack.some((id) => id === decision.source) ? undefined : askerIn(view, decision);
  const earlier = decision.kind === 'select' ? decision.earlier.map((entity) => entityName(entity, view, voice)) : [];
  const context = [
    ...(source === undefined ? [] : [...rulesOf(source, view), ...otherFaceText(source)]),
    ...(earlier.length > 0 ? [`Already chosen: ${listed(earlier)}.`] : []),
  ];
  return { question: questionOf(decision, view, voice), context };
}
