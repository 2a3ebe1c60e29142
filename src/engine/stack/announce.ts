// CR 601.2b-h, which casting a spell and activating an ability share (CR 602.2b).

import type { Cost, CostAction, Effect, Instructions } from '../../language/ability.ts';
import { keywordBehind } from '../../language/keywords.ts';
import { makeMana } from '../../language/mana.ts';
import { hasWord } from '../../language/nodes.ts';
import { type Asking, chooseOptions, chooseX, Refusal } from '../decision/ask.ts';
import type { Picks } from '../decision/linked.ts';
import { continuing } from '../effects/instructions.ts';
import { commit } from '../events/commit.ts';
import { propose } from '../events/propose.ts';
import { affordableX } from '../mana/payment.ts';
import { supplyOf } from '../mana/sources.ts';
import { exists } from '../query/objects.ts';
import { hasRule } from '../query/rules.ts';
import type { Draft } from '../state/characteristics.ts';
import { type GameEvent, newEvent } from '../state/event.ts';
import type { FrameOf } from '../state/frame.ts';
import { NONE, type ObjectId } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import { editPlayer } from '../state/mutation.ts';
import type { GameObject, TargetGroup } from '../state/object.ts';
import { copyScope, NOTHING, type Scope } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { type Bill, billProblem, chooseAid, choosePayment, costInstructions, withMostColors } from './cost.ts';
import { canAnnounce, chooseModes } from './modes.ts';
import type { Proviso } from './targets.ts';
import { canChooseTargets, chooseTargets, type Modes, targetEvents } from './targets.ts';

/** One way to cast a spell or activate an ability. */
export interface Proposal {
  /** What sets it apart from the usual way: a face, a keyword, "free". */
  readonly words: readonly string[];
  /** Before X and any effect that changes costs. */
  readonly price: Pick<Bill, 'mana' | 'actions'>;
  readonly instructions: Instructions;
  /** The card as the spell that it would be (CR 601.2a). */
  readonly spell: GameObject | null;
  /** Its cost depends on its targets. */
  readonly readsTargets: boolean;
  readonly billFor: (x: number, targets: readonly TargetGroup[]) => Bill;
}

export interface Announcement {
  readonly modes: Modes;
  readonly targets: readonly TargetGroup[];
  readonly bill: Bill;
  readonly picks: Picks;
}

/** Until it is cast, a spell is still a card where it was. All that is asked about it is asked as though it had moved. */
function asProposed<T>(world: World, { spell }: Proposal, ask: () => T): T {
  if (spell === null) return ask();
  supplyOf(world, spell.controller);
  return world.supposing(spell, ask);
}

/** A prohibition can turn on the value of X (CR 601.3a). */
function isForbidden(world: World, { spell }: Bill): boolean {
  return spell !== null && hasRule(world, spell, 'cant_be_cast');
}

function provisoOf(world: World, { readsTargets, billFor }: Proposal, x: number): Proviso {
  return readsTargets ? (targets) => billProblem(world, billFor(x, targets)) === null : null;
}

function isOpen(world: World, proposal: Proposal, { scope }: Bill): boolean {
  return canAnnounce(
    world,
    proposal.instructions,
    scope,
    proposal.spell?.id ?? NONE,
    provisoOf(world, proposal, scope.x),
  );
}

const readsX = memoised((action: CostAction): boolean => hasWord(action, 'x'));

function hasX({ price }: Proposal): boolean {
  return price.mana.x > 0 || price.actions.some(readsX);
}

/** More than any printed card takes off a cost for its target. */
const MOST_DISCOUNT = 10;

/** Of any printed card that a cost could pick by X. */
const GREATEST_MANA_VALUE = 16;

/** A smaller X can be unpayable where a larger is not: "exile a card with mana value X", or a discount for a target. */
function payableBills(world: World, proposal: Proposal): Bill[] {
  const billFor = (x: number): Bill => proposal.billFor(x, NOTHING);
  if (!hasX(proposal)) return [billFor(0)];
  const { price, readsTargets } = proposal;
  const canPay = (bill: Bill): boolean =>
    billProblem(world, bill) === null || (readsTargets && isOpen(world, proposal, bill));
  const isInReach = (x: number): boolean => {
    const bill = billFor(x);
    if (price.mana.x === 0) return x <= GREATEST_MANA_VALUE || canPay(bill);
    if (readsTargets) return x <= supplyOf(world, bill.scope.controller).most + MOST_DISCOUNT;
    return canPay({ ...bill, actions: NOTHING });
  };
  const isSettled = price.actions.length === 0 && !readsTargets;
  return affordableX(isInReach)
    .map(billFor)
    .filter((bill) => (isSettled || canPay(bill)) && !isForbidden(world, bill));
}

function problemAsProposed(world: World, proposal: Proposal): string | null {
  const cheapest = proposal.billFor(0, NOTHING);
  const unpayable = billProblem(world, cheapest);
  const isSettled = unpayable !== null && !proposal.readsTargets;
  if (isSettled && !cheapest.actions.some(readsX)) return unpayable;
  const isAllowed = !isForbidden(world, cheapest);
  if (isAllowed && !isSettled && isOpen(world, proposal, cheapest)) return null;
  if (hasX(proposal) && payableBills(world, proposal).some((bill) => isOpen(world, proposal, bill))) return null;
  if (!isAllowed) return 'An effect says that it cannot be cast.';
  return (
    unpayable ?? (proposal.readsTargets ? 'It has no legal target for which you can pay.' : 'It has no legal target.')
  );
}

