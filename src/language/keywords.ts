import type { Ability, ChapterAbility, Keyword, LevelAbility, WrittenAbility } from './ability.ts';
import type { Condition } from './axes.ts';
import { CASTING_MEANINGS, flashback } from './keywords/casting.ts';
import { COST_MEANINGS, cycling } from './keywords/costed.ts';
import type { Meaning, Origin } from './keywords/meaning.ts';
import { own, thisIs } from './keywords/meaning.ts';
import { NUMBER_MEANINGS } from './keywords/numbered.ts';
import { PLAIN_MEANINGS } from './keywords/plain.ts';
import { affinity, landwalk, protection } from './keywords/qualified.ts';
import type { CastingKeyword, KeywordName } from './vocabulary.ts';
import { KEYWORDS } from './vocabulary.ts';

const NAMES: ReadonlySet<string> = new Set(KEYWORDS);

export function isKeyword(ability: Ability): ability is Keyword {
  return typeof ability === 'string' || NAMES.has(ability.kind);
}

export function keywordName(keyword: Keyword): KeywordName {
  return typeof keyword === 'string' ? keyword : keyword.kind;
}

/** A second instance of any other keyword changes nothing (CR 702.2f and its like). */
export function isCumulative(keyword: Keyword): boolean {
  return typeof keyword !== 'string' || PLAIN_MEANINGS[keyword].some(({ kind }) => kind === 'triggered');
}

export function isCastingKeyword(name: KeywordName): name is CastingKeyword {
  return name in CASTING_MEANINGS;
}

function meaningOf(keyword: Keyword): readonly Meaning[] {
  if (typeof keyword === 'string') return PLAIN_MEANINGS[keyword];
  switch (keyword.kind) {
    case 'enchant':
      return [];
    case 'protection':
      return protection(keyword.from);
    case 'hexproof':
      return [own({ rule: 'cant_be_targeted', by: 'opponent', from: keyword.from })];
    case 'affinity':
      return [affinity(keyword.for)];
    case 'landwalk':
      return [landwalk(keyword.for)];
    case 'cycling':
      return [cycling(keyword.cost, keyword.for)];
    case 'flashback':
      return flashback(keyword.cost);
    default: {
      if ('amount' in keyword) return NUMBER_MEANINGS[keyword.kind](keyword.amount);
      const { kind, cost } = keyword;
      return isCastingKeyword(kind) ? CASTING_MEANINGS[kind](cost) : COST_MEANINGS[kind](cost);
    }
  }
}

/** CR 714.2b-c */
function chapterTriggers(ability: ChapterAbility): Meaning[] {
  const { kind, chapters, ...instructions } = ability;
  return chapters.map((reaches) => ({
    kind: 'triggered',
    when: { event: 'put_counters', subject: 'this', counter: 'lore', reaches },
    ...instructions,
    stands_for: { ...ability, chapters: [reaches] },
  }));
}

/** CR 716.2a */
function levelMeanings(ability: LevelAbility): Meaning[] {
  const { level, cost, abilities } = ability;
  const designation = `level ${level}` as const;
  const isReached = thisIs({ designation });
  const only_if: Condition =
    level === 2 ? { not: isReached } : { all_of: [thisIs({ designation: 'level 2' }), { not: isReached }] };
  return [
    {
      kind: 'activated',
      cost,
      timing: 'sorcery',
      only_if,
      effects: [{ do: 'designate', subject: 'this', designation }],
      stands_for: ability,
    },
    { kind: 'static', subject: 'this', change: { gain: abilities }, while: isReached },
  ];
}

/** What an ability comes to: itself, or what a keyword or a chapter stands for. */
export function meaningsOf(ability: Ability): readonly Meaning[] {
  if (isKeyword(ability)) return meaningOf(ability).map((meaning) => ({ ...meaning, stands_for: ability }));
  if (ability.kind === 'level') return levelMeanings(ability);
  return ability.kind === 'chapter' ? chapterTriggers(ability) : [ability];
}

/** The ability as it is printed: for the meaning of a keyword or a chapter, that. */
export function asPrinted(ability: Keyword | (WrittenAbility & Origin)): Ability {
  return (typeof ability !== 'string' && 'stands_for' in ability && ability.stands_for) || ability;
}

/** The keyword that this is a meaning of. */
export function keywordBehind({ stands_for }: Origin & Pick<Meaning, 'kind'>): KeywordName | null {
  return stands_for !== undefined && isKeyword(stands_for) ? keywordName(stands_for) : null;
}
