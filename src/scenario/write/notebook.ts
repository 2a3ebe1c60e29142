// What a file has referred to so far: the objects that need a label, and the cards that it must carry.

import type { Catalog } from '../../catalog/lookup.ts';
import { slugOf } from '../../catalog/names.ts';
import type { PlacedObject, Reference, Situation } from '../../engine/index.ts';
import type { CardDefinition } from '../../language/card.ts';
import { nodesIn } from '../../language/nodes.ts';
import { letterOf } from '../schema/words.ts';
import { shownFace, UNKNOWN } from '../underway/faces.ts';
import { eventsAskedBy, meaningsIn, textsIn } from './wording.ts';
import { isSame } from './yaml.ts';

/** These mean something else as a key of `expect`, or as a value in it. */
const RESERVED = ['stack', 'question', 'turn', 'winner', 'none'];
const LONGEST_STEM = 40;

export class Notebook {
  readonly objects: readonly PlacedObject[];
  /** By index, in the order first referred to. */
  readonly labels = new Map<number, string>();
  /** The cards that the file names and that the reader's catalog would lack. */
  readonly carried = new Set<CardDefinition>();
  /** Every word that the cards, abilities and effects of the position use. */
  readonly words: ReadonlySet<string>;
  /** The kinds of event that they look back at. */
  readonly events: ReadonlySet<unknown>;
  readonly #catalog: Catalog;
  readonly #cards: ReadonlyMap<string, CardDefinition>;
  readonly #taken = new Set(RESERVED);

  constructor({ objects, effects }: Situation, catalog: Catalog) {
    this.objects = objects;
    const faces = new Set(objects.flatMap(({ what, as, chosen }) => ['card' in what ? what.card : what, as, chosen]));
    const printed = [effects, [...faces]];
    const wording = [printed, meaningsIn(printed)];
    const records = nodesIn(wording);
    this.words = new Set([...textsIn(wording), ...records.flatMap(Object.keys)]);
    this.events = new Set(records.flatMap(eventsAskedBy));
    this.#catalog = catalog;
    this.#cards = new Map(objects.flatMap(({ what }) => ('card' in what ? [[slugOf(what.card.name), what.card]] : [])));
  }

  placed(reference: Reference | undefined): PlacedObject | undefined {
    return reference !== undefined && 'index' in reference ? this.objects[reference.index] : undefined;
  }

  /** Undefined for an unseen card of a hand or a library: its label would tell where it is, even after a shuffle. */
  refer(reference: Reference | undefined): string | undefined {
    if (reference === undefined) return undefined;
    if ('seat' in reference) return letterOf(reference.seat);
    const object = this.placed(reference);
    if (object === undefined || ('unknown' in object.what && ['hand', 'library'].includes(object.zone)))
      return undefined;
    const label = this.labels.get(reference.index) ?? this.#newLabel(object);
    this.labels.set(reference.index, label);
    return label;
  }

  referToEach(references: readonly Reference[] = []): string[] {
    return references.flatMap((reference) => this.refer(reference) ?? []);
  }

  cardCalled(name: string): CardDefinition | undefined {
    return this.#cards.get(slugOf(name)) ?? this.#catalog.find(name);
  }

  /** Those of the position first. */
  cards(): CardDefinition[] {
    return [...this.#cards.values(), ...this.#catalog.all().filter(({ name }) => !this.#cards.has(slugOf(name)))];
  }

  nameCard({ name, ...rest }: CardDefinition): string {
    const card = this.cardCalled(name) ?? { name, ...rest };
    const bundled = this.#catalog.find(name);
    if (card !== bundled && !isSame(card, bundled)) this.carried.add(card);
    return name === UNKNOWN ? name.toUpperCase() : name;
  }

  #newLabel(object: PlacedObject): string {
    const [name = ''] = shownFace(object).name.split(',');
    const word = slugOf(name).slice(0, LONGEST_STEM);
    const stem = 'ability' in object.what ? 'ability' : /^[a-z][a-z\d-]*$/.test(word) ? word : 'card';
    const base = object.departed ? `former-${stem}` : stem;
    let label = base;
    for (let number = 2; this.#taken.has(label); number++) label = `${base}-${number}`;
    this.#taken.add(label);
    return label;
  }
}