export function proposalProblem(world: World, proposal: Proposal): string | null {
  return asProposed(world, proposal, () => problemAsProposed(world, proposal));
}

/** Null if any of them can be carried through; otherwise what is wrong with the first. */
export function firstProblem(world: World, proposals: readonly Proposal[], ifNone: string): string | null {
  let first: string | undefined;
  for (const proposal of proposals) {
    const problem = proposalProblem(world, proposal);
    if (problem === null) return null;
    first ??= problem;
  }
  return first ?? ifNone;
}

export const USUAL_WAY = 'mana cost';

/** Two that read the same are told apart by a number. */
export function methodValues(proposals: readonly Proposal[]): string[] {
  const names = proposals.map(({ words }) => words.join(', ') || USUAL_WAY);
  return names.map((name, index) => {
    const namesakes = names.slice(0, index).filter((other) => other === name).length;
    return namesakes === 0 ? name : `${name} (${namesakes + 1})`;
  });
}

export function costOfProposal({ price: { mana, actions } }: Proposal): Cost {
  return { mana: makeMana(mana), ...(actions.length > 0 && { actions }) };
}

/** Asks which of the ways that can be carried through. */
export function chooseProposal<P extends Proposal>(who: Asking, proposals: readonly P[]): P | undefined {
  const open = proposals.filter((proposal) => proposalProblem(who.world, proposal) === null);
  if (open.length <= 1) return open[0];
  const values = methodValues(open);
  const options = open.map((proposal, index) => ({
    value: values[index] ?? '',
    cost: costOfProposal(proposal),
    words: proposal.words,
    ...(proposal.spell && { face: proposal.spell.base.name, paid: proposal.spell.paid }),
  }));
  const [chosen] = chooseOptions(who, 'method', options, 1, 1);
  return chosen && open[options.indexOf(chosen)];
}

function announceAsProposed(who: Asking, proposal: Proposal): Announcement {
  const { world } = who;
  const { instructions, billFor } = proposal;
  const itself = proposal.spell?.id ?? NONE;
  const allows = ({ scope }: Bill, mode: readonly Effect[]): boolean =>
    canChooseTargets(world, mode, scope, itself, provisoOf(world, proposal, scope.x));
  const bills = payableBills(world, proposal);
  const first = bills[0] ?? billFor(0, NOTHING);
  const modes = chooseModes(who, instructions, first.scope, (mode) => bills.some((bill) => allows(bill, mode)));
  const values = hasX(proposal)
    ? bills.filter((bill) => modes.every((mode) => allows(bill, mode))).map(({ scope }) => scope.x)
    : null;
  if (values?.length === 0) throw new Refusal('No value of X allows those modes together.');
  const estimate = values === null ? first : billFor(chooseX(who, values), NOTHING);
  const { x } = estimate.scope;
  const targets = chooseTargets(who, modes, estimate.scope, itself, provisoOf(world, proposal, x));
  const total = proposal.readsTargets ? billFor(x, targets) : estimate;
  const picks = choosePayment(world, total, who.cancellable);
  return { modes, targets, bill: withMostColors(world, chooseAid(who, total, picks), picks), picks };
}

/** Asks for every choice, and offers only those that can be carried through. The proposal must have no problem. */
export function announce(who: Asking, proposal: Proposal): Announcement {
  return asProposed(who.world, proposal, () => announceAsProposed(who, proposal));
}

export function scopeOnStack(scope: Scope, source: ObjectId, entry: ObjectId): Draft<Scope> {
  const own = copyScope(scope);
  own.source = source;
  own.entry = entry;
  return own;
}

/** Once the object is on the stack: the rest of its cost is paid, and then it has been cast or activated. */
export function finishPaying(
  world: World,
  object: ObjectId,
  { bill, picks }: Announcement,
  scope: Scope,
  payment: readonly GameEvent[],
): void {
  const { state } = world;
  state.passes = 0;
  state.frames.push({ kind: 'paid', object });
  if (bill.actions.length > 0) state.frames.push(continuing(costInstructions(bill, picks, null), scope, object));
  propose(world, payment);
}

/** CR 601.2i and 602.2b */
export function runPaid(world: World, frame: FrameOf<'paid'>): void {
  const { state } = world;
  const { id, piece, entry, controller } = objectOf(state, frame.object);
  if (entry === null || !exists(world, controller)) return;
  const isSpell = piece.kind !== 'ability';
  if (isSpell) {
    editPlayer(world, controller).spellsCast++;
    state.spellsCast++;
  }
  const declared = isSpell
    ? newEvent('cast', id, controller, NONE)
    : newEvent('activate', entry.scope.source, controller, id);
  // CR 702.29c
  const isCycling = entry.ability !== null && keywordBehind(entry.ability) === 'cycling';
  const cycled = isCycling
    ? [newEvent('cycle', objectOf(state, entry.scope.source).departure?.successor ?? NONE, controller, NONE)]
    : NOTHING;
  commit(world, [declared, ...cycled, ...targetEvents(entry.targets, controller, id)]);
}
