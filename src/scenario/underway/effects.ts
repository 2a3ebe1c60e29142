// Effects that are still lasting as a position opens.
import type { PlacedEffect, Reference, Seat } from '../../engine/index.ts';
import type { JsonPath } from '../../language/violation.ts';
import { malformed } from '../failure.ts';
import { isTiedToSource, type LastingEffect, UNTIL_A_TURN } from '../schema/underway.ts';
import { contextFrom } from './context.ts';
import { originalOf } from './identity.ts';
import { placedAt, type Roster, referTo, referToEach, referToObject, seatIfAny } from './roster.ts';

function untilOf(roster: Roster, { until, until_of }: LastingEffect, path: JsonPath): Reference | undefined {
  if (until_of === undefined) return undefined;
  if (isTiedToSource(until)) return referToObject(roster, until_of, path);
  const found = referTo(roster, until_of, path);
  if (UNTIL_A_TURN.some((word) => word === until) && 'index' in found) throw malformed(path, 'This must be a seat.');
  return found;
}

/** `nowhere` stands for the source of an effect that names none. */
export function effectOf(
  roster: Roster,
  written: LastingEffect,
  path: JsonPath,
  active: Seat,
  nowhere: () => Reference,
): PlacedEffect {
  const { until = 'exiled' in written ? 'source_leaves' : 'end_of_turn' } = written;
  const { source, ...context } = contextFrom(roster, written, path);
  if (isTiedToSource(until) && source === undefined && written.until_of === undefined)
    throw malformed(path, 'Say which permanent it lasts for, with "source".');
  const controller =
    seatIfAny(roster, written.by, [...path, 'by']) ?? (source && placedAt(roster, source)?.controller) ?? active;
  const waitsFor = until === 'next_turn' ? { seat: controller } : undefined;
  const lasting = {
    until,
    untilOf: untilOf(roster, { ...written, until }, [...path, 'until_of']) ?? waitsFor,
    context: { ...context, source: source ?? nowhere(), controller },
  };
  if ('replace' in written)
    return { ...lasting, replacement: written.replace, once: written.once, shield: written.shield };
  if ('delay' in written) return { ...lasting, delayed: written.delay, repeats: written.repeats };
  if ('exiled' in written)
    return {
      ...lasting,
      exiled: referToObject(roster, written.exiled, [...path, 'exiled']),
      returnsTo: written.returns_to,
    };
  if (written.affects === undefined && written.class === undefined)
    throw malformed(path, 'Say what it changes, with "affects".');
  return {
    ...lasting,
    change: written.change,
    on: referToEach(roster, written.affects, [...path, 'affects']),
    reach: written.class,
    gives: seatIfAny(roster, written.controller, [...path, 'controller']),
    copy: originalOf(roster.catalog, written.copy_of, [...path, 'copy_of']),
  };
}
