// The forms for what a spell, an ability or a rule asks. `advice` is the answer that Enter gives.
import type {
  Answer,
  ConfirmDecision,
  Decision,
  Entity,
  NumberDecision,
  OptionDecision,
  OrderDecision,
  SelectDecision,
} from '../engine/index.ts';
import { groupQuestion, itemLabel, optionLabel, promptFor } from '../protocol/prompts.ts';
import type { Scene } from './board.ts';
import { choiceOf } from './combat-forms.ts';
import { type Dialogue, Mistake, picked, pickForm, readPicks } from './form.ts';
import { indented, type Line, styled } from './ink.ts';

const MOST_LISTED = 40;

function heading(decision: Decision, { view, voice, width }: Scene): { question: string; context: Line[] } {
  const { question, context } = promptFor(decision, view, voice);
  return { question, context: context.flatMap((text) => indented(text, 2, width)).map((row) => styled('dim', row)) };
}

export async function askSelect(decision: SelectDecision, advice: Answer, { ask, scene }: Dialogue): Promise<Answer> {
  const picks: Entity[][] = [];
  for (const [index, { options, min, max }] of decision.groups.entries()) {
    const advised = (advice.kind === 'select' && advice.picks[index]) || [];
    // Only the first group can decline, and it declines for all.
    const isOptional = decision.optional && index === 0;
    const preset = advised.length >= min || isOptional ? advised : options.slice(0, min);
    const form = pickForm({
      question: groupQuestion(decision, index, scene.view, scene.voice),
      context: index === 0 ? heading(decision, scene).context : [],
      choices: options.map((entity) => choiceOf(entity, scene)),
      min,
      max,
      isOptional,
      preset: preset.map((entity) => options.indexOf(entity)).sort((a, b) => a - b),
    });
    const isForced = !isOptional && (max === 0 || min === options.length);
    const chosen = isForced ? options.slice(0, min) : picked(options, await ask(form));
    if (chosen.length < min) return { kind: 'select', picks: decision.groups.map(() => []) };
    picks.push(chosen);
  }
  return { kind: 'select', picks };
}

export async function askConfirm(decision: ConfirmDecision, advice: Answer, { ask, scene }: Dialogue): Promise<Answer> {
  const isMulligan = decision.reason === 'mulligan';
  const choices = (isMulligan ? ['Yes, take a mulligan', 'No, keep this hand'] : ['Yes', 'No']).map((label) => ({
    label,
  }));
  const preset = !isMulligan && advice.kind === 'confirm' && advice.yes;
  const yes = await ask({
    ...heading(decision, scene),
    choices,
    usage: 'y or n',
    enter: { label: isMulligan ? 'keep' : preset ? 'yes' : 'no', value: preset },
    read(line) {
      const picks = readPicks(line, choices, 1, 1);
      return picks instanceof Mistake ? new Mistake('Answer y or n, or type ? for help.') : picks[0] === 0;
    },
  });
  return { kind: 'confirm', yes };
}

export async function askNumber(decision: NumberDecision, { ask, scene }: Dialogue): Promise<Answer> {
  const { options } = decision;
  const [least = 0, most = 0] = [options[0], options.at(-1)];
  const usage = most - least + 1 === options.length ? `${least} to ${most}` : options.join(', ');
  const value = await ask({
    ...heading(decision, scene),
    choices: [],
    usage,
    enter: { label: String(most), value: most },
    read: (line) => options.find((option) => String(option) === line) ?? new Mistake(`X can be ${usage}.`),
  });
  return { kind: 'number', value };
}

export async function askOption(decision: OptionDecision, advice: Answer, { ask, scene }: Dialogue): Promise<Answer> {
  const { options, min, max } = decision;
  const advised = advice.kind === 'option' ? advice.values : [];
  const picks = await ask(
    pickForm({
      ...heading(decision, scene),
      choices: options.map((option) => ({
        label: optionLabel(option, decision, scene.view, scene.voice),
        entity: option.source,
      })),
      isUnlisted: options.length > MOST_LISTED,
      min,
      max,
      preset: options.flatMap(({ value }, index) => (advised.includes(value) ? [index] : [])),
    }),
  );
  return { kind: 'option', values: picked(options, picks).map(({ value }) => value) };
}

export async function askOrder(decision: OrderDecision, { ask, scene }: Dialogue): Promise<Answer> {
  const choices = decision.items.map((item) => ({
    label: itemLabel(item, scene.view, scene.voice),
    entity: item.object,
  }));
  const listed = [...choices.keys()];
  const first = await ask({
    ...heading(decision, scene),
    choices,
    usage: 'numbers in order; the rest follow',
    enter: { label: 'as listed', value: listed },
    read: (line) => readPicks(line, choices, 1, choices.length),
  });
  return { kind: 'order', order: [...new Set([...first, ...listed])] };
}
