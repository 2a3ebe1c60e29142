// The choices of a spell or ability that is going on the stack. The engine skips those that are forced, so each way of
// reading the step is tried on a fork, and the result is held against what the step says.
import { type Answer, defaultAnswer, type Entity, type SelectDecision } from '../../engine/index.ts';
import { Fault, firstLegal, illegal, isIllegal } from '../failure.ts';
import { describeQuestion, type Question, questionOf } from '../questions.ts';
import type { Choices } from '../schema/step.ts';
import type { Table } from '../table.ts';
import { divisionFor, misfit, spreads } from './picks.ts';

interface Announcement {
  readonly choices: Choices;
  /** Whether the pending question is part of it. */
  readonly includes: (table: Table, question: Question) => boolean;
  /** Throws if the engine's own choices were not the step's. */
  readonly verify: (table: Table) => void;
}

/** How much of each list has been used. */
interface Progress {
  readonly targets: number;
  readonly pay: number;
  readonly used: readonly Entity[];
}

interface Way {
  readonly answer: Answer;
  readonly progress: Progress;
}

function listFor({ reason }: SelectDecision): 'targets' | 'pay' {
  return reason === 'cost' || reason === 'help' ? 'pay' : 'targets';
}

/** The list may begin with picks that were forced, and so not asked for. */
function* selections(table: Table, decision: SelectDecision, choices: Choices, progress: Progress): Generator<Way> {
  const list = listFor(decision);
  const references = choices[list] ?? [];
  for (let start = progress[list]; start <= references.length; start++) {
    for (const picks of spreads(table, references.slice(start), decision.groups, progress.used)) {
      const used = [...progress.used, ...picks.flat()];
      yield { answer: { kind: 'select', picks }, progress: { ...progress, [list]: start + picks.flat().length, used } };
    }
  }
}

function plainAnswer(table: Table, question: Question, { x = 0, modes = [], divide = [] }: Choices): Answer {
  if (question.kind === 'number') return { kind: 'number', value: x };
  if (question.kind === 'divide') return { kind: 'divide', shares: divisionFor(table, divide, question) };
  if (question.reason === 'mode') return { kind: 'option', values: modes.map(String) };
  throw new Fault('error', `${describeQuestion(table, question)}, and a step cannot say that.`);
}

function complete(table: Table, announcement: Announcement, progress: Progress): Table {
  const { choices, includes, verify } = announcement;
  const question = questionOf(table);
  if (question === null || !includes(table, question)) {
    verify(table);
    return table;
  }
  const attempt = (way: Way): Table => {
    const fork = table.fork();
    fork.answer(way.answer, describeQuestion(table, question));
    return complete(fork, announcement, way.progress);
  };
  if (question.kind !== 'select') return attempt({ answer: plainAnswer(table, question, choices), progress });
  // Like mana, as little help as will do is found without asking.
  if (question.reason === 'help' && choices.pay === undefined)
    return attempt({ answer: defaultAnswer(question), progress });
  const list = listFor(question);
  const references = choices[list]?.slice(progress[list]);
  const fault = (): Fault =>
    references === undefined
      ? illegal(`The step needs "${list}". ${describeQuestion(table, question)}.`)
      : misfit(table, references, question);
  const attemptPicks = (way: Way): Table => {
    try {
      return attempt(way);
    } catch (thrown) {
      // Picking nothing was only a last resort, so the cause is that the list did not fit.
      const isEmpty = way.progress.used.length === progress.used.length;
      throw isEmpty && references?.length && isIllegal(thrown) ? fault() : thrown;
    }
  };
  return firstLegal(selections(table, question, choices, progress), attemptPicks, fault);
}

/** Returns a fork on which every question of the announcement is answered. */
export function announce(table: Table, announcement: Announcement): Table {
  return complete(table, announcement, { targets: 0, pay: 0, used: [] });
}
