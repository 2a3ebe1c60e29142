// What each keyword needs of its bearer and of its cost or quality.

import type { Cost, Keyword } from '../ability.ts';
import { isCastingKeyword, keywordName, meaningsOf } from '../keywords.ts';
import type { JsonPath } from '../violation.ts';
import type { KeywordName } from '../vocabulary.ts';
import { checkFilter, checkFilterPart, checkFit, checkSelection } from './axes.ts';
import { checkCost } from './cost.ts';
import { isOfCards } from './keyword-zones.ts';
import { NEEDS } from './referent.ts';
import type { Bearer, Scope } from './scope.ts';
import { referentOfSelection } from './scope.ts';

/** These apply before any effect could give them (CR 613.3). */
const DEFINING: readonly KeywordName[] = ['changeling', 'devoid'];

const OF_SPELLS: readonly KeywordName[] = ['aftermath', 'buyback', 'flashback', 'jump-start', 'rebound'];
const OF_PERMANENTS: readonly KeywordName[] = [
  'bestow',
  'warp',
  'blitz',
  'dash',
  'embalm',
  'eternalize',
  'evoke',
  'ninjutsu',
  'offspring',
  'unearth',
];
const PAYMENTS_ASKED: readonly KeywordName[] = ['cumulative upkeep', 'echo', 'ward'];
const CHOOSING_X: readonly KeywordName[] = ['cycling', 'equip'];

/** Why the bearer cannot have it. */
export function keywordMisfit(
  keyword: Keyword,
  { kind, sorts }: Bearer,
): readonly [message: string, hint: string] | null {
  const name = keywordName(keyword);
  const isSpell = sorts.includes('spell');
  if (kind === 'granted' && DEFINING.includes(name))
    return [`"${name}" does nothing unless it is printed.`, 'Change "subtypes" or "colors".'];
  if (kind !== 'card') return null;
  const worksOnBattlefield = meaningsOf(keyword).some(
    (meaning) => ['activated', 'triggered', 'replacement'].includes(meaning.kind) && !('zone' in meaning),
  );
  if (isSpell && (OF_PERMANENTS.includes(name) || (worksOnBattlefield && !isOfCards(name))))
    return ['This works on the battlefield, where an instant or sorcery never is.', 'Leave it out.'];
  return !isSpell && OF_SPELLS.includes(name) ? [`Only an instant or sorcery has ${name}.`, 'Leave it out.'] : null;
}

function checkKeywordCost(name: KeywordName, cost: Cost, path: JsonPath, scope: Scope): void {
  const isCasting = isCastingKeyword(name) || name === 'flashback' || name === 'madness';
  const use = PAYMENTS_ASKED.includes(name) ? 'payment' : isOfCards(name) ? 'casting' : 'activation';
  checkCost(cost, use, path, { ...scope, hasX: isCasting ? scope.bearer.hasX : CHOOSING_X.includes(name) });
  const isRepeatable =
    cost.actions?.every((action) => action.do === 'lose_life' && typeof action.amount === 'number') ?? true;
  if (name === 'cumulative upkeep' && !isRepeatable)
    scope.report(
      'ExcludedMechanic',
      [...path, 'actions'],
      'A cumulative upkeep is paid in mana and life.',
      'See docs/compatibility.md.',
    );
  if (use === 'payment' && cost.mana === undefined && (cost.actions?.length ?? 0) > 1)
    scope.report(
      'ExcludedMechanic',
      [...path, 'actions'],
      'Without mana, such a cost has one part.',
      'See docs/compatibility.md.',
    );
}

export function checkKeyword(keyword: Exclude<Keyword, string>, path: JsonPath, scope: Scope): void {
  if ('cost' in keyword && keyword.cost !== undefined)
    checkKeywordCost(keyword.kind, keyword.cost, [...path, 'cost'], scope);
  if ('from' in keyword) checkFilterPart(keyword.from, [...path, 'from'], scope);
  if (keyword.kind === 'cycling') checkFilterPart(keyword.for, [...path, 'for'], scope, ['library']);
  if (keyword.kind === 'affinity' || keyword.kind === 'landwalk')
    checkFilter(keyword.for, [...path, 'for'], scope, ['battlefield']);
  if (keyword.kind !== 'enchant') return;
  checkSelection(keyword.what, [...path, 'what'], scope);
  checkFit(referentOfSelection(keyword.what, scope), [...path, 'what'], scope, NEEDS.permanentsOrPlayers, 'Enchant');
}
