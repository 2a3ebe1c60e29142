// Holds what went on the stack, and what was paid for it, against what the step said.
import type { Entity, ObjectView, StackView } from '../../engine/index.ts';
import type { Ability, Cost, CostAction } from '../../language/ability.ts';
import { meaningsOf } from '../../language/keywords.ts';
import { targetsOf } from '../../language/targets.ts';
import { illegal } from '../failure.ts';
import { questionOf } from '../questions.ts';
import { inBrief, namesExactly, namesOf, pickEach, type Sight } from '../references.ts';
import type { Pairs } from '../schema/forms.ts';
import type { Choices } from '../schema/step.ts';
import { entityOf, type Table } from '../table.ts';

/** A fork on which no question stands between the announcement and its end. */
export function playedOut(table: Table): Table {
  const fork = table.fork();
  while (questionOf(fork) !== null) fork.answerByDefault();
  return fork;
}

export function firstNewEntry(before: Sight, { view }: Sight): ObjectView | undefined {
  return view.stack.filter((id) => !before.view.stack.includes(id)).map((id) => view.objects[id])[0];
}

export function verifyTargets(before: Sight, references: readonly string[], groups: StackView['targets']): void {
  let start = 0;
  const agrees = groups.every((group) => {
    start += group.length;
    return namesExactly(before, references.slice(start - group.length, start), group);
  });
  if (agrees && start === references.length) return;
  const legal = start === 0 ? 'It would have none' : `It could have ${inBrief(namesOf(before, groups.flat()))}`;
  throw illegal(`It cannot have the targets ${inBrief(references)}. ${legal}.`);
}

function isSpellAbility(ability: Ability): boolean {
  return typeof ability === 'object' && ability.kind === 'spell';
}

function verifyModes(abilities: readonly Ability[], wanted: readonly number[], chosen: StackView['modes']): void {
  const printed = abilities.flatMap((each) => (typeof each === 'object' && 'modes' in each ? (each.modes ?? []) : []));
  const numbers = chosen.map((mode) => printed.indexOf(mode) + 1).filter((number) => number > 0);
  if (numbers.length === wanted.length && numbers.every((number) => wanted.includes(number))) return;
  throw illegal(printed.length === 0 ? 'It has no modes.' : `Its modes can only be ${inBrief(numbers.map(String))}.`);
}

/** It leaves no entry to read, so only a choice that it never had can be told from a right one. */
function verifyManaAbility([ability]: readonly Ability[], x = 0, modes: readonly number[] = []): void {
  if (typeof ability !== 'object' || ability.kind !== 'activated') return;
  if (x !== 0 && !ability.cost.mana?.includes('{X}')) throw illegal('It has no X.');
  if (modes.length > 0 && ability.modes === undefined) throw illegal('It has no modes.');
}

function verifyDivision(before: Sight, shares: Pairs<number>, entry: StackView | null): void {
  const amounts = (entry?.modes ?? []).flatMap(targetsOf).flatMap(({ divides }) => divides ?? []);
  const [amount] = amounts;
  if (entry === null || amount === undefined) throw illegal('It divides nothing.');
  const references = shares.map(([reference]) => reference);
  if (pickEach(before, references, entry.targets.flat()) === null) throw illegal('Only its targets can get a share.');
  if (shares.some(([, share]) => share < 1)) throw illegal('Each target must get at least 1.');
  const isX = typeof amount === 'object' && 'of' in amount && amount.of === 'x';
  const total = typeof amount === 'number' ? amount : isX ? entry.x * (amount.times ?? 1) : null;
  if (total !== null && shares.reduce((sum, [, share]) => sum + share, 0) !== total)
    throw illegal(`The shares must add up to ${total}.`);
}

function isPicked(action: CostAction): boolean {
  if (!('subject' in action) || typeof action.subject === 'string') return false;
  return 'choose' in action.subject && action.subject.by !== 'random';
}

function costsOfSpell(abilities: readonly Ability[]): Cost[] {
  return abilities.flatMap(meaningsOf).flatMap((each) => {
    if (each.kind === 'additional_cost') return [each.cost, ...(each.or ?? [])];
    return each.kind === 'alternative_cost' ? (each.cost ?? []) : [];
  });
}

function costsOfAbility([ability]: readonly Ability[]): Cost[] {
  return typeof ability === 'object' && ability.kind === 'activated' ? [ability.cost] : [];
}

/** What was tapped or exiled in place of mana. Nothing else that pays has no cause. */
function helpersOf({ notes }: Table): Entity[] {
  return notes.log
    .filter(
      ({ kind, manner, source, to }) => manner === 'cost' && source === null && (kind === 'tap' || to === 'exile'),
    )
    .map(({ subject }) => entityOf(subject));
}

/** The objects that were picked to pay, as the log tells it. */
function paidWith(after: Table, costs: readonly Cost[], source: Entity, cause: Entity): Entity[] {
  const actions = costs.flatMap((cost) => cost.actions ?? []);
  const isOwnPart = (kind: string): boolean =>
    (kind === 'tap' && costs.some(({ tap }) => tap)) ||
    actions.some((action) => action.do === kind && 'subject' in action && action.subject === 'this');
  return after.notes.log
    .filter((event) => entityOf(event.source) === cause)
    .filter(({ kind }) => actions.some((action) => action.do === kind && isPicked(action)))
    .filter(({ kind, subject }) => entityOf(subject) !== source || !isOwnPart(kind))
    .map(({ subject }) => entityOf(subject));
}

/** `abilities` are the one that was activated, or those of the card that was cast. */
export function verifyChoices(
  before: Sight,
  table: Table,
  source: Entity,
  abilities: readonly Ability[],
  { targets, x, modes, pay, divide }: Choices,
): void {
  const after = playedOut(table);
  const first = firstNewEntry(before, after);
  const ability = first?.stack?.ability;
  // A mana ability puts nothing on the stack but what it triggers.
  const own = typeof ability === 'object' && ability?.kind === 'triggered' ? undefined : first;
  const entry = own?.stack ?? null;
  const isSpell = own !== undefined && own.kind !== 'ability';
  if (entry === null) verifyManaAbility(abilities, x, modes);
  if (modes !== undefined && entry !== null)
    verifyModes(isSpell ? own.abilities.filter(isSpellAbility) : abilities, modes, entry.modes);
  if (x !== undefined && entry !== null && x !== entry.x) throw illegal(`X cannot be ${x}: it can only be ${entry.x}.`);
  if (targets !== undefined) verifyTargets(before, targets, entry?.targets ?? []);
  if (divide !== undefined) verifyDivision(before, divide, entry);
  if (pay === undefined) return;
  const costs = isSpell ? costsOfSpell([...abilities, ...own.abilities]) : costsOfAbility(abilities);
  const paid = [...paidWith(after, costs, source, own?.id ?? source), ...helpersOf(after)];
  if (namesExactly(before, pay, paid)) return;
  const legal = paid.length === 0 ? 'No object is picked for it' : `It could be ${inBrief(namesOf(before, paid))}`;
  throw illegal(`Its cost cannot be paid with ${inBrief(pay)}. ${legal}.`);
}
