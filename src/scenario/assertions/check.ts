// The `expect` step.
import type { Outcome } from '../../engine/index.ts';
import type { JsonPath } from '../../language/violation.ts';
import { at, Fault, show } from '../failure.ts';
import { describeQuestion, entitiesOnOffer, questionOf, wordsOnOffer } from '../questions.ts';
import { namesExactly, namesOf, noSuchObject, type Sight } from '../references.ts';
import type { Expectation, QuestionExpectation, TurnExpectation } from '../schema/expectation.ts';
import type { Pairs } from '../schema/forms.ts';
import { letterOf, repeated, SEAT_LETTERS } from '../schema/words.ts';
import { equal, type Mismatch, sameSet, unless } from './mismatch.ts';
import { objectMismatches } from './object.ts';
import { playerMismatches } from './player.ts';

function questionMismatches(sight: Sight, wanted: QuestionExpectation): Mismatch[] {
  const question = questionOf(sight);
  if (question === null) return unless(wanted === 'none', [], 'a question', 'none');
  if (wanted === 'none') return unless(false, [], 'none', `that ${describeQuestion(sight, question)}`);
  const { by = question.seat, slots, options } = wanted;
  const words = wordsOnOffer(question);
  const offered = entitiesOnOffer(question);
  return [
    ...equal('by', letterOf(by), letterOf(question.seat)),
    ...equal('slots', slots, question.kind === 'select' ? question.groups.length : 0),
    ...(options === undefined || words.length > 0
      ? sameSet('options', options, words)
      : unless(namesExactly(sight, options.flatMap(repeated), offered), ['options'], options, namesOf(sight, offered))),
  ];
}

function turnMismatches({ view }: Sight, { active = view.active, step }: TurnExpectation): Mismatch[] {
  return [...equal('active', letterOf(active), letterOf(view.active)), ...equal<string>('step', step, view.step)];
}

function winnerOf(outcome: Outcome | null): string {
  if (outcome === null) return 'none';
  return outcome.kind === 'win' ? letterOf(outcome.winner) : outcome.kind;
}

function mismatchesOf(sight: Sight, key: string, { on, wanted }: Expectation): Mismatch[] {
  const { players, stack, outcome } = sight.view;
  switch (on) {
    case 'player': {
      const player = players[SEAT_LETTERS.indexOf(key)];
      if (player === undefined) throw noSuchObject(sight, key);
      return playerMismatches(sight, player, wanted);
    }
    case 'object':
      return objectMismatches(sight, key, wanted);
    case 'stack':
      return unless(wanted === stack.length, [], wanted, stack.length);
    case 'question':
      return questionMismatches(sight, wanted);
    case 'turn':
      return turnMismatches(sight, wanted);
    case 'winner':
      return unless(wanted === winnerOf(outcome), [], wanted, winnerOf(outcome));
  }
}

/** The message tells every mismatch, and the failure's other fields tell the first. */
export function checkExpectations(sight: Sight, expectations: Pairs<Expectation>, path: JsonPath): void {
  const mismatches = expectations.flatMap(([key, expectation]) =>
    at([...path, key], () => mismatchesOf(sight, key, expectation)).map((each) => ({
      ...each,
      path: [key, ...each.path],
    })),
  );
  const [first] = mismatches;
  if (first === undefined) return;
  const told = mismatches.map(
    (each) => `${each.path.join('.')}: expected ${show(each.expected)}, found ${show(each.found)}`,
  );
  const question = questionOf(sight);
  const isPaused = question !== null && !expectations.some(([key]) => key === 'question');
  const paused = isPaused ? ` The game is paused: ${describeQuestion(sight, question)}.` : '';
  throw new Fault('assertion', `${told.join('; ')}.${paused}`, { ...first, path: [...path, ...first.path] });
}
