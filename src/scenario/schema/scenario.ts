import { z } from 'zod';
import { isRecord } from '../../language/nodes.ts';
import { findMistakes } from '../../language/schema/mistakes.ts';
import { malformed } from '../failure.ts';
import { SCENARIO_LIMITS } from '../limits.ts';
import { stackEntry } from './entry.ts';
import { byForm, list } from './forms.ts';
import { players } from './position.ts';
import { scenarioStep } from './step.ts';
import { arrivals, earlierEvent, lastingEffect, turn } from './underway.ts';
import { SEAT_LETTERS, text } from './words.ts';

export const SCENARIO_VERSION = 1;

const scenario = z.strictObject({
  version: z.literal(SCENARIO_VERSION).optional(),
  name: z.string().trim().min(1),
  why: z.string().optional(),
  cards: list(z.unknown()).default([]),
  players,
  turn: turn.prefault({}),
  stack: list(stackEntry).default([]),
  effects: list(lastingEffect).default([]),
  earlier: list(earlierEvent).default([]),
  arrivals: arrivals.default({}),
  view: z.literal([...SEAT_LETTERS, 'spectator']).optional(),
  seed: byForm<string | number>((value) => (typeof value === 'string' ? text : z.int())).default(1),
  // A position alone is a scenario too: it is there to be opened.
  steps: z.array(scenarioStep).max(SCENARIO_LIMITS.steps).default([]),
});

export type Scenario = z.output<typeof scenario>;

export function parseScenario(data: unknown): Scenario {
  // A newer version has another shape, so nothing else about it is worth saying.
  if (isRecord(data) && typeof data.version === 'number' && data.version > SCENARIO_VERSION)
    throw malformed(['version'], `This scenario is in format version ${data.version}. Upgrade Manafold to run it.`);
  const result = scenario.safeParse(data);
  if (result.success) return result.data;
  const findings = findMistakes(scenario, data);
  // A stray key is often the cause of the other mistakes.
  const first = findings.find(({ violation }) => violation === 'UnknownField') ?? findings[0];
  throw malformed(first?.path ?? [], first ? `${first.message} ${first.hint}` : 'This is not a scenario.');
}
