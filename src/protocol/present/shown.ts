import type { ObjectId, ObjectView } from '../../engine/index.ts';
import type { WireObject } from '../wire/view.ts';
import { dependsOnView, type Portraits } from './view.ts';

export interface Changes {
  /** New, or not as they were. */
  readonly changed: WireObject[];
  readonly kept: ObjectId[];
  readonly removed: ObjectId[];
}

interface Sighting {
  readonly object: ObjectView;
  readonly isCustom: boolean;
  /** Only where the object alone does not say whether this has changed. */
  readonly portrait: WireObject | null;
}

function isFields(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

/** For plain JSON. It goes by content, so that what is left out tells a viewer nothing that the view does not. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one))
    return Array.isArray(other) && one.length === other.length && one.every((each, at) => isSame(each, other[at]));
  if (!isFields(one) || !isFields(other) || Array.isArray(other)) return false;
  const [fields, otherFields] = [Object.keys(one), Object.keys(other)];
  const [values, otherValues] = [Object.values(one), Object.values(other)];
  return (
    fields.length === otherFields.length &&
    fields.every((field, at) => field === otherFields[at] && isSame(values[at], otherValues[at]))
  );
}

/** The objects that one viewer has been shown. Few change in a move, and only those are presented again. */
export class Shown {
  readonly #sightings = new Map<ObjectId, Sighting>();

  /** If it throws, nothing counts as shown. */
  update(portraits: Portraits): Changes {
    const { objects } = portraits.view;
    const news: Sighting[] = [];
    const kept: ObjectId[] = [];
    for (const object of Object.values(objects)) {
      const before = this.#sightings.get(object.id);
      const isCustom = portraits.isCustom(object);
      const portrait = dependsOnView(object) ? portraits.of(object) : null;
      const isKept =
        before?.isCustom === isCustom && isSame(before.object, object) && isSame(before.portrait, portrait);
      if (isKept) kept.push(object.id);
      else news.push({ object, isCustom, portrait });
    }
    const changed = news.map(({ object }) => portraits.of(object));
    const removed = [...this.#sightings.keys()].filter((id) => objects[id] === undefined);
    for (const id of removed) this.#sightings.delete(id);
    for (const sighting of news) this.#sightings.set(sighting.object.id, sighting);
    return { changed, kept, removed };
  }

  clear(): void {
    this.#sightings.clear();
  }
}
