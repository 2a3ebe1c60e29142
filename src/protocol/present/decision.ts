import {
  type Answer,
  type Decision,
  defaultAnswer,
  type Game,
  type Option,
  type OptionDecision,
  type View,
} from '../../engine/index.ts';
import { itemLabel, optionLabel } from '../labels.ts';
import { divisionQuestion, groupQuestion, powerWanted, promptFor } from '../prompts.ts';
import type { Voice } from '../voice.ts';
import { answerSchema, type WireAnswer, type WireDecision } from '../wire/decision.ts';
import type { Pacing } from '../wire/table.ts';
import { offersOf } from './offers.ts';
import { passLabel } from './pass-label.ts';
import { whyNot } from './why-not.ts';

/** The seat that is asked, and what it sees. */
interface Asked {
  readonly game: Game;
  readonly view: View;
  readonly voice: Voice;
  readonly pacing: Pacing;
}

export function isRememberable(decision: Decision): boolean {
  if (decision.kind === 'confirm') return decision.reason !== 'mulligan';
  return decision.kind === 'order' && decision.reason === 'triggers';
}

const CONFIRM_LABELS = {
  mulligan: { yes: 'Mulligan', no: 'Keep' },
  commander: { yes: 'To the command zone', no: 'No' },
  may: { yes: 'Yes', no: 'No' },
  replacement: { yes: 'Yes', no: 'No' },
} as const;

/** Among thousands of names, those of the cards in sight come first. */
function inOrderShown({ reason, options }: OptionDecision, view: View): readonly Option[] {
  if (reason !== 'name') return options;
  const seen = new Set(Object.values(view.objects).map(({ name }) => name));
  return options.toSorted((a, b) => Number(seen.has(b.value)) - Number(seen.has(a.value)));
}

function presentAnswer(answer: Answer): WireAnswer {
  return answerSchema.parse(answer);
}

export function presentDecision(decision: Decision, { game, view, voice, pacing }: Asked): WireDecision {
  const { question: prompt, context } = promptFor(decision, view, voice);
  const question = {
    prompt,
    detail: context.join('\n'),
    source: 'source' in decision ? decision.source : null,
    cancellable: 'cancellable' in decision && decision.cancellable,
    rememberable: isRememberable(decision),
    suggested: presentAnswer(defaultAnswer(decision)),
    whyNot: whyNot(decision, game, view, voice),
  };
  switch (decision.kind) {
    case 'priority':
      return {
        kind: 'priority',
        offers: offersOf(decision, game, view),
        passLabel: passLabel(view, voice, pacing),
        ...question,
      };
    case 'select': {
      const groups = decision.groups.map(({ options, min, max }, index) => ({
        prompt: groupQuestion(decision, index, view, voice),
        options: [...options],
        min,
        max,
      }));
      return {
        kind: 'select',
        reason: decision.reason,
        groups,
        optional: decision.optional,
        totalPower: powerWanted(decision),
        ...question,
      };
    }
    case 'confirm': {
      const { reason, about } = decision;
      return { kind: 'confirm', reason, about: [...about], ...CONFIRM_LABELS[reason], ...question };
    }
    case 'number':
      return { kind: 'number', options: [...decision.options], ...question };
    case 'option': {
      const { reason, min, max } = decision;
      const options = inOrderShown(decision, view).map((each) => ({
        value: each.value,
        label: optionLabel(each, decision, view, voice),
      }));
      return { kind: 'option', reason, options, min, max, ...question };
    }
    case 'order': {
      const items = decision.items.map((item) => ({ object: item.object, label: itemLabel(item, view, voice) }));
      return { kind: 'order', reason: decision.reason, items, ...question };
    }
    case 'divide': {
      const divisions = decision.divisions.map((division) => ({
        prompt: divisionQuestion(decision, division, view, voice),
        source: division.source,
        amount: division.amount,
        // Any damage from a source with deathtouch is lethal (CR 702.2c).
        recipients: division.recipients.map(({ entity, min, lethal }) => ({
          entity,
          min,
          lethal: division.deathtouch ? Math.min(lethal, 1) : lethal,
        })),
        trample: division.trample,
      }));
      return { kind: 'divide', divisions, ...question };
    }
    case 'attack':
      return {
        kind: 'attack',
        attackers: decision.attackers.map(({ id, required, barred = [] }) => ({ id, required, barred: [...barred] })),
        defenders: [...decision.defenders],
        ...question,
      };
    case 'block':
      return {
        kind: 'block',
        attackers: decision.attackers.map(({ id, min, max }) => ({ id, min, max })),
        blockers: decision.blockers.map(({ id, canBlock, capacity }) => ({ id, canBlock: [...canBlock], capacity })),
        ...question,
      };
  }
}
