// What passing will lead to. It is read from the view alone: playing ahead would tell what the others hold.
import type { View } from '../../engine/index.ts';
import { STEPS, type Step } from '../../language/vocabulary.ts';
import { entityName, possessive, type Voice } from '../voice.ts';
import type { Pacing } from '../wire/table.ts';
import { attackObstacle, creaturesOf } from './why-not.ts';

const DESTINATIONS: Readonly<Partial<Record<Step, string>>> = {
  upkeep: 'upkeep',
  draw: 'draw step',
  main1: 'main phase',
  begin_combat: 'combat',
  declare_attackers: 'attackers',
  end_combat: 'end of combat',
  main2: 'second main',
  end: 'end step',
};

export function passLabel(view: View, voice: Voice, { stops, fullControl }: Pacing): string {
  const top = view.stack.at(-1);
  if (top !== undefined) return `Resolve ${entityName(top, view, voice)}`;
  const creatures = creaturesOf(view.active, view);
  if (creatures.some(({ isAttacking }) => isAttacking)) {
    if (view.step === 'declare_attackers') return 'Pass to blockers';
    if (view.step === 'declare_blockers' || view.step === 'first_strike_damage') return 'Pass to damage';
  }
  const isMine = view.active === voice.viewer;
  const isStop = (step: Step): boolean => {
    if (fullControl) return true;
    if (step === 'declare_attackers') return creatures.some((creature) => attackObstacle(creature) === null);
    return (isMine ? stops.mine : stops.theirs).includes(step);
  };
  const next = STEPS.slice(STEPS.indexOf(view.step) + 1).find((step) => step in DESTINATIONS && isStop(step));
  if (next !== undefined) return `Pass to ${DESTINATIONS[next]}`;
  return isMine ? 'End turn' : `End ${possessive(view.active, voice)} turn`;
}
