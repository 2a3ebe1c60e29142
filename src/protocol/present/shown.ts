import type { ObjectId, ObjectView } from '../../engine/index.ts';
import { hasFields } from '../../language/nodes.ts';
import type { WireObject } from '../wire/view.ts';
import { dependsOnView, type Portraits } from './view.ts';

export interface Changes {
  /** New, or not as they were. */
  readonly changed: WireObject[];
  readonly kept: ObjectId[];
  readonly removed: ObjectId[];
}

/** All that an object's portrait is made from. Every `ObjectView` has the same fields, in the same order. */
function traitsOf(object: ObjectView, portraits: Portraits): unknown[] {
  return [Object.values(object), portraits.isCustom(object), dependsOnView(object) && portraits.of(object)];
}

function isSameList(one: readonly unknown[], other: readonly unknown[]): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at] && !isSame(one[at], other[at])) return false;
  return true;
}

/** For plain JSON. It goes by content, so that what is left out tells a viewer nothing that the view does not. */
function isSame(one: unknown, other: unknown): boolean {
  if (!hasFields(one) || !hasFields(other)) return one === other;
  if (Array.isArray(one)) return Array.isArray(other) && isSameList(one, other);
  return !Array.isArray(other) && isSameList(Object.entries(one), Object.entries(other));
}

/** The objects that one viewer has been shown. Few change in a move, and only those are presented again. */
export class Shown {
  readonly #traits = new Map<ObjectId, readonly unknown[]>();

  /** If it throws, nothing counts as shown. */
  update(portraits: Portraits): Changes {
    const { objects } = portraits.view;
    const news: [ObjectView, unknown[]][] = [];
    const kept: ObjectId[] = [];
    for (const object of Object.values(objects)) {
      const traits = traitsOf(object, portraits);
      if (isSameList(traits, this.#traits.get(object.id) ?? [])) kept.push(object.id);
      else news.push([object, traits]);
    }
    const changed = news.map(([object]) => portraits.of(object));
    const removed = [...this.#traits.keys()].filter((id) => objects[id] === undefined);
    for (const id of removed) this.#traits.delete(id);
    for (const [{ id }, traits] of news) this.#traits.set(id, traits);
    return { changed, kept, removed };
  }

  clear(): void {
    this.#traits.clear();
  }
}
