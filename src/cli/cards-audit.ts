import { auditFile, type Difference } from '../catalog/audit/index.ts';
import { type Line, styled } from '../terminal/ink.ts';
import type { Globals, Report } from './output.ts';
import { userCatalog } from './user-catalog.ts';

const MOST_MISSING_SHOWN = 20;

function describe({ name, kind, hash, printed, generated }: Difference): Line[] {
  const side = (caption: string, text: string): Line[] =>
    text.split('\n').map((line, index) => [styled('dim', `  ${index === 0 ? caption : ''}`.padEnd(13)), line]);
  return [
    [styled('bold', name), ` differs in ${kind}`, styled('dim', kind === 'text' ? ` (hash ${hash})` : '')],
    ...side('printed', printed),
    ...side('generated', generated),
  ];
}

function describeMissing(missing: readonly string[]): Line[] {
  const more = missing.length - MOST_MISSING_SHOWN;
  return [
    ...missing.slice(0, MOST_MISSING_SHOWN).map((name) => [styled('bold', name), ' is missing']),
    ...(more > 0 ? [`...and ${more} more are missing; --json lists them all.`] : []),
  ];
}

export async function cardsAudit(file: string, globals: Globals): Promise<Report> {
  const audit = auditFile(file, await userCatalog(globals));
  const { total, missing, characteristicsMatch, textMatch, differences, ok } = audit;
  const unpinned = differences.filter(({ pinned }) => !pinned);
  const verdict = `Differences: ${differences.length - unpinned.length} pinned as wording alone, ${unpinned.length} not.`;
  return {
    json: audit,
    lines: [
      ...unpinned.flatMap(describe),
      ...describeMissing(missing),
      `Of ${total}: ${missing.length} missing, ${characteristicsMatch} match in characteristics, ${textMatch} in text.`,
      styled(ok ? 'green' : 'red', verdict),
    ],
    isWrong: !ok,
  };
}
