// What sort of thing a filter stands for, in the words that can later point at it.
import type { Filter, Subject } from '../language/axes.ts';
import { familyOf } from '../language/subtypes.ts';
import { listOf } from '../language/vocabulary.ts';
import type { Description, Referent } from './kit/context.ts';

export interface Sketch extends Pick<Description, 'kind' | 'zone' | 'owner'> {
  /** What else it can be called: "that Equipment", "that creature or planeswalker". */
  readonly nouns?: readonly string[];
}

/** A referent, with all that the discourse knows of it. */
export interface Known extends Referent, Sketch {
  /** It has died, or has been sacrificed or the like, and is read as it last was. */
  readonly gone?: boolean;
  /** An effect has moved it from the battlefield. */
  readonly wasPermanent?: boolean;
  /** The source of an effect's damage. */
  readonly dealer?: Subject;
  /** An effect that makes "the chosen type" a card type. */
  readonly choseCardType?: boolean;
  /** Players other than you acted in this effect. */
  readonly byOthers?: boolean;
  /** The kind of counter that an effect removed. */
  readonly counter?: string;
  /** Its words can be read, but they are never printed. */
  readonly implied?: boolean;
}

export const PLAYER: Sketch = { kind: 'player', zone: 'battlefield' };
export const PERMANENT: Sketch = { kind: 'permanent', zone: 'battlefield' };
export const PERMANENT_OR_PLAYER = 'permanent or player';

export function kindOf({ type, subtype, token, ability }: Filter): string {
  if (ability !== undefined) return 'ability';
  const types = listOf(type).filter((word) => word !== 'any' && word !== 'permanent');
  const [family] = listOf(subtype).map(familyOf);
  if (types.includes('creature')) return 'creature';
  return types.at(-1) ?? family ?? (token ? 'token' : 'permanent');
}

/** The kinds that its members can be of. */
export function kindsOf(filter: Filter): readonly string[] {
  const kind = kindOf(filter);
  if (kind === 'token') return ['permanent'];
  return kind === 'permanent' && filter.any_of ? [...new Set(filter.any_of.flatMap(kindsOf))] : [kind];
}

export function nounsOf(filter: Filter): readonly string[] {
  const types = listOf(filter.type).filter((word) => word !== 'any');
  return [...types, ...listOf(filter.subtype), kindsOf(filter).join(' or '), ...(filter.token ? ['token'] : [])];
}
