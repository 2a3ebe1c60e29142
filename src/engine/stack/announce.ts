// CR 601.2b-h, which casting a spell and activating an ability share (CR 602.2b).
import type { Effect, Instructions } from '../../language/ability.ts';
import { type Asking, chooseX, Refusal } from '../decision/ask.ts';
import type { Picks } from '../decision/linked.ts';
import { continuing } from '../effects/instructions.ts';
import { commit } from '../events/commit.ts';
import { propose } from '../events/propose.ts';
import { affordableX } from '../mana/payment.ts';
import { exists } from '../query/objects.ts';
import { hasRule } from '../query/rules.ts';
import type { Draft } from '../state/characteristics.ts';
import { type GameEvent, newEvent } from '../state/event.ts';
import type { FrameOf } from '../state/frame.ts';
import { NONE, type ObjectId } from '../state/ids.ts';
import { editPlayer } from '../state/mutation.ts';
import type { TargetGroup } from '../state/object.ts';
import { copyScope, type Scope } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { type Bill, billProblem, choosePayment, costInstructions } from './cost.ts';
import { canAnnounce, chooseModes } from './modes.ts';
import { canChooseTargets, chooseTargets, type Modes, targetEvents } from './targets.ts';

/** A spell or an activated ability that a player could propose. */
export interface Proposal {
  readonly instructions: Instructions;
  readonly hasX: boolean;
  readonly billFor: (x: number) => Bill;
}

export interface Announcement {
  readonly modes: Modes;
  readonly targets: readonly TargetGroup[];
  readonly bill: Bill;
  readonly picks: Picks;
}

function itselfIn({ spell }: Bill): ObjectId {
  return spell?.id ?? NONE;
}

/** A prohibition can turn on the value of X (CR 601.3a). */
function isForbidden(world: World, { spell }: Bill): boolean {
  return spell !== null && hasRule(world, spell, 'cant_be_cast');
}

function payableBills(world: World, { hasX, billFor }: Proposal): Bill[] {
  if (!hasX) return [billFor(0)];
  return affordableX((x) => billProblem(world, billFor(x)) === null)
    .map(billFor)
    .filter((bill) => !isForbidden(world, bill));
}

export function proposalProblem(world: World, proposal: Proposal): string | null {
  const cheapest = proposal.billFor(0);
  const unpayable = billProblem(world, cheapest);
  if (unpayable !== null) return unpayable;
  const isOpen = (bill: Bill): boolean => canAnnounce(world, proposal.instructions, bill.scope, itselfIn(bill));
  const isAllowed = !isForbidden(world, cheapest);
  if ((isAllowed && isOpen(cheapest)) || (proposal.hasX && payableBills(world, proposal).some(isOpen))) return null;
  return isAllowed ? 'It has no legal target.' : 'An effect says that it cannot be cast.';
}

/** Asks for every choice, and offers only those that can be carried through. The proposal must have no problem. */
export function announce(who: Asking, proposal: Proposal): Announcement {
  const { world } = who;
  const { instructions } = proposal;
  const allows = (bill: Bill, mode: readonly Effect[]): boolean =>
    canChooseTargets(world, mode, bill.scope, itselfIn(bill));
  const bills = payableBills(world, proposal);
  const first = bills[0] ?? proposal.billFor(0);
  const modes = chooseModes(who, instructions, first.scope, (mode) => bills.some((bill) => allows(bill, mode)));
  const values = proposal.hasX
    ? bills.filter((bill) => modes.every((mode) => allows(bill, mode))).map(({ scope }) => scope.x)
    : null;
  if (values?.length === 0) throw new Refusal('No value of X allows those modes together.');
  const bill = values === null ? first : proposal.billFor(chooseX(who, values));
  const targets = chooseTargets(who, modes, bill.scope, itselfIn(bill));
  return { modes, targets, bill, picks: choosePayment(world, bill, who.cancellable) };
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
  state.frames.push({ kind: 'announce', object });
  if (bill.actions.length > 0) state.frames.push(continuing(costInstructions(bill, picks, null), scope, object));
  propose(world, payment);
}

/** CR 601.2i and 602.2b */
export function runAnnounce(world: World, frame: FrameOf<'announce'>): void {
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
  commit(world, [declared, ...targetEvents(entry.targets, controller, id)]);
}
