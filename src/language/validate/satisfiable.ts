import type { Filter } from '../axes.ts';
import { familyOf } from '../subtypes.ts';
import { listOf, PERMANENT_TYPES, type Zone } from '../vocabulary.ts';
import { admittedBy, isEmpty } from './range.ts';

/** Filters that must all hold: a filter, and the alternatives taken on the way into it. */
type Conjunction = readonly Filter[];

function valuesOf<K extends keyof Filter>(parts: Conjunction, field: K): NonNullable<Filter[K]>[] {
  return parts.map((part) => part[field]).filter((value) => value !== undefined && value !== null);
}

/** Its types, with those that its subtypes bring (CR 205.3d). `spell` is an instant or a sorcery. */
function typesOf(parts: Conjunction): Set<string> {
  const types = new Set<string>(parts.flatMap((part) => listOf(part.type)));
  const families = parts.flatMap((part) => listOf(part.subtype)).map(familyOf);
  for (const family of families) if (family !== 'creature') types.add(family);
  if (PERMANENT_TYPES.some((type) => types.has(type))) types.add('permanent');
  if (types.has('instant') || types.has('sorcery')) types.add('spell');
  return types.add('any');
}

function typeConflict(parts: Conjunction, zones: readonly Zone[]): string | null {
  const types = typesOf(parts);
  if (types.has('instant') && types.has('sorcery')) return 'a list of types means all of them, and no card has these';
  if (types.has('land') && zones.every((zone) => zone === 'stack')) return 'a land is never a spell';
  if (!types.has('spell')) return null;
  if (types.has('permanent')) return 'an instant or sorcery has no permanent type';
  if (zones.every((zone) => zone === 'battlefield'))
    return 'without a "zone" it looks for an instant or sorcery on the battlefield';
  return parts.some((part) => part.power ?? part.toughness) ? 'an instant or sorcery has no power or toughness' : null;
}

function zoneConflict(parts: Conjunction, zones: readonly Zone[]): string | null {
  if (zones.length === 0) return 'its "zone" is not where this place looks';
  if (!zones.includes('stack') && parts.some((part) => part.targets)) return 'only a spell has targets';
  if (zones.includes('battlefield')) return null;
  if (parts.some((part) => part.tapped || part.attacking || part.blocking || part.attachment)) {
    return 'only a permanent is tapped, in combat or has something attached';
  }
  return parts.some((part) => part.token) ? 'a token exists only on the battlefield' : null;
}

function valueConflict(parts: Conjunction): string | null {
  for (const field of ['power', 'toughness', 'mana_value'] as const) {
    const floor = field === 'mana_value' ? 0 : -Infinity;
    if (isEmpty(admittedBy(valuesOf(parts, field), floor))) return `no ${field.replace('_', ' ')} is within its bound`;
  }
  for (const field of ['token', 'tapped', 'attacking', 'blocking', 'name'] as const) {
    const given = valuesOf(parts, field).filter((value) => value !== 'chosen');
    const values = new Set(field === 'name' ? given : given.map(Boolean));
    if (values.size > 1) return `it asks for two values of "${field}"`;
  }
  const colors = new Set(valuesOf(parts, 'color'));
  if (colors.has('colorless') && colors.size > 1) return 'what is colorless has no color';
  const isInCombatTwice = parts.some((part) => part.attacking) && parts.some((part) => part.blocking);
  return isInCombatTwice ? 'nothing attacks and blocks at once' : null;
}

/** Whether everything that the conjunction matches also matches `other`, as far as their words show. */
function implies(parts: Conjunction, other: Filter, zones: readonly Zone[]): boolean {
  const { type, subtype, any_of: alternatives, ...rest } = other;
  const types = typesOf(parts);
  if (zones.every((zone) => zone === 'battlefield')) types.add('permanent');
  const subtypes = parts.flatMap((part) => listOf(part.subtype));
  const fields = new Set(parts.flatMap((part) => Object.entries(part).map((field) => JSON.stringify(field))));
  return (
    listOf(type).every((wanted) => types.has(wanted)) &&
    listOf(subtype).every((wanted) => subtypes.includes(wanted)) &&
    Object.entries(rest).every((field) => fields.has(JSON.stringify(field))) &&
    (alternatives?.some((alternative) => implies(parts, alternative, zones)) ?? true)
  );
}

/** Why nothing in these zones can match all of the parts, or `null` if something might. */
export function findContradiction(parts: Conjunction, within: readonly Zone[]): string | null {
  const zones = within.filter((zone) =>
    parts.every((part) => part.zone === 'anywhere' || (part.zone ?? zone) === zone),
  );
  const conflict = zoneConflict(parts, zones) ?? typeConflict(parts, zones) ?? valueConflict(parts);
  if (conflict !== null) return conflict;
  const exclusions = parts.flatMap((part) => listOf(part.not));
  return exclusions.some((other) => implies(parts, other, zones)) ? 'its "not" excludes all that it asks for' : null;
}
