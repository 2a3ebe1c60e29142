// CR 601.2e-f: whether a card can be cast in some way, and what that would cost in all.

import type { ManaCost } from '../../language/mana.ts';
import { hasField } from '../../language/nodes.ts';
import { aidsFor } from '../mana/aid.ts';
import { withX } from '../mana/payment.ts';
import { spellingsOf } from '../mana/spelling.ts';
import { amountOf } from '../query/evaluate.ts';
import { abilitiesOf, characteristicsOf } from '../query/objects.ts';
import { rulesOn } from '../query/rules.ts';
import type { Draft } from '../state/characteristics.ts';
import { CREATURE, INSTANT, LEGENDARY, PERMANENT, PLANESWALKER } from '../state/characteristics.ts';
import type { Grant } from '../state/frame.ts';
import type { Seat } from '../state/ids.ts';
import { flatMapped } from '../state/lists.ts';
import { memoised } from '../state/memo.ts';
import type { GameObject, TargetGroup } from '../state/object.ts';
import { castFrom, copyObject } from '../state/object.ts';
import { NOTHING, newScope, withEach } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import { taxOn } from '../variants/commander.ts';
import type { World } from '../world.ts';
import type { Proposal } from './announce.ts';
import { firstProblem } from './announce.ts';
import type { Bill } from './cost.ts';
import { manaOf, NO_MANA, withLife } from './cost.ts';
import { instructionsOfSpell } from './modes.ts';
import { isLand, isSorceryTime } from './permission.ts';
import type { Way } from './ways.ts';
import { waysToCast, withAdditionalCosts } from './ways.ts';

export interface SpellProposal extends Proposal {
  readonly spell: GameObject;
  readonly way: Way;
}

/** CR 601.2a */
function asSpell({ face, paid }: Way, seat: Seat): Draft<GameObject> {
  const spell = copyObject(face);
  spell.zone = 'stack';
  spell.controller = seat;
  spell.paid = paid;
  spell.history = castFrom(face, seat);
  return spell;
}

/** A permission may speak of the card or of the spell. */
function isAllowed(world: World, seat: Seat, way: Way, kind: 'instant_timing' | 'any_mana'): boolean {
  return (
    (way.face.base.abilities.ownRules.length > 0 || world.board().rules.has(kind)) &&
    [way.face, asSpell(way, seat)].some((form) =>
      rulesOn(world, form, kind).some(({ scope }) => scope.controller === seat),
    )
  );
}

const mentionsTargets = memoised((words: object): boolean => hasField(words, 'targets'));

function costReadsTargets(world: World, spell: GameObject): boolean {
  return (
    spell.base.abilities.ownRules.some(
      ({ rule, ability }) => rule.rule === 'cost_change' && mentionsTargets(ability),
    ) ||
    (world.board().rules.get('cost_change')?.classes ?? NOTHING).some(
      ({ reach }) => typeof reach === 'object' && mentionsTargets(reach),
    )
  );
}

function costChange(world: World, spell: GameObject): number {
  if (spell.base.abilities.ownRules.length === 0 && !world.board().rules.has('cost_change')) return 0;
  return world.supposing(spell, () =>
    rulesOn(world, spell, 'cost_change').reduce(
      (sum, { rule, scope }) => sum + amountOf(world, rule.generic, withEach(scope, spell.id)),
      0,
    ),
  );
}

function totalMana({ face, paysManaCost, costs }: Way): ManaCost {
  let total = (paysManaCost && face.base.cost) || NO_MANA;
  for (const { generic, x, pips } of costs.map(manaOf))
    total = { generic: total.generic + generic, x: total.x + x, pips: [...total.pips, ...pips] };
  return total;
}

