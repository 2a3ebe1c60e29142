import {
  type Action,
  type Entity,
  type Game,
  type ObjectView,
  PASS,
  type PriorityDecision,
  type Seat,
} from '../engine/index.ts';
import { sacrificeNote, soleWayLabel, spentAmong } from '../protocol/methods.ts';
import { castsOf } from '../protocol/present/why-not.ts';
import { abilityText, actionLabel, promptFor } from '../protocol/prompts.ts';
import { objectName } from '../protocol/voice.ts';
import type { Scene } from './board.ts';
import { type Choice, type Dialogue, type Form, isNumeric, Mistake, picked, readPicks } from './form.ts';
import { findObjects } from './looking.ts';
import type { Pace } from './pacing.ts';

interface Menu {
  readonly actions: readonly Action[];
  readonly choices: readonly Choice[];
}

function entityOf(action: Action): Entity | undefined {
  return action.kind === 'pass' ? undefined : action.kind === 'activate' ? action.source : action.card;
}

function labelOf(action: Action, seat: Seat, game: Game, { view, voice }: Scene): string {
  const label = soleWayLabel(action, seat, game, view) ?? actionLabel(action, view, voice);
  return `${label}${sacrificeNote(spentAmong(game.wouldTap(action), view), view)}`;
}

/** Lands come first, and actions that read the same, like two copies of a card, are offered once. */
function menuOf(offered: readonly Action[], seat: Seat, game: Game, scene: Scene): Menu {
  const sorted = offered
    .filter(({ kind }) => kind !== 'pass')
    .sort((a, b) => Number(b.kind === 'play') - Number(a.kind === 'play'));
  const byLabel = new Map(sorted.map((action) => [labelOf(action, seat, game, scene), action]));
  return {
    actions: [...byLabel.values()],
    choices: [...byLabel].map(([label, action]) => ({ label, entity: entityOf(action) })),
  };
}

/** What stands in the way of playing a card, or of each ability of a permanent. */
export function obstacles(object: ObjectView, seat: Seat, game: Game, { view }: Scene): string[] {
  const name = objectName(object, view);
  const abilities = object.activated.map((ability, index) => {
    const reason = game.whyNot(seat, { kind: 'activate', source: object.id, ability: index });
    return `${name}, "${abilityText(ability, object)}" ${reason ?? 'It can be activated.'}`;
  });
  if (object.zone === 'battlefield') return abilities.length > 0 ? abilities : [`${name} has no ability to activate.`];
  const reasons = castsOf(object).map((play) => game.whyNot(seat, play));
  const verdict = reasons.includes(null) ? 'It can be played.' : [...new Set(reasons)].join(' ');
  return [`${name}: ${verdict}`, ...abilities.filter((_, index) => object.activated[index]?.zone === object.zone)];
}

function readAction(line: string, { actions, choices }: Menu): Action | Mistake {
  const picks = readPicks(line, choices, 1, 1);
  if (picks instanceof Mistake) return picks;
  return picked(actions, picks)[0] ?? PASS;
}

function manaForm(menu: Menu): Form<Action | null> {
  return {
    question: 'Activate a mana ability',
    choices: menu.choices,
    usage: 'a number',
    enter: { label: 'back', value: null },
    read: (line) => readAction(line, menu),
  };
}

export async function askPriority(
  decision: PriorityDecision,
  game: Game,
  pace: Pace,
  { ask, scene }: Dialogue,
): Promise<Action> {
  const { view, voice } = scene;
  const menu = menuOf(decision.actions, decision.seat, game, scene);
  const mana = menuOf(game.manaActions(), decision.seat, game, scene);
  const read = (line: string): Action | 'mana' | 'end' | Mistake => {
    if (/^(p|pass|0)$/i.test(line)) return PASS;
    if (/^(e|end)$/i.test(line)) return 'end';
    if (/^(m|mana)$/i.test(line))
      return mana.actions.length > 0 ? 'mana' : new Mistake('You have no mana ability to activate.');
    const action = readAction(line, menu);
    if (!(action instanceof Mistake) || isNumeric(line)) return action;
    const [meant] = findObjects(line.replace(/^(cast|play) /i, ''), view);
    const isOffered = menu.choices.some(({ entity }) => view.objects[entity ?? -1]?.name === meant?.name);
    return meant === undefined || isOffered
      ? action
      : new Mistake(obstacles(meant, decision.seat, game, scene).join(' '));
  };
  for (;;) {
    const answer = await ask({
      question: promptFor(decision, view, voice).question,
      choices: menu.choices,
      usage: menu.choices.length > 0 ? 'a number, mana or end' : 'mana or end',
      enter: { label: actionLabel(PASS, view, voice).replace(/^./, (letter) => letter.toLowerCase()), value: PASS },
      read,
    });
    if (answer === 'end') {
      pace.skippedTurn = view.turn;
      return PASS;
    }
    const action = answer === 'mana' ? await ask(manaForm(mana)) : answer;
    if (action !== null) return action;
  }
}
