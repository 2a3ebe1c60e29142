import type { Effect } from './ability.ts';
import { type Amount, DEFAULT_TARGET_NAME, type TargetSubject } from './axes.ts';
import { hasFields, type Node } from './nodes.ts';

export interface TargetDeclaration {
  readonly name: string;
  readonly subject: TargetSubject;
  /** What the effect divides among these targets (CR 601.2d). */
  readonly divides: Amount | null;
  /** Where it stands, from the list of effects down. */
  readonly path: readonly (string | number)[];
}

// The order in which a sentence mentions its parts, whatever order the file lists them in. Other fields follow.
const READING_ORDER: readonly string[] = [
  'condition',
  'x',
  'who',
  'source',
  'subject',
  'of',
  'with',
  'to',
  'amount',
  'effects',
];

// These hold abilities of their own, whose targets are chosen when those go on the stack.
const SEPARATE_FIELDS: ReadonlySet<string> = new Set([
  'when_done',
  'gain',
  'abilities',
  'token',
  'face_down',
  'spent_on',
]);
const SEPARATE_VERBS: ReadonlySet<unknown> = new Set(['delay', 'reflexive']);

function isTarget(node: object): node is TargetSubject {
  return 'target' in node;
}

function isDividing(node: object): node is { readonly amount: Amount } {
  return 'divided' in node && 'amount' in node && typeof node.amount !== 'string';
}

function rank(field: string, node: Node): number {
  // "Target opponent gains control of target permanent."
  if (field === 'change' && hasFields(node.change) && hasFields(node.change.controller)) return -1;
  const index = READING_ORDER.indexOf(field);
  return index < 0 ? READING_ORDER.length : index;
}

function collect(node: Node, divides: Amount | null, path: (string | number)[], found: TargetDeclaration[]): void {
  if (isTarget(node)) found.push({ name: node.as ?? DEFAULT_TARGET_NAME, subject: node, divides, path });
  const fields = Array.isArray(node)
    ? Object.keys(node)
    : Object.keys(node).sort((a, b) => rank(a, node) - rank(b, node));
  for (const field of fields) {
    const child = node[field];
    if (!hasFields(child) || SEPARATE_FIELDS.has(field)) continue;
    if (field === 'effects' && SEPARATE_VERBS.has(node.do)) continue;
    const shared = field === 'subject' && isDividing(node) ? node.amount : null;
    collect(child, shared, [...path, Array.isArray(node) ? Number(field) : field], found);
  }
}

/** The target groups that one ability or mode declares, in printed order. */
export function targetsOf(effects: readonly Effect[]): TargetDeclaration[] {
  const found: TargetDeclaration[] = [];
  if (hasFields(effects)) collect(effects, null, [], found);
  return found;
}
