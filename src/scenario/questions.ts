// Which of the engine's decisions are questions, and of what kind.
import { askerIn, type Decision, type Entity, type Option } from '../engine/index.ts';
import { inBrief, nameOf, namesOf, type Sight } from './references.ts';
import { letterOf } from './schema/words.ts';

export type Question = Exclude<Decision, { readonly kind: 'priority' | 'attack' | 'block' }>;

export function isDeclaration(decision: Decision | null): boolean {
  return decision?.kind === 'attack' || decision?.kind === 'block';
}

export function questionOf({ view: { decision } }: Sight): Question | null {
  return decision !== null && 'reason' in decision ? decision : null;
}

/** The step that alone can answer it, for the four questions that have a default. */
export function explicitForm({ kind, reason }: Question): 'order' | 'assign' | null {
  if (kind === 'order' || (kind === 'option' && reason === 'replacement')) return 'order';
  return reason === 'combat' ? 'assign' : null;
}

/** These are put to a scenario only if it goes on to answer them. */
export function isUnasked({ reason }: Question): boolean {
  return reason === 'mana' || reason === 'defender';
}

/** The objects and players on offer. A source with two triggers stands twice. */
export function entitiesOnOffer(question: Question): readonly Entity[] {
  switch (question.kind) {
    case 'select':
      return [...new Set(question.groups.flatMap(({ options }) => options))];
    case 'confirm':
      return question.about;
    case 'order':
      return question.items.map(({ object }) => object);
    case 'option':
      return question.options.flatMap(({ source }) => source ?? []);
    case 'divide':
      return [...new Set(question.divisions.flatMap(({ recipients }) => recipients.map(({ entity }) => entity)))];
    case 'number':
      return [];
  }
}

/** The kind of counter that an option stands for. Its value also tells what holds it. */
export function counterOf({ value }: Option): string {
  return value.replace(/ #\d+$/, '');
}

/** The modes, numbers, colours or names on offer. */
export function wordsOnOffer(question: Question): readonly string[] {
  if (question.kind === 'number') return question.options.map(String);
  if (question.reason === 'counter') return [...new Set(question.options.map(counterOf))];
  return question.kind === 'option' && question.reason !== 'replacement'
    ? question.options.map(({ value }) => value)
    : [];
}

const TOPICS: Readonly<Record<Question['reason'], string>> = {
  targets: 'for targets',
  commander: 'whether a commander goes to the command zone',
  new_targets: 'for new targets',
  cost: 'what to pay with',
  effect: 'to choose',
  next: 'which is next',
  search: 'what to search for',
  scry: 'what to scry to the bottom',
  surveil: 'what to surveil into the graveyard',
  copy: 'what to copy',
  enchant: 'what to enchant',
  defender: 'what to attack',
  help: 'what helps to pay',
  stay_tapped: 'what stays tapped',
  opening: 'what begins the game on the battlefield',
  counter: 'which counter to remove',
  card_type: 'for a card type',
  sideboard: 'for a card from the sideboard',
  legend: 'which legend to keep',
  hand_size: 'to discard to hand size',
  mulligan: 'about a mulligan',
  may: 'yes or no',
  replacement: 'about a replacement effect',
  x: 'for X',
  mode: 'for a mode',
  method: 'how to cast',
  color: 'for a colour',
  mana: 'which mana to add',
  name: 'for a card name',
  creature_type: 'for a creature type',
  triggers: 'for the order of triggers',
  top: 'for the order of cards',
  bottom: 'for the order of cards',
  combat: 'to assign combat damage',
};

export function describeQuestion(sight: Sight, question: Question): string {
  const { seat, reason } = question;
  const source = askerIn(sight.view, question);
  const offered = [...namesOf(sight, entitiesOnOffer(question)), ...wordsOnOffer(question)];
  const asker = source === undefined ? '' : ` by ${nameOf(sight, source.id)}`;
  return `${letterOf(seat)} is asked${asker} ${TOPICS[reason]}${offered.length > 0 ? `: ${inBrief(offered)}` : ''}`;
}
