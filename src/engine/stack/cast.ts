// CR 601.2. Every choice is made before the card moves, so a cast that is cancelled has nothing to undo.

import { manaColors } from '../../language/mana.ts';
import { COLORS } from '../../language/vocabulary.ts';
import { asking } from '../decision/ask.ts';
import { effectsFrame } from '../effects/instructions.ts';
import { triggerReflexively } from '../effects/lasting-verbs.ts';
import { commit } from '../events/commit.ts';
import { zoneChange } from '../events/placement.ts';
import { carryGrants } from '../layers/continuous.ts';
import { fits } from '../query/evaluate.ts';
import { exists } from '../query/objects.ts';
import { wordsOf } from '../state/characteristics.ts';
import { PLAINLY } from '../state/event.ts';
import type { FrameOf } from '../state/frame.ts';
import { NONE } from '../state/ids.ts';
import { editStatus } from '../state/mutation.ts';
import { newScope } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import { noteCast } from '../variants/commander.ts';
import type { World } from '../world.ts';
import { announce, chooseProposal, finishPaying, scopeOnStack } from './announce.ts';
import { beginPaying } from './cost.ts';
import { spendPermission } from './permission.ts';
import { spellProposals } from './spell.ts';

export function runCast(world: World, { seat, card: id, granted }: FrameOf<'cast'>): void {
  const { state } = world;
  if (!exists(world, seat) || !exists(world, id)) return;
  const card = objectOf(state, id);
  const who = asking(world, seat, id, null, granted === null);
  const proposal = chooseProposal(who, spellProposals(world, seat, card, granted));
  if (proposal === undefined) return;
  const announcement = announce(who, proposal);
  const { modes, targets, bill, picks } = announcement;
  const { face, permission } = proposal.way;
  const { events, marked } = beginPaying(world, bill, picks);
  noteCast(world, card);
  if (permission !== null) spendPermission(world, permission);
  const move = zoneChange('move', card, 'stack', seat);
  if (face.base !== card.base)
    move.placement = { ...PLAINLY, [face.faceDown ? 'faceDown' : 'copy']: face.base, transformed: face.transformed };
  // Those who have seen the hand cannot tell which of its cards this is (CR 708.4).
  if (face.faceDown && card.zone === 'hand')
    for (const held of playerOf(state, card.piece.owner).hand) editStatus(world, held).seenBy = 0;
  commit(world, [move]);
  const spell = editStatus(world, objectOf(state, id).departure?.successor ?? NONE);
  const scope = scopeOnStack(bill.scope, spell.id, spell.id);
  spell.entry = { ability: null, modes, targets, scope };
  spell.x = scope.x;
  spell.paid = proposal.spell.paid;
  spell.manaSpent = bill.mana.generic + bill.mana.pips.length;
  spell.colorsSpent = wordsOf(COLORS, manaColors(bill.mana)).length;
  spell.history = proposal.spell.history;
  if (spell.paid.length > 0) carryGrants(world, id, spell.id);
  if (marked.length > 0) state.frames.push({ kind: 'spent', spell: spell.id, mana: marked });
  finishPaying(world, spell.id, announcement, scope, events);
}

/** CR 106.6: each mana does what it does by itself. */
export function runSpent(world: World, { spell: id, mana }: FrameOf<'spent'>): void {
  const spell = objectOf(world.state, id);
  for (const { source, terms } of mana) {
    const rider = terms?.spent_on;
    const scope = newScope(source, spell.controller, 0);
    scope.occasion = { subjects: [id], player: spell.controller, source, amount: 1 };
    if (rider === undefined || !fits(world, rider.spell, spell, scope)) continue;
    if (rider.triggers) triggerReflexively(world, rider.effects, scope);
    else world.state.frames.push(effectsFrame(rider.effects, scope));
  }
}
