// How a definition in an earlier version of the card language is read. docs/stored-data.md says when to add a step.
import { findExcess } from './limits.ts';
import { isRecord } from './nodes.ts';
import type { Step } from './versioned.ts';

/** By the version that each leads from, up to `CARD_FORMAT_VERSION`. A released step never changes. */
export const CARD_STEPS: ReadonlyMap<unknown, Step> = new Map([]);

/** In the latest version that the steps can bring it to. It may be anything that a user wrote. */
export function upgradedCard(data: unknown): unknown {
  if (!isRecord(data)) return data;
  const step = CARD_STEPS.get(data.version);
  if (step === undefined || findExcess(data) !== null) return data;
  try {
    return upgradedCard({ ...step(data), version: Number(data.version) + 1 });
  } catch {
    return data;
  }
}
