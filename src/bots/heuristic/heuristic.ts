// Judges cards by their definitions. It keeps nothing between decisions, so a view always gets the same answer.

import { type Answer, type Decision, defaultAnswer, PASS } from '../../engine/index.ts';
import type { Bot } from '../bot.ts';
import { chooseAttacks } from './attacks.ts';
import { chooseBlocks } from './blocks.ts';
import { wantsMulligan } from './hand.ts';
import { accepts } from './offers.ts';
import { chooseOrder, chooseValues, chooseX } from './options.ts';
import { PATIENCE, patiently } from './patience.ts';
import { chooseAction } from './priority.ts';
import { Scene } from './scene.ts';
import { choosePicks } from './selections.ts';
import { chooseShares } from './shares.ts';

function weighed(scene: Scene, decision: Decision): Answer {
  switch (decision.kind) {
    case 'priority':
      return chooseAction(scene, decision);
    case 'select':
      return { kind: 'select', picks: choosePicks(scene, decision) };
    case 'confirm':
      if (decision.reason === 'commander') return { kind: 'confirm', yes: true };
      return { kind: 'confirm', yes: decision.reason === 'mulligan' ? wantsMulligan(scene) : accepts(scene, decision) };
    case 'number':
      return { kind: 'number', value: chooseX(scene, decision) };
    case 'option':
      return { kind: 'option', values: chooseValues(scene, decision) };
    case 'order':
      return { kind: 'order', order: chooseOrder(scene, decision) };
    case 'divide':
      return { kind: 'divide', shares: decision.divisions.map((division) => chooseShares(scene, division)) };
    case 'attack':
      return { kind: 'attack', attacks: chooseAttacks(scene, decision) };
    case 'block':
      return { kind: 'block', blocks: chooseBlocks(scene, decision) };
  }
}

export function answerIn(scene: Scene, decision: Decision): Answer {
  return patiently(PATIENCE.decision, () => weighed(scene, decision)) ?? defaultAnswer(decision);
}

/** The answer, if the decision alone shows that there is nothing to choose. */
export function forcedAnswer(decision: Decision): Answer | undefined {
  if (decision.kind === 'priority') return decision.actions.length === 1 ? PASS : undefined;
  const isForced =
    (decision.kind === 'attack' && decision.attackers.length === 0) ||
    (decision.kind === 'block' && decision.blockers.length === 0);
  return isForced ? defaultAnswer(decision) : undefined;
}

export const HEURISTIC_BOT: Bot = {
  answer(decision, view) {
    return forcedAnswer(decision) ?? answerIn(new Scene(view(), decision.seat), decision);
  },
};
