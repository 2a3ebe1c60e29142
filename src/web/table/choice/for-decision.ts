import type { WireDecision } from '../../../protocol/wire/decision.ts';
import type { WireView } from '../../../protocol/wire/view.ts';
import { type Choice, type Chooser, idle } from './choice.ts';
import { attackChoice, blockChoice } from './combat.ts';
import { priorityChoice } from './priority.ts';
import { selectChoice } from './select.ts';

function isOnTable(id: number, view: WireView, seat: number): boolean {
  const object = view.objects[id];
  return (
    object === undefined ||
    object.zone === 'battlefield' ||
    object.zone === 'stack' ||
    (object.zone === 'hand' && object.owner === seat)
  );
}

/** A question is answered on the table when all that it is about can be seen there. */
export function needsDialog(decision: WireDecision, view: WireView, seat: number): boolean {
  switch (decision.kind) {
    case 'priority':
    case 'attack':
    case 'block':
      return false;
    case 'select':
      return (
        decision.reason === 'mulligan' ||
        decision.groups.some(({ options }) => options.some((id) => !isOnTable(id, view, seat)))
      );
    case 'confirm':
      return decision.reason === 'mulligan' || decision.about.some((id) => !isOnTable(id, view, seat));
    case 'number':
    case 'option':
    case 'order':
    case 'divide':
      return true;
  }
}

function choiceOfKind(decision: WireDecision, chooser: Chooser): Choice {
  switch (decision.kind) {
    case 'priority':
      return priorityChoice(decision, chooser);
    case 'select':
      return selectChoice(decision, chooser);
    case 'attack':
      return attackChoice(decision, chooser);
    case 'block':
      return blockChoice(decision, chooser);
    case 'confirm': {
      const reply = (yes: boolean) => (): void => chooser.answer({ kind: 'confirm', yes });
      const [yes, no] = [
        { label: decision.yes, run: reply(true) },
        { label: decision.no, run: reply(false) },
      ];
      return decision.reason === 'mulligan' ? idle(decision.prompt, no, [yes]) : idle(decision.prompt, yes, [no]);
    }
    default:
      return idle(decision.prompt, { label: 'Answer' });
  }
}

export function choiceFor(decision: WireDecision, chooser: Chooser): Choice {
  const choice = choiceOfKind(decision, chooser);
  const cancel = { label: 'Cancel', key: 'Escape', run: (): void => chooser.answer({ kind: 'cancel' }) };
  if (!decision.cancellable) return choice;
  // The card that is being cast stands out, and pressing it again takes it back.
  const card = chooser.view.objects[decision.source ?? -1];
  const isBeingCast = (id: number | undefined): boolean =>
    id === card?.id && card !== undefined && (card.zone === 'hand' || card.zone === 'command' || card.inReach);
  return {
    ...choice,
    markOf: (id) => (isBeingCast(id) ? 'selected' : choice.markOf(id)),
    press: (ids) => (isBeingCast(ids[0]) ? cancel.run() : choice.press(ids)),
    others: [...choice.others, cancel],
  };
}
