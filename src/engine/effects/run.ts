// Follows a list of instructions, one effect each time the frame runs (CR 608.2c).
import type { ControlEffect, Effect, EffectOf } from '../../language/ability.ts';
import { isDefinedAction } from '../../language/keyword-actions.ts';
import { asking, select } from '../decision/ask.ts';
import { commit } from '../events/commit.ts';
import { propose } from '../events/propose.ts';
import { addMana, chooseMana } from '../mana/production.ts';
import { amountOf, holds, membersOf } from '../query/evaluate.ts';
import { exists } from '../query/objects.ts';
import { copySpells, retarget } from '../stack/copy.ts';
import { playFrames } from '../stack/land.ts';
import { copyEvent, detailed, type GameEvent, newEvent } from '../state/event.ts';
import type { EffectsFrame, Frame, Instruction, Report } from '../state/frame.ts';
import { type Entity, NONE, type Seat } from '../state/ids.ts';
import { flatMapped } from '../state/lists.ts';
import { editObject, editStatus, inRandomOrder } from '../state/mutation.ts';
import { binding, causeOf, copyScope, NOTHING, type Scope, withBinding, withEach } from '../state/scope.ts';
import { hasShare, sharesOfEach, withShare } from '../state/shares.ts';
import { objectOf, schedule } from '../state/state.ts';
import { noteChangesOfControl } from '../turn/control.ts';
import { addPhases } from '../turn/phases.ts';
import { crown } from '../variants/titles.ts';
import { record } from '../view/log.ts';
import type { World } from '../world.ts';
import { makeChoice, wish } from './choose.ts';
import { perform } from './defined-verbs.ts';
import { eventsOf } from './event-verbs.ts';
import { continuing, instructions } from './instructions.ts';
import { beginReplacement, delay, exchangeControl, giveEmblem, modify, triggerReflexively } from './lasting-verbs.ts';
import { findable, noteSearch } from './library-verbs.ts';
import { either, may } from './may.ts';
import { type Part, partsOf } from './operands.ts';
import { forEach, repeatProcess } from './rounds.ts';
import { together } from './together.ts';

/** What an effect leaves to be done. Each field defaults to "go on as before". */
interface Progress {
  readonly todo?: Instruction | null;
  readonly scope?: Scope;
  readonly events?: readonly GameEvent[];
  readonly frames?: (report: Report) => readonly Frame[];
  /** What `as` names, for verbs that name their whole subject. The others name what their events really did. */
  readonly named?: readonly Entity[];
  /** What each player found, in a search. */
  readonly found?: ReadonlyMap<Seat, readonly Entity[]>;
}

function thingsOf(parts: readonly Part[]): Entity[] {
  return flatMapped(parts, ({ things }) => things);
}

function choose(world: World, effect: EffectOf<'choose'>, parts: readonly Part[], scope: Scope): Progress {
  const choices = parts.map((part) => ({ part, made: makeChoice(world, effect, part) }));
  const after = copyScope(scope);
  for (const { part, made } of choices) {
    after.chosen = { ...after.chosen, ...made };
    const source = editObject(world, scope.source);
    source.chosen = { ...source.chosen, ...made };
    if (world.log === null) continue;
    const word = made.color ?? made.name ?? made.subtype ?? made.cardType;
    const told = (thing: Entity): GameEvent =>
      detailed(newEvent('choose', thing, part.actor, scope.source), word ?? '');
    record(world, (word === undefined ? part.things : [NONE]).map(told));
  }
  return { scope: after, named: thingsOf(parts) };
}

function draws(world: World, effect: EffectOf<'draw'>, parts: readonly Part[]): Progress {
  const turns = parts.map(({ actor, scope }) => {
    const event = newEvent('draw', NONE, actor, causeOf(scope));
    event.applied = scope.applied;
    return { event, times: amountOf(world, effect.amount, scope) };
  });
  return {
    frames: (report) =>
      turns.filter(({ times }) => times > 0).map(({ event, times }) => ({ kind: 'draws', times, event, report })),
  };
}

