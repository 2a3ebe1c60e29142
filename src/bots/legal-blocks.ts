import type { Block, BlockDecision } from '../engine/index.ts';

/** The required blocks, and as many of the wanted ones as the rules allow beside them (CR 509.1b-c). */
export function legalBlocks({ attackers, required }: BlockDecision, wanted: readonly Block[]): readonly Block[] {
  if (wanted.length === 0) return required;
  const busy = new Set(required.map(({ blocker }) => blocker));
  const blocks = [...required, ...wanted.filter(({ blocker }) => !busy.has(blocker))];
  const byAttacker = new Map<number, Block[]>();
  for (const block of blocks) {
    const others = byAttacker.get(block.attacker);
    if (others) others.push(block);
    else byAttacker.set(block.attacker, [block]);
  }
  const legal: Block[] = [];
  for (const { id, min, max } of attackers) {
    const own = byAttacker.get(id);
    if (own !== undefined && Math.min(own.length, max) >= min) legal.push(...own.slice(0, max));
  }
  return legal;
}
