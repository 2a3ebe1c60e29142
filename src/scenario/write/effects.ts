import type { PlacedEffect } from '../../engine/index.ts';
import { DEFAULT_TARGET_NAME } from '../../language/axes.ts';
import { hasField } from '../../language/nodes.ts';
import { replacementFields } from '../../language/schema/ability.ts';
import { isTiedToSource } from '../schema/underway.ts';
import { letterOf } from '../schema/words.ts';
import { makeContext, oneOrMore } from './context.ts';
import { makeOriginal } from './identity.ts';
import type { Notebook } from './notebook.ts';
import { type Fields, isSame } from './yaml.ts';

function makeKind(notebook: Notebook, effect: PlacedEffect): Fields {
  if ('replacement' in effect) {
    // The engine keeps the whole instruction that made it.
    const replace = Object.fromEntries(Object.entries(effect.replacement).filter(([key]) => key in replacementFields));
    return { replace, once: effect.once || undefined, shield: effect.shield };
  }
  if ('delayed' in effect)
    return { delay: { ...effect.delayed, kind: undefined }, repeats: effect.repeats || undefined };
  if ('exiled' in effect)
    return {
      exiled: notebook.refer(effect.exiled),
      returns_to: effect.returnsTo === 'battlefield' ? undefined : effect.returnsTo,
    };
  const { change, on, reach, gives, copy, context } = effect;
  const isGivenToYou = change.controller === 'you' && gives === context.controller;
  return {
    affects: oneOrMore(notebook.referToEach(on)),
    class: reach,
    change,
    controller: gives === undefined || isGivenToYou ? undefined : letterOf(gives),
    copy_of: copy && makeOriginal(notebook, copy),
  };
}

/** A target that is declared within a lasting effect need not spell out the name that it goes by. */
function impliedNames(effect: PlacedEffect): string[] {
  const read = [
    'change' in effect && [effect.reach, effect.change.rules],
    'replacement' in effect && effect.replacement,
    'delayed' in effect && effect.delayed.when,
  ];
  return hasField(read, 'target') ? [DEFAULT_TARGET_NAME] : [];
}

export function makeEffect(notebook: Notebook, effect: PlacedEffect): Fields {
  const { until, untilOf, context } = effect;
  const { source, controller } = context;
  const kind = makeKind(notebook, effect);
  const implied = isTiedToSource(until) ? source : { seat: controller };
  return {
    by: controller === undefined ? undefined : letterOf(controller),
    source: notebook.refer(source),
    ...kind,
    until: until === ('exiled' in effect ? 'source_leaves' : 'end_of_turn') ? undefined : until,
    until_of: isSame(untilOf, implied) ? undefined : notebook.refer(untilOf),
    ...makeContext(notebook, context, [kind.change, kind.class, kind.replace, kind.delay, impliedNames(effect)]),
  };
}
