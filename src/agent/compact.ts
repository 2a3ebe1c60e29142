// Most of a view is what is written on its cards. That is sent once, and then referred to by number.
import type { ObjectView, View } from '../engine/index.ts';
import type { CardDefinition } from '../language/card.ts';
import { faceText } from '../protocol/rules-text.ts';
import type { CompactObject, CompactView, Face, News } from './messages.ts';

/** Numbers values by content, in the order met, so that a number tells nothing but what has been shown. */
class Numbering {
  readonly #byContent = new Map<string, number>();
  readonly #byIdentity = new WeakMap<object, number>();

  of(value: object, onFirst?: () => void): number {
    let number = this.#byIdentity.get(value);
    if (number === undefined) {
      number = this.ofKey(JSON.stringify(value), onFirst);
      this.#byIdentity.set(value, number);
    }
    return number;
  }

  ofKey(key: string, onFirst?: () => void): number {
    const known = this.#byContent.get(key);
    if (known !== undefined) return known;
    onFirst?.();
    return this.#byContent.set(key, this.#byContent.size).size - 1;
  }
}

function faceOf(object: ObjectView, card: number | null): Face {
  const { kind, name, cost, manaValue, colors, supertypes, types, subtypes, everyCreatureType, keywords } = object;
  const { abilities, activated, printedPower, printedToughness, printedLoyalty } = object;
  const text = faceText({ name: name || 'This', supertypes, types, subtypes, abilities });
  return {
    ...{ card, kind, name, cost, manaValue, colors, supertypes, types, subtypes, everyCreatureType, keywords },
    ...{ abilities, activated, printedPower, printedToughness, printedLoyalty, text },
  };
}

const FLAGS = [
  'departed',
  'isCommander',
  'tapped',
  'sick',
  'newlyControlled',
  'faceDown',
  'transformed',
  'isAttacking',
  'blocked',
] as const;

/** Leaves out what is false, empty or null, and an owner who is the controller. */
function statusOf(object: ObjectView, face: number): CompactObject {
  const status: CompactObject = { face, zone: object.zone, controller: object.controller };
  if (object.owner !== object.controller) status.owner = object.owner;
  if (object.power !== null) status.power = object.power;
  if (object.toughness !== null) status.toughness = object.toughness;
  for (const flag of FLAGS) if (object[flag]) status[flag] = true;
  if (object.damage > 0) status.damage = object.damage;
  if (object.regenerations > 0) status.regenerations = object.regenerations;
  if (object.attachedTo !== null) status.attachedTo = object.attachedTo;
  if (object.attacking !== null) status.attacking = object.attacking;
  if (object.blocking.length > 0) status.blocking = object.blocking;
  if (object.paid.length > 0) status.paid = object.paid;
  if (object.designations.length > 0) status.designations = object.designations;
  if (object.chosen.length > 0) status.chosen = object.chosen;
  if (object.counters.length > 0) status.counters = object.counters;
  if (object.effects.length > 0) status.effects = object.effects;
  if (object.stack !== null) status.stack = object.stack;
  return status;
}

/** Remembers what one agent has been sent. */
export class Compactor {
  readonly #cards = new Numbering();
  readonly #faces = new Numbering();
  readonly #abilities = new Numbering();
  #news: News = {};

  card(definition: CardDefinition): number {
    return this.#cards.of(definition, () => {
      this.#news.cards ??= [];
      this.#news.cards.push(definition);
    });
  }

  view(view: View): CompactView {
    const objects: CompactView['objects'] = {};
    for (const object of Object.values(view.objects)) objects[object.id] = statusOf(object, this.#face(object));
    return { ...view, objects };
  }

  /** The cards and faces that have been given a number since the last call. */
  takeNews(): News {
    const news = this.#news;
    this.#news = {};
    return news;
  }

  #face(object: ObjectView): number {
    const card = object.definition && this.card(object.definition);
    const abilities = `${this.#abilities.of(object.abilities)}|${object.activated.map((each) => this.#abilities.of(each))}`;
    const types = `${object.supertypes}|${object.types}|${object.subtypes}|${object.everyCreatureType}`;
    const printed = `${object.printedPower}|${object.printedToughness}|${object.printedLoyalty}`;
    const rest = `${object.kind}|${object.cost}|${object.manaValue}|${object.colors}|${object.keywords}|${object.name}`;
    return this.#faces.ofKey(`${card}|${abilities}|${types}|${printed}|${rest}`, () => {
      this.#news.faces ??= [];
      this.#news.faces.push(faceOf(object, card));
    });
  }
}
