import type { ObjectView, Seat } from '../../engine/index.ts';
import { memoised, turnsUp } from '../../engine/index.ts';
import type { Ability, Modification } from '../../language/ability.ts';
import type { Meaning } from '../../language/keywords/meaning.ts';
import { isKeyword, keywordBehind, keywordName } from '../../language/keywords.ts';
import type { Rule, RuleKind } from '../../language/rule.ts';
import type { KeywordName } from '../../language/vocabulary.ts';
import { nested, sacrificesItself } from './nesting.ts';
import { sumOf } from './ranking.ts';
import { amountOf, fits, holds, type Reading, readingOf, seatsIn } from './reading.ts';
import { type Scene, spelledOut } from './scene.ts';

/** An object as combat sees it, in a form that the bot can imagine changed. */
export interface Fighter {
  /** As it really is. */
  readonly object: ObjectView;
  readonly controller: Seat;
  readonly isCreature: boolean;
  readonly power: number;
  readonly toughness: number;
  readonly damage: number;
  readonly keywords: readonly KeywordName[];
  /** But for those of the keywords that are read directly. */
  readonly rules: readonly Rule[];
  /** How many other abilities it has. */
  readonly talents: number;
  /** Protection prevents the damage that this would deal to it. */
  readonly isProofAgainst: (source: ObjectView) => boolean;
  readonly tapped: boolean;
  readonly sick: boolean;
}

export function has({ keywords }: Fighter, keyword: KeywordName): boolean {
  return keywords.length > 0 && keywords.includes(keyword);
}

export function obeys({ rules }: Fighter, kind: RuleKind): boolean {
  return rules.some(({ rule }) => rule === kind);
}

/** An effect may add or remove these, so they are read from `keywords`. Flash says nothing of a permanent. */
const READ_DIRECTLY: readonly (KeywordName | null)[] = ['defender', 'flash', 'flying', 'indestructible', 'menace'];

const ruleGivers = memoised((abilities: readonly Ability[]) =>
  spelledOut(abilities)
    .filter((each) => each.kind === 'static')
    .filter((each) => each.change.rules !== undefined && !READ_DIRECTLY.includes(keywordBehind(each))),
);

function rulesFrom(reading: Reading, abilities: readonly Ability[], subject: 'this' | 'attached'): Rule[] {
  return ruleGivers(abilities).flatMap((each) =>
    each.subject === subject && holds(reading, each.while) ? (each.change.rules ?? []) : [],
  );
}

function rulesOn(scene: Scene, object: ObjectView): Rule[] {
  const rules: Rule[] = [];
  for (const source of [object, ...scene.attachedTo(object.id)]) {
    if (ruleGivers(source.abilities).length === 0) continue;
    const reading = readingOf(scene, source, source.controller);
    rules.push(...rulesFrom(reading, source.abilities, source === object ? 'this' : 'attached'));
  }
  return rules;
}

function talentOf(ability: Meaning): number {
  const keyword = keywordBehind(ability);
  if (ability.kind === 'static') return Number(keyword === null && ability.subject !== 'this');
  if (ability.kind === 'activated')
    return Number(keyword === null || (keyword !== 'equip' && ability.zone !== 'hand' && !turnsUp(ability)));
  if (ability.kind !== 'triggered') return 0;
  // What it did as it entered is spent.
  if ('event' in ability.when && ability.when.subject === 'this' && ability.when.to === 'battlefield') return 0;
  if (keyword === null) return 1;
  if (keyword === 'ward' || ability.zone !== undefined) return 0;
  return nested(ability.effects ?? []).some(sacrificesItself) ? -1 : 1;
}

const talentsIn = memoised((abilities: readonly Ability[]): number => sumOf(spelledOut(abilities), talentOf));

function unprotected(): boolean {
  return false;
}

function protects(reading: Reading, abilities: readonly Ability[], source: ObjectView): boolean {
  return abilities.some(
    (each) => typeof each !== 'string' && each.kind === 'protection' && fits(reading, source, each.from),
  );
}

