import type { ObjectId } from '../state/ids.ts';
import type { ObjectView, View } from './view-types.ts';

/** The card, spell or ability that asks a question, unless the rules do. */
export function askerIn({ objects }: View, { source }: { readonly source: ObjectId | null }): ObjectView | undefined {
  return source === null ? undefined : objects[source];
}