function act(world: World, effect: Exclude<Effect, ControlEffect>, parts: readonly Part[], scope: Scope): Progress {
  const { state } = world;
  if (isDefinedAction(effect)) return { frames: () => flatMapped(parts, (part) => perform(world, effect, part)) };
  switch (effect.do) {
    case 'draw':
      return draws(world, effect, parts);
    case 'scry':
      return {
        events: parts.map(({ actor, scope: own }) =>
          newEvent('scry', NONE, actor, causeOf(own), amountOf(world, effect.amount, own)),
        ),
      };
    case 'surveil':
      return {
        frames: (report) =>
          parts.map(({ actor, scope: own }) => ({
            kind: 'look_at_top',
            verb: 'surveil',
            seat: actor,
            amount: amountOf(world, effect.amount, own),
            source: causeOf(own),
            report,
          })),
      };
    case 'search': {
      const find = ({ actor, scope: own }: Part): readonly Entity[] =>
        select(asking(world, actor, causeOf(own), effect), 'search', findable(world, effect, actor, own));
      const found = parts.map((part) => ({ ...part, cards: find(part) }));
      for (const { actor, scope: own, cards } of found) noteSearch(world, effect, actor, own, cards.length);
      const events = found.flatMap(({ actor, cards }) =>
        cards.map((card) => detailed(newEvent('look', card, actor, causeOf(scope)), 'found')),
      );
      return {
        events,
        named: found.flatMap(({ cards }) => cards),
        found: new Map(found.map(({ actor, cards }) => [actor, cards])),
      };
    }
    case 'choose':
      return choose(world, effect, parts, scope);
    case 'add_mana':
      for (const produced of parts.map((part) => chooseMana(world, effect, part))) addMana(world, produced);
      return {};
    case 'cast':
    case 'play':
      return {
        frames: () =>
          flatMapped(parts, ({ actor, things, scope: own }) =>
            playFrames(world, actor, things, { effect, scope: own }),
          ),
        named: thingsOf(parts),
      };
    case 'copy':
      return copySpells(world, effect, parts);
    case 'retarget':
      return { events: retarget(world, effect, parts), named: thingsOf(parts) };
    case 'extra_combat':
      addPhases(state, effect.then_main ? ['begin_combat', 'main2'] : ['begin_combat']);
      return {};
    case 'become_monarch':
      for (const { actor } of parts) crown(world, actor, scope.source);
      return {};
    case 'wish':
      return { events: wish(world, effect, parts) };
    case 'end_turn':
      return { frames: () => [{ kind: 'end_turn' }] };
    case 'modify':
      for (const part of parts) modify(world, effect, part);
      // The next instruction could undo the change before anything else looked (CR 506.4).
      if (effect.change.controller !== undefined || effect.change.types !== undefined) noteChangesOfControl(world);
      return { named: thingsOf(parts) };
    case 'exchange_control':
      for (const part of parts) exchangeControl(world, effect, part);
      noteChangesOfControl(world);
      return { named: thingsOf(parts) };
    case 'emblem':
      for (const part of parts) giveEmblem(world, effect, part);
      return {};
    case 'extra_turn':
      state.extraTurns = [...state.extraTurns, ...parts.map(({ actor }) => actor)];
      return {};
    case 'win_game':
      // The game ends at once, so the others' losses are not open to replacement (CR 104.1).
      commit(
        world,
        flatMapped(parts, (part) => eventsOf(world, effect, part)),
      );
      return {};
    case 'pay':
      throw new Error('"pay" can stand only first in a "may"');
    default: {
      const events = flatMapped(parts, (part) => eventsOf(world, effect, part));
      const namesSubject =
        effect.do === 'tap' ||
        effect.do === 'untap' ||
        effect.do === 'reveal' ||
        effect.do === 'look' ||
        effect.do === 'transform' ||
        effect.do === 'attach';
      return { events, named: namesSubject ? thingsOf(parts) : undefined };
    }
  }
}