export function fighterOf(scene: Scene, object: ObjectView): Fighter {
  return {
    object,
    controller: object.controller,
    isCreature: object.power !== null,
    // A Vehicle has a size for when it is crewed.
    power: object.power ?? object.printedPower ?? 0,
    toughness: object.toughness ?? object.printedToughness ?? 0,
    damage: object.damage,
    keywords: object.regenerations > 0 ? [...object.keywords, 'indestructible'] : object.keywords,
    rules: rulesOn(scene, object),
    talents: talentsIn(object.abilities),
    isProofAgainst: object.keywords.includes('protection')
      ? (source) => protects(readingOf(scene, object, object.controller), object.abilities, source)
      : unprotected,
    tapped: object.tapped,
    sick: object.newlyControlled,
  };
}

export function modified(reading: Reading, fighter: Fighter, change: Modification): Fighter {
  const { base, lose = [], gain = [], types } = change;
  const [controller = fighter.controller] = change.controller === undefined ? [] : seatsIn(reading, change.controller);
  const power = amountOf(reading, base?.power ?? fighter.power) + amountOf(reading, change.power ?? 0);
  const toughness = amountOf(reading, base?.toughness ?? fighter.toughness) + amountOf(reading, change.toughness ?? 0);
  const kept = lose === 'all_abilities' ? [] : fighter.keywords.filter((keyword) => !lose.includes(keyword));
  return {
    ...fighter,
    controller,
    isCreature: types?.set?.includes('creature') ?? (fighter.isCreature || (types?.add?.includes('creature') ?? false)),
    power: change.switch ? toughness : power,
    toughness: change.switch ? power : toughness,
    keywords: [...new Set([...kept, ...gain.filter(isKeyword).map(keywordName)])],
    rules: [
      ...fighter.rules,
      ...(change.rules ?? []),
      ...rulesFrom({ ...reading, self: fighter.object }, gain, 'this'),
    ],
    isProofAgainst: (source) => fighter.isProofAgainst(source) || protects(reading, gain, source),
    talents: (lose === 'all_abilities' ? 0 : fighter.talents) + talentsIn(gain),
    sick: fighter.sick || controller !== fighter.controller,
  };
}

export function isDead(fighter: Fighter): boolean {
  const { isCreature, toughness, damage } = fighter;
  return isCreature && (toughness <= 0 || (damage >= toughness && !has(fighter, 'indestructible')));
}

export function mayAttack(fighter: Fighter): boolean {
  const isWall = has(fighter, 'defender') && !obeys(fighter, 'ignore_keyword');
  const isBarred = fighter.rules.some((rule) => rule.rule === 'cant_attack' && rule.defenders === undefined);
  return fighter.isCreature && !isWall && !isBarred;
}

export function canAttackNow(fighter: Fighter): boolean {
  return mayAttack(fighter) && !fighter.tapped && (!fighter.sick || has(fighter, 'haste'));
}

/** CR 509.1b, but for the number of blockers. */
export function canBlock(scene: Scene, blocker: Fighter, attacker: Fighter): boolean {
  if (has(attacker, 'flying') && !has(blocker, 'flying') && !has(blocker, 'reach')) return false;
  if (blocker.rules.length === 0 && attacker.rules.length === 0) return true;
  const reading = ({ object, controller }: Fighter): Reading => readingOf(scene, object, controller);
  const isBarred = (rule: Rule): boolean =>
    rule.rule === 'cant_block' && (!rule.attackers || fits(reading(blocker), attacker.object, rule.attackers));
  const evades = (rule: Rule): boolean =>
    rule.rule === 'cant_be_blocked' && (!rule.by || fits(reading(attacker), blocker.object, rule.by));
  return !blocker.rules.some(isBarred) && !attacker.rules.some(evades);
}

export function blockerRange(attacker: Fighter): { min: number; max: number } {
  const range = { min: has(attacker, 'menace') ? 2 : 1, max: Infinity };
  for (const rule of attacker.rules) {
    if (rule.rule !== 'blocker_count') continue;
    range.min = Math.max(range.min, rule.min ?? 1);
    range.max = Math.min(range.max, rule.max ?? Infinity);
  }
  return range;
}
