// Where an ability that has been read works (CR 113.6), when its words do not show that or show it wrongly.
import type { Ability, AbilityZone, StaticAbility, TriggeredAbility } from '../language/ability.ts';
import type { Condition } from '../language/axes.ts';
import { type EventPattern, isOwnEntering } from '../language/event.ts';
import type { RuleKind } from '../language/rule.ts';
import { listOf } from '../language/vocabulary.ts';
import { contains, without } from './kit/data.ts';

type Written = Exclude<Ability, string>;

const OF_SPELLS: readonly RuleKind[] = ['cost_change', 'cant_be_countered', 'instant_timing'];

/** The zone that a condition says this is in. */
function zoneTested(tested: Condition | undefined): AbilityZone | undefined {
  if (tested === undefined) return undefined;
  if ('all_of' in tested) return tested.all_of.map(zoneTested).find((zone) => zone !== undefined);
  return 'matches' in tested && tested.subject === 'this' ? tested.matches.zone : undefined;
}

function located<A extends { readonly zone?: AbilityZone }>(said: A, zone: AbilityZone | undefined): A {
  return said.zone === undefined && zone !== undefined ? { ...said, zone } : said;
}

/** Where this is when the event happens to it. */
function homeOf({ event, from, to }: EventPattern): EventPattern['from'] {
  if (to === 'battlefield') return to;
  if (event === 'cast' || event === 'counter') return 'stack';
  if (event === 'discard') return 'hand';
  return event === 'mill' || event === 'draw' ? 'library' : (from ?? 'battlefield');
}

/** One zone has to serve all of its events, and what its effects call "this spell" or "this card" may have moved. */
function settleTrigger(said: TriggeredAbility): TriggeredAbility | undefined {
  const own = 'state' in said.when ? [] : listOf(said.when).filter(({ subject }) => subject === 'this');
  if (own.length === 0) return located(said, zoneTested(said.if));
  if (said.zone === 'anywhere') return said;
  if (said.zone === 'stack' && own.every(isOwnEntering)) return without(said, 'zone');
  const homes = new Set(own.map(homeOf));
  const [home] = homes;
  if (homes.size > 1 && said.zone === 'stack') return { ...said, zone: 'anywhere' };
  if (homes.size > 1 || home === 'command' || (said.zone ?? home) !== home) return undefined;
  if (home === 'battlefield') return said;
  return !('state' in said.when) && listOf(said.when).length === own.length ? located(said, home) : undefined;
}

/** Its own colours and subtypes hold in every zone (CR 604.3), and flash wherever it is cast from (CR 702.8a). */
function changesItselfElsewhere({ subject, change, while: condition }: StaticAbility): boolean {
  if (subject !== 'this') return false;
  const lists = [change.colors, change.subtypes].filter((list) => list !== undefined);
  const defines = condition === undefined && lists.length > 0 && !contains(lists, (node) => node === 'chosen');
  return defines || (change.gain?.includes('flash') ?? false);
}

function settleStatic(said: StaticAbility): StaticAbility | undefined {
  if (changesItselfElsewhere(said)) return undefined;
  const isOfSpell = said.subject === 'this' && said.change.rules?.every(({ rule }) => OF_SPELLS.includes(rule));
  return located(said, isOfSpell ? 'stack' : zoneTested(said.while));
}

/** Undefined if no one zone is right. */
export function settleZone(said: Written): Written | undefined {
  switch (said.kind) {
    case 'activated':
      return located(said, zoneTested(said.only_if));
    case 'triggered':
      return settleTrigger(said);
    case 'static':
      return settleStatic(said);
    case 'replacement':
      return said.zone === 'stack' && isOwnEntering(said.when) ? without(said, 'zone') : said;
    default:
      return said;
  }
}