/** The shares of what is named by its events start empty, and are filled as those happen. */
function shared(progress: Progress, name: string, parts: readonly Part[], scope: Scope): Progress {
  if (parts.length < 2 && !parts.some(({ actor }) => hasShare(scope, name, actor))) return progress;
  const { named } = progress;
  const share = (all: Scope, { actor, things }: Part): Scope =>
    withShare(all, name, actor, named === undefined ? NOTHING : (progress.found?.get(actor) ?? things));
  return { ...progress, scope: parts.reduce(share, progress.scope ?? scope) };
}

function follow(world: World, instruction: Instruction, scope: Scope): Progress {
  const { effect, next, each } = instruction;
  switch (effect.do) {
    case 'may':
      return may(world, effect, instruction, scope);
    case 'where':
      return {
        todo: instructions(effect.effects, next, each),
        scope: Object.assign(copyScope(scope), { x: amountOf(world, effect.x, scope) }),
      };
    case 'repeat':
      return repeatProcess(world, effect, instruction, scope);
    case 'either':
      return either(world, effect, instruction, scope);
    case 'flip': {
      const [result = 'lost'] = inRandomOrder(world, ['won', 'lost']);
      if (world.log !== null)
        record(world, [detailed(newEvent('flip', NONE, scope.controller, causeOf(scope)), result)]);
      return { todo: instructions(result === 'won' ? effect.effects : effect.otherwise, next, each) };
    }
    case 'if':
      return {
        todo: instructions(
          holds(world, effect.condition, sharesOfEach(scope)) ? effect.effects : effect.otherwise,
          next,
          each,
        ),
      };
    case 'for_each':
      return forEach(world, effect, instruction, scope);
    case 'together':
      return { events: together(world, effect.effects, instruction.actor, scope) };
    case 'reflexive':
      for (const subject of effect.ref === undefined ? [NONE] : membersOf(world, { ref: effect.ref }, scope)) {
        triggerReflexively(world, effect.effects, scope, subject);
      }
      return {};
    case 'delay':
      delay(world, effect, scope);
      return {};
    case 'replace':
      beginReplacement(world, effect, scope);
      return {};
    default: {
      const parts = partsOf(world, instruction, scope);
      const progress = act(world, effect, parts, scope);
      return effect.as === undefined ? progress : shared(progress, effect.as, parts, scope);
    }
  }
}

function inheriting(events: readonly GameEvent[], { applied }: Scope, isCost: boolean): readonly GameEvent[] {
  if (applied.length === 0 && !isCost) return events;
  return events.map((event) => Object.assign(copyEvent(event), { applied, manner: isCost ? 'cost' : event.manner }));
}

export function runEffects(world: World, { todo, scope: saved, paysFor }: EffectsFrame): void {
  const { state } = world;
  if (!exists(world, saved.controller)) return;
  if (todo === null) {
    const entry = paysFor === NONE ? null : objectOf(state, paysFor).entry;
    if (entry !== null) editStatus(world, paysFor).entry = { ...entry, scope: saved };
    return;
  }
  const scope = withEach(saved, todo.each);
  const progress = follow(world, todo, scope);
  const name = 'as' in todo.effect ? (todo.effect.as ?? null) : null;
  const after = progress.scope ?? scope;
  const report: Report = { depth: state.frames.length, name: progress.named === undefined ? name : null };
  const rest = progress.todo === undefined ? todo.next : progress.todo;
  state.frames.push(
    continuing(rest, name === null ? after : withBinding(after, binding(name, progress.named ?? NOTHING)), paysFor),
  );
  if (progress.frames) schedule(state, progress.frames(report));
  if (progress.events) propose(world, inheriting(progress.events, scope, paysFor !== NONE), report);
}
