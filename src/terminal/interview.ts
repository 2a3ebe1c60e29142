// Gets the answer to one decision from the person at the keyboard.
import type { Answer, Decision } from '../engine/index.ts';
import type { Scene } from './board.ts';
import { askConfirm, askNumber, askOption, askOrder, askSelect } from './choice-forms.ts';
import { askAttack, askBlock, askDivide } from './combat-forms.ts';
import { runCommand, type Sitting } from './commands.ts';
import { type Dialogue, drawForm, type Form, Mistake } from './form.ts';
import { type Line, styled } from './ink.ts';
import { askPriority } from './priority-form.ts';
import type { Screen } from './screen.ts';

type Reply = Answer | { readonly kind: 'concede' } | { readonly kind: 'quit' };

/** Thrown out of a form, and out of any others that the same decision has yet to ask. */
class Interruption {
  readonly reply: Reply;

  constructor(reply: Reply) {
    this.reply = reply;
  }
}

function promptOf<T>({ usage, enter }: Form<T>, canCancel: boolean): Line {
  return [styled('dim', `[${usage}${canCancel ? ', cancel' : ''}; Enter: ${enter.label}]`), styled('bold', ' > ')];
}

function dialogueOf(decision: Decision, scene: Scene, screen: Screen, sitting: Sitting): Dialogue {
  const isCombat = decision.kind === 'attack' || decision.kind === 'block';
  const canCancel = 'cancellable' in decision && decision.cancellable;
  async function ask<T>(form: Form<T>): Promise<T> {
    screen.show(drawForm(form, scene.width));
    for (;;) {
      const line = (await screen.read(promptOf(form, canCancel)))?.trim();
      if (line === undefined || /^(q|quit|exit)$/i.test(line)) throw new Interruption({ kind: 'quit' });
      if (/^concede$/i.test(line)) throw new Interruption({ kind: 'concede' });
      if (/^(c|cancel)$/i.test(line)) {
        if (canCancel) throw new Interruption({ kind: 'cancel' });
        screen.show([
          styled(
            'red',
            isCombat ? 'This cannot be cancelled; answer none instead.' : 'There is nothing to cancel here.',
          ),
        ]);
        continue;
      }
      if (line === '') return form.enter.value;
      const shown = runCommand(line, form.choices, scene, sitting);
      if (shown !== null) {
        screen.show([...shown, '', ...drawForm(form, scene.width)]);
        continue;
      }
      const answer = form.read(line);
      if (!(answer instanceof Mistake)) return answer;
      screen.show([styled('red', answer.reason)]);
    }
  }
  return { scene, ask };
}

function askFor(
  decision: Decision,
  advise: () => Answer,
  dialogue: Dialogue,
  { game, pace }: Sitting,
): Promise<Answer> {
  switch (decision.kind) {
    case 'priority':
      return askPriority(decision, game, pace, dialogue);
    case 'select':
      return askSelect(decision, advise(), dialogue);
    case 'confirm':
      return askConfirm(decision, advise(), dialogue);
    case 'number':
      return askNumber(decision, dialogue);
    case 'option':
      return askOption(decision, advise(), dialogue);
    case 'order':
      return askOrder(decision, dialogue);
    case 'divide':
      return askDivide(decision, dialogue);
    case 'attack':
      return askAttack(decision, dialogue);
    case 'block':
      return askBlock(decision, dialogue);
  }
}

/** `advise` gives the answer that Enter stands for, where doing the least would be a poor default. */
export async function interview(
  decision: Decision,
  advise: () => Answer,
  scene: Scene,
  screen: Screen,
  sitting: Sitting,
): Promise<Reply> {
  try {
    return await askFor(decision, advise, dialogueOf(decision, scene, screen, sitting), sitting);
  } catch (thrown) {
    if (thrown instanceof Interruption) return thrown.reply;
    throw thrown;
  }
}
