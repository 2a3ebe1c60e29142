// Most cards can be cast in only one way, for what is printed on them. Whether they can is asked many times a turn, and
// is settled here without working out a proposal. The invariants hold this against the rules in full.
import type { ManaCost } from '../../language/mana.ts';
import type { RuleKind } from '../../language/rule.ts';
import { AID_KEYWORDS } from '../mana/aid.ts';
import { plainlyCovers } from '../mana/payment.ts';
import { supplyOf } from '../mana/sources.ts';
import { spellingsOf } from '../mana/spelling.ts';
import { type Characteristics, INSTANT, LAND, LEGENDARY, PERMANENT } from '../state/characteristics.ts';
import type { Seat } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import type { GameObject } from '../state/object.ts';
import type { World } from '../world.ts';
import { instructionsOfSpell } from './modes.ts';
import { isSorceryTime } from './permission.ts';
import { castProblem } from './spell.ts';
import { hasTargets } from './targets.ts';

const CASTING_RULES: readonly RuleKind[] = [
  'may_cast',
  'may_play',
  'instant_timing',
  'cost_change',
  'any_mana',
  'cant_be_cast',
];

interface PlainSpell {
  readonly cost: ManaCost;
  /** It has no modes and no targets, so time and mana are all that it needs. */
  readonly isSimple: boolean;
}

const plainSpellOf = memoised(({ cost, types, supertypes, abilities }: Characteristics): PlainSpell | null => {
  const { additionalCosts, ownRules, keywords } = abilities;
  const isPlain =
    cost !== null &&
    cost.x === 0 &&
    spellingsOf(cost).length === 1 &&
    (types & PERMANENT || !(supertypes & LEGENDARY)) &&
    additionalCosts.length === 0 &&
    !ownRules.some(({ rule }) => CASTING_RULES.includes(rule.rule)) &&
    !keywords.some((keyword) => AID_KEYWORDS.includes(keyword));
  if (!isPlain) return null;
  const { effects, modes } = instructionsOfSpell(abilities);
  return { cost, isSimple: modes === undefined && !(effects && hasTargets(effects)) };
});

function isBent(world: World): boolean {
  const { rules, altered } = world.board();
  return altered.length > 0 || (rules.size > 0 && CASTING_RULES.some((kind) => rules.has(kind)));
}

/** Undefined where the card or the game is not plain enough to tell. */
function plainVerdict(world: World, seat: Seat, { base, piece, zone }: GameObject): boolean | undefined {
  if (piece.card?.layout !== undefined || base.abilities.alternativeCosts.length > 0) return undefined;
  if (base.types & LAND) return false;
  if (zone !== 'hand' || piece.owner !== seat || piece.kind !== 'card' || isBent(world)) return undefined;
  const isTimely = (base.types & INSTANT) !== 0 || isSorceryTime(world.state, seat);
  if (!isTimely && base.abilities.ownRules.length === 0) return false;
  const spell = plainSpellOf(base);
  if (spell === null) return undefined;
  const isPayable = isTimely && plainlyCovers(supplyOf(world, seat), spell.cost);
  return isPayable && !spell.isSimple ? undefined : isPayable;
}

export function canCast(world: World, seat: Seat, card: GameObject): boolean {
  return plainVerdict(world, seat, card) ?? castProblem(world, seat, card) === null;
}
