import type { Step } from '../../../language/vocabulary.ts';

/** The steps in which players act. Both damage steps stand under one name. */
export const TRACK: readonly { readonly step: Step; readonly name: string }[] = [
  { step: 'upkeep', name: 'Upkeep' },
  { step: 'draw', name: 'Draw' },
  { step: 'main1', name: 'Main' },
  { step: 'begin_combat', name: 'Combat' },
  { step: 'declare_attackers', name: 'Attack' },
  { step: 'declare_blockers', name: 'Block' },
  { step: 'combat_damage', name: 'Damage' },
  { step: 'end_combat', name: 'After' },
  { step: 'main2', name: 'Main 2' },
  { step: 'end', name: 'End' },
];

export const STEP_TITLES: Readonly<Record<Step, string>> = {
  untap: 'Untap',
  upkeep: 'Upkeep',
  draw: 'Draw',
  main1: 'Main phase',
  begin_combat: 'Beginning of combat',
  declare_attackers: 'Declare attackers',
  declare_blockers: 'Declare blockers',
  first_strike_damage: 'First-strike damage',
  combat_damage: 'Combat damage',
  end_combat: 'End of combat',
  main2: 'Second main phase',
  end: 'End step',
  cleanup: 'Cleanup',
};

export function placeOnTrack(step: Step): Step {
  return step === 'first_strike_damage' ? 'combat_damage' : step === 'cleanup' ? 'end' : step;
}
