import type { Ability, Effect, EffectOf } from '../ability.ts';
import { ANYTHING, fits, isCreature, NEEDS, objectsIn, type Referent, union } from './referent.ts';
import {
  type Bearer,
  bind,
  type Choice,
  type Inspection,
  referentOf,
  referentOfSelection,
  type Scope,
} from './scope.ts';

type Written = Exclude<Ability, string>;

/** The effects that the same object performs inside an ability or effect. Granted abilities are another object's. */
function effectsWithin(holder: Written | Effect): Effect[] {
  const lists = [
    'effects' in holder && holder.effects,
    'modes' in holder && holder.modes?.flat(),
    'options' in holder && holder.options.flat(),
    'cost' in holder && holder.cost?.actions,
    'if_done' in holder && holder.if_done,
    'when_done' in holder && holder.when_done,
    'otherwise' in holder && holder.otherwise,
    'first' in holder && holder.first,
    'instead' in holder && holder.instead,
  ];
  return lists.flatMap((effects) => effects || []).flatMap((effect) => [effect, ...effectsWithin(effect)]);
}

function choiceOf({ value }: EffectOf<'choose'>): Choice[] {
  if (value === undefined) return [];
  return [typeof value === 'string' ? value : 'name' in value ? 'name' : 'card_type'];
}

function attachedTo(abilities: readonly Written[], scope: Scope): Referent | undefined {
  const { kind, sorts, subtypes } = scope.bearer;
  for (const ability of abilities) {
    if (ability.kind === 'enchant') return referentOfSelection(ability.what, scope);
  }
  if (subtypes.includes('Equipment') || abilities.some(({ kind }) => kind === 'bestow'))
    return objectsIn(['battlefield'], 'creature');
  if (subtypes.includes('Fortification')) return objectsIn(['battlefield'], 'other');
  // What is given an ability may be an Aura or an Equipment, unless it is a creature.
  const mayBeAttached = subtypes.includes('Aura') || (kind === 'granted' && !isCreature(objectsIn([], ...sorts)));
  return mayBeAttached ? ANYTHING : undefined;
}

/** What all the abilities of one object can refer to. Each adds `this`, in the zone where it works. */
export function scopeOf(bearer: Bearer, abilities: readonly Ability[], inspection: Inspection): Scope {
  const written = abilities.filter((ability) => typeof ability !== 'string');
  const choosing = written.flatMap(effectsWithin).filter((effect) => effect.do === 'choose');
  // What a spell exiles is linked to the spell, and not to the permanent that it becomes.
  const onBattlefield = written.filter(
    ({ kind }) => kind === 'activated' || kind === 'triggered' || kind === 'chapter',
  );
  const exiles = onBattlefield.flatMap(effectsWithin).some((effect) => effect.do === 'move' && effect.to === 'exile');
  const scope: Scope = {
    ...inspection,
    bearer,
    choices: new Set([...choosing.flatMap(choiceOf), ...(exiles ? (['exile'] as const) : [])]),
    known: new Map(),
    names: new Map(),
    taken: new Set(),
    targets: new Set(),
    hasX: false,
    hasEventAmount: false,
    duringLayers: false,
  };
  const chosen = choosing
    .flatMap(({ subject }) => (subject === undefined ? [] : [referentOf(subject, scope)]))
    .filter((referent) => fits(referent, NEEDS.permanents));
  return bind(
    bind(scope, 'attached', attachedTo(written, scope)),
    'chosen',
    chosen.length > 0 ? chosen.reduce(union) : undefined,
  );
}
