// Written by bench/fit.mjs.
import type { Features } from './features.ts';

export const TEMPO = 0.209;

/** For the player whose turn begins, and for the other. */
export const WEIGHTS: Readonly<Record<keyof Features, readonly [number, number]>> = {
  life: [0.019, 0.019],
  logLife: [0.785, 0.806],
  creatures: [0.036, 0.083],
  creatureWorth: [0.006, 0.014],
  logWorth: [0.665, 0.575],
  power: [0.159, 0.141],
  flyingPower: [0.049, 0.026],
  walkers: [0.977, -0.043],
  loyalty: [0.191, 0.238],
  otherPermanents: [0.142, 0.096],
  mana: [0.257, 0.231],
  earlyMana: [0.384, 0.376],
  creaturesInHand: [0.081, -0.019],
  readyWorth: [0.062, 0.052],
  distantWorth: [0.025, 0.022],
  removal: [0.252, 0.139],
  dearRemoval: [0.157, 0.141],
  tricks: [0.345, 0.193],
  otherSpells: [0.22, 0.099],
  safeDamage: [-0.008, 0.015],
  safePace: [0.191, 0.091],
  allInPace: [0.468, 0.048],
  raid: [0.079, 0.029],
  lethal: [1.86, 0.206],
  lethalInTwo: [0.104, 0.03],
  timeToSpend: [0.1, 0.191],
  burnPace: [1.779, 1.537],
};
