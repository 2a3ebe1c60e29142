import type { ObjectView, Seat } from '../../engine/index.ts';
import type { Ability, Modification } from '../../language/ability.ts';
import { isKeyword, keywordName } from '../../language/keywords.ts';
import type { Rule, RuleKind } from '../../language/rule.ts';
import type { KeywordName } from '../../language/vocabulary.ts';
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
  /** Those that keywords do not stand for. */
  readonly rules: readonly Rule[];
  /** How many other abilities it has. */
  readonly talents: number;
  readonly tapped: boolean;
  readonly sick: boolean;
}

export function has({ keywords }: Fighter, keyword: KeywordName): boolean {
  return keywords.includes(keyword);
}

export function obeys({ rules }: Fighter, kind: RuleKind): boolean {
  return rules.some(({ rule }) => rule === kind);
}

function rulesFrom(reading: Reading, abilities: readonly Ability[], subject: 'this' | 'attached'): Rule[] {
  return abilities.flatMap((ability) =>
    typeof ability !== 'string' &&
    ability.kind === 'static' &&
    ability.subject === subject &&
    ability.change.rules !== undefined &&
    holds(reading, ability.while)
      ? ability.change.rules
      : [],
  );
}

function talentsIn(abilities: readonly Ability[]): number {
  return spelledOut(abilities.filter((ability) => !isKeyword(ability) || ability === 'prowess')).filter((ability) => {
    // What it did as it entered is spent.
    if (ability.kind === 'triggered')
      return !('event' in ability.when && ability.when.subject === 'this' && ability.when.to === 'battlefield');
    return ability.kind === 'activated' || (ability.kind === 'static' && ability.subject !== 'this');
  }).length;
}

export function fighterOf(scene: Scene, object: ObjectView): Fighter {
  const rulesOf = (source: ObjectView, subject: 'this' | 'attached'): Rule[] =>
    rulesFrom(readingOf(scene, source, source.controller), source.abilities, subject);
  return {
    object,
    controller: object.controller,
    isCreature: object.power !== null,
    power: object.power ?? 0,
    toughness: object.toughness ?? 0,
    damage: object.damage,
    keywords: object.keywords,
    rules: [...rulesOf(object, 'this'), ...scene.attachedTo(object.id).flatMap((each) => rulesOf(each, 'attached'))],
    talents: talentsIn(object.abilities),
    tapped: object.tapped,
    sick: object.sick,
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
    rules: [...fighter.rules, ...(change.rules ?? [])],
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
  return fighter.isCreature && !isWall && !obeys(fighter, 'cant_attack');
}

export function canAttackNow(fighter: Fighter): boolean {
  return mayAttack(fighter) && !fighter.tapped && (!fighter.sick || has(fighter, 'haste'));
}

/** CR 509.1b, but for the number of blockers. */
export function canBlock(scene: Scene, blocker: Fighter, attacker: Fighter): boolean {
  if (has(attacker, 'flying') && !has(blocker, 'flying') && !has(blocker, 'reach')) return false;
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
