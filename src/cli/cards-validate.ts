import { problemOf, validateFiles } from '../catalog/card-files.ts';
import { describeProblem } from '../input/input-error.ts';
import { counted } from '../input/wording.ts';
import { styled } from '../terminal/ink.ts';
import type { Report } from './output.ts';

export function cardsValidate(paths: readonly string[]): Report {
  const violations = validateFiles(paths);
  const isWrong = violations.length > 0;
  const total = styled(isWrong ? 'red' : 'green', counted(violations.length, 'violation'));
  return {
    json: { violations },
    lines: [...violations.map((violation) => describeProblem(problemOf(violation))), total],
    isWrong,
  };
}
