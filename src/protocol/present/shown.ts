import type { ObjectId, ObjectView } from '../../engine/index.ts';
import { isSameData } from '../../language/nodes.ts';
import type { WireObject } from '../wire/view.ts';
import { dependsOnView, type Portraits } from './view.ts';

export interface Changes {
  /** New, or not as they were. */
  readonly changed: WireObject[];
  readonly kept: ObjectId[];
  readonly removed: ObjectId[];
}

/** All that an object's portrait is made from: as a rule, the object alone. */
function traitsOf(object: ObjectView, portraits: Portraits): unknown {
  if (dependsOnView(object)) return portraits.of(object);
  return portraits.isCustom(object) ? [object] : object;
}

/** The objects that one viewer has been shown. Few change in a move, and only those are presented again. */
export class Shown {
  readonly #traits = new Map<ObjectId, unknown>();

  /** If it throws, nothing counts as shown. */
  update(portraits: Portraits): Changes {
    const known = this.#traits;
    const news: [ObjectId, unknown][] = [];
    const changes: Changes = { changed: [], kept: [], removed: [] };
    for (const object of portraits.objects) {
      const traits = traitsOf(object, portraits);
      const before = known.get(object.id);
      if (traits !== before) news.push([object.id, traits]);
      // By content, so that what is left out tells a viewer nothing that the view does not.
      if (isSameData(traits, before)) changes.kept.push(object.id);
      else changes.changed.push(portraits.of(object));
    }
    for (const [id, traits] of news) known.set(id, traits);
    if (known.size > portraits.objects.length)
      for (const id of known.keys()) if (portraits.view.objects[id] === undefined) changes.removed.push(id);
    for (const id of changes.removed) known.delete(id);
    return changes;
  }

  clear(): void {
    this.#traits.clear();
  }
}
