// One spelling for each meaning, so that the grammar needs one rule for it and the reader has one answer.
import { DEFAULT_TARGET_NAME } from '../language/axes.ts';
import { isRecord, REFERRING_FIELDS, refersTo } from '../language/nodes.ts';
import { isTypedByAlternatives } from './grammar/nouns/filter.ts';
import { type Fields, rewrite, sameValue, without } from './kit/data.ts';

const ONE_OR_MORE: readonly string[] = [
  'type',
  'subtype',
  'not',
  'when',
  'mana',
  'target',
  'class',
  'choose',
  'what',
  'step',
];
const NOTHING_WHEN_EMPTY: readonly string[] =
  `supertypes types subtypes colors abilities add remove lose gain rules base
  enters actions power toughness mana_value`.split(/\s+/);
const FILTER_PARTS: readonly string[] = ['not', 'any_of', 'matches'];

function isEmpty(value: unknown): boolean {
  return typeof value === 'object' && value !== null && Object.keys(value).length === 0;
}

/** The fields of this node that only repeat a default. */
function defaultsOf(node: Fields, field: string): Fields {
  const verb = node.do;
  return {
    times: 1,
    at_least: 0,
    ...('rule' in node ? {} : { count: 1 }),
    ...('modes' in node && { choose: 1 }),
    ...('target' in node && { as: DEFAULT_TARGET_NAME }),
    ...(field === 'change' && (node.power || node.toughness) ? { power: 0, toughness: 0 } : {}),
    ...(verb === 'damage' && { source: 'this' }),
    ...((verb === 'create' || verb === 'add_mana') && { amount: 1 }),
    ...((FILTER_PARTS.includes(field) || isTypedByAlternatives(node)) &&
      Object.keys(node).length > 1 && { type: 'any' }),
  };
}

function plainField(key: string, value: unknown): unknown {
  if (ONE_OR_MORE.includes(key) && Array.isArray(value) && value.length === 1) return value[0];
  if (isEmpty(value) && NOTHING_WHEN_EMPTY.includes(key)) return undefined;
  return key === 'player' && sameValue(value, { class: 'opponent' }) ? 'opponent' : value;
}

/** `who: you` is the default, except in the first effect of another player's `may`. */
function withoutYou(effect: unknown): unknown {
  return isRecord(effect) && 'do' in effect && effect.who === 'you' ? without(effect, 'who') : effect;
}

/** What the grammar says aloud, though a definition may leave it out. */
function impliedBy(node: Fields, field: string): Fields {
  return field === 'only_for' && node.among === undefined ? { zone: node.zone ?? 'stack' } : {};
}

function plainNode(node: Fields, field: string): Fields {
  const defaults = defaultsOf(node, field);
  const keepsFirstActor = node.do === 'may' && node.who !== undefined && node.who !== 'you';
  const entries = Object.entries(node).flatMap(([key, value]) => {
    const keeps = (index: number): boolean => keepsFirstActor && key === 'effects' && index === 0;
    const plainItem = (item: unknown, index: number): unknown =>
      Array.isArray(item) ? item.map(withoutYou) : keeps(index) ? item : withoutYou(item);
    const plain = plainField(key, Array.isArray(value) ? value.map(plainItem) : value);
    return plain === undefined || plain === defaults[key] ? [] : [[key, plain]];
  });
  return { ...Object.fromEntries(entries), ...impliedBy(node, field) };
}

/** Drops what only repeats a default, and unwraps lists of one. */
export function plainSpelling<T extends object>(value: T): T {
  return rewrite(value, plainNode);
}

/** The reader names every target and effect by its position. This keeps the names that are needed, and numbers them. */
export function tidyNames<T extends object>(value: T): T {
  const names = new Map<unknown, string>();
  const pruned = rewrite(value, (node) => {
    const isNeeded = 'target' in node || node.do === 'search' || refersTo(value, node.as);
    if (typeof node.as !== 'string' || !isNeeded) return without(node, 'as');
    const stem = 'target' in node ? DEFAULT_TARGET_NAME : 'result';
    const earlier = [...names.values()].filter((name) => name.startsWith(stem)).length;
    names.set(node.as, earlier === 0 ? stem : `${stem}${earlier + 1}`);
    return node;
  });
  const renamed = (key: string, item: unknown): unknown =>
    key === 'as' || REFERRING_FIELDS.includes(key) ? (names.get(item) ?? item) : item;
  return rewrite(pruned, (node) =>
    Object.fromEntries(Object.entries(node).map(([key, item]) => [key, renamed(key, item)])),
  );
}