function proposalsOf(world: World, seat: Seat, way: Way): SpellProposal[] {
  const spell = asSpell(way, seat);
  const instructions = instructionsOfSpell(spell.base.abilities, way.paid);
  const readsTargets = costReadsTargets(world, spell);
  const isAnyMana = isAllowed(world, seat, way, 'any_mana');
  const aids = aidsFor(world, seat, spell);
  const tax = taxOn(world.state, way.face);
  const owed = way.costs.length === 0 ? NOTHING : way.costs.flatMap(({ actions = NOTHING }) => actions);
  return spellingsOf(totalMana(way)).map(({ mana: asked, life, words }) => {
    const actions = withLife(owed, life);
    const billFor = (x: number, targets: readonly TargetGroup[]): Bill => {
      const scope = newScope(spell.id, seat, x);
      const announced =
        x === 0 && targets.length === 0
          ? spell
          : Object.assign(copyObject(spell), { x, entry: { ability: null, modes: NOTHING, targets, scope } });
      let mana = withX(asked, x);
      const extra = tax + costChange(world, announced);
      if (extra !== 0) mana = { generic: Math.max(0, mana.generic + extra), x: 0, pips: mana.pips };
      if (isAnyMana) mana = { generic: mana.generic + mana.pips.length, x: 0, pips: NOTHING };
      return { scope, mana, tap: false, loyalty: 0, actions, spell: announced, aids, aided: NOTHING };
    };
    return {
      words: words.length === 0 ? way.words : [...way.words, ...words],
      price: { mana: asked, actions },
      instructions,
      spell,
      way,
      readsTargets,
      billFor,
    };
  });
}

function isTimely(world: World, seat: Seat, way: Way): boolean {
  return (
    isSorceryTime(world.state, seat) ||
    way.flash ||
    (way.face.base.types & INSTANT) !== 0 ||
    isAllowed(world, seat, way, 'instant_timing')
  );
}

function hasLegend(world: World, seat: Seat): boolean {
  return (world.board().controlled[seat] ?? NOTHING).some((id) => {
    const { supertypes, types } = characteristicsOf(world, objectOf(world.state, id));
    return supertypes & LEGENDARY && types & (CREATURE | PLANESWALKER);
  });
}

/** An effect that offers the card as it resolves ignores timing (CR 608.2g). */
function wayProblem(world: World, seat: Seat, way: Way, grant: Grant | null): string | null {
  const { cost, supertypes, types } = way.face.base;
  if (grant === null && !isTimely(world, seat, way)) return NOT_NOW;
  // CR 118.6 and 205.4e
  if (way.paysManaCost && cost === null) return 'It has no mana cost, so that cost cannot be paid.';
  return supertypes & LEGENDARY && !(types & PERMANENT) && !hasLegend(world, seat)
    ? 'You control no legendary creature or planeswalker.'
    : null;
}

const NOT_NOW = 'It can be cast only in a main phase of your own turn, with the stack empty.';

function proposalsFrom(world: World, seat: Seat, way: Way): SpellProposal[] {
  if (abilitiesOf(world, way.face).additionalCosts.length === 0) return proposalsOf(world, seat, way);
  const isAffordable = (dearer: Way): boolean => firstProblem(world, proposalsOf(world, seat, dearer), '') === null;
  return withAdditionalCosts(world, way, isAffordable).flatMap((each) => proposalsOf(world, seat, each));
}

export function spellProposals(world: World, seat: Seat, card: GameObject, grant: Grant | null): SpellProposal[] {
  return flatMapped(waysToCast(world, seat, card, grant), (way) =>
    wayProblem(world, seat, way, grant) === null ? proposalsFrom(world, seat, way) : [],
  );
}

export function castProblem(world: World, seat: Seat, card: GameObject, grant: Grant | null = null): string | null {
  let first: string | undefined;
  for (const way of waysToCast(world, seat, card, grant)) {
    const problem = wayProblem(world, seat, way, grant) ?? firstProblem(world, proposalsFrom(world, seat, way), '');
    if (problem === null) return null;
    first ??= problem;
  }
  return first ?? (isLand(card) ? 'A land is played, not cast.' : 'It cannot be cast from where it is.');
}
