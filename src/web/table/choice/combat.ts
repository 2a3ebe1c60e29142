import { type Choice, type Chooser, type DecisionOf, type Draft, toggled } from './choice.ts';

/** With several defenders, one is aimed at, and each creature that is picked attacks that one. */
export function attackChoice(
  { attackers, defenders, prompt }: DecisionOf<'attack'>,
  { draft, change, answer, nameOf }: Chooser,
): Choice {
  const aim = draft.focus ?? defenders[0] ?? 0;
  const hasOneDefender = defenders.length === 1;
  const barred = new Map(attackers.map((attacker) => [attacker.id, attacker.barred]));
  const mayAttack = (id: number, defender: number): boolean => barred.get(id)?.includes(defender) === false;
  const nearest = (id: number): number => [aim, ...defenders].find((defender) => mayAttack(id, defender)) ?? aim;
  const attacks = new Map([
    ...attackers.filter(({ required }) => required).map(({ id }) => [id, nearest(id)] as const),
    ...draft.pairs,
  ]);
  const declare = (ids: readonly number[]): Draft['pairs'] => [
    ...new Map([...attacks, ...ids.filter((id) => mayAttack(id, aim)).map((id) => [id, aim] as const)]),
  ];
  const waiting = [...barred.keys()].filter((id) => !attacks.has(id) && mayAttack(id, aim));
  return {
    prompt: hasOneDefender
      ? prompt
      : `Choose creatures to attack ${nameOf(aim)}, or pick another player or planeswalker to aim at.`,
    markOf: (id) => {
      if (barred.has(id)) return attacks.has(id) ? 'selected' : mayAttack(id, aim) ? 'playable' : null;
      return hasOneDefender || !defenders.includes(id) ? null : id === aim ? 'selected' : 'targetable';
    },
    noteOf: (id) => (attacks.has(id) && !hasOneDefender ? `at ${nameOf(attacks.get(id) ?? aim)}` : null),
    press: (ids) => {
      const [first = -1] = ids;
      const isWithdrawn = attacks.get(first) === aim || !mayAttack(first, aim);
      if (!barred.has(first)) change({ focus: first, pairs: [...attacks] });
      else change({ pairs: isWithdrawn ? [...attacks].filter(([id]) => !ids.includes(id)) : declare(ids) });
    },
    takesPiles: true,
    primary: {
      label: attacks.size === 0 ? 'No attack' : `Attack with ${attacks.size}`,
      run: () =>
        answer({ kind: 'attack', attacks: [...attacks].map(([attacker, defender]) => ({ attacker, defender })) }),
    },
    others: [
      waiting.length > 0
        ? { label: 'Attack with all', key: 'a', run: () => change({ pairs: declare(waiting) }) }
        : { label: 'Clear attackers', key: 'a', run: () => change({ pairs: [] }) },
    ],
    arrows: [...attacks].map(([from, to]) => ({ from, to, kind: 'attack' })),
  };
}

/** Pick a blocker and then its attacker. One that can block only one attacker blocks it at once. */
export function blockChoice(
  { blockers, suggested, prompt }: DecisionOf<'block'>,
  { draft, change, answer, nameOf }: Chooser,
): Choice {
  const { pairs, held } = draft;
  const able = new Map(blockers.map((blocker) => [blocker.id, blocker]));
  const blocksOf = (id: number): number[] =>
    pairs.filter(([blocker]) => blocker === id).map(([, attacker]) => attacker);
  const canAdd = (id: number, attacker: number): boolean =>
    (able.get(id)?.canBlock.includes(attacker) ?? false) && !blocksOf(id).includes(attacker);
  const pressBlockers = (ids: readonly number[]): void => {
    const [first = -1] = ids;
    const { canBlock = [], capacity = 1 } = able.get(first) ?? {};
    const [only] = canBlock;
    const isFull = blocksOf(first).length >= capacity;
    if (isFull || held.includes(first)) {
      change({
        pairs: pairs.filter(([blocker]) => !ids.includes(blocker)),
        held: held.filter((id) => !ids.includes(id)),
      });
    } else if (canBlock.length === 1 && only !== undefined)
      change({ pairs: [...pairs, ...ids.map((id) => [id, only] as const)] });
    else change({ held: toggled(held, ids) });
  };
  const required =
    suggested.kind === 'block' ? suggested.blocks.map(({ blocker, attacker }) => [blocker, attacker] as const) : [];
  const blocking = new Set(pairs.map(([blocker]) => blocker));
  return {
    prompt:
      held.length === 0
        ? prompt
        : `Choose the attacker for ${held.length === 1 ? nameOf(held[0] ?? -1) : `these ${held.length}`} to block.`,
    markOf: (id) => {
      if (able.has(id)) return held.includes(id) || blocking.has(id) ? 'selected' : 'playable';
      return held.some((blocker) => canAdd(blocker, id)) ? 'targetable' : null;
    },
    noteOf: (id) => {
      if (blocking.has(id)) return `blocks ${blocksOf(id).map(nameOf).join(', ')}`;
      const count = pairs.filter(([, attacker]) => attacker === id).length;
      return count > 0 ? `blocked by ${count}` : null;
    },
    press: (ids) => {
      const [first = -1] = ids;
      if (able.has(first)) pressBlockers(ids);
      else
        change({
          pairs: [...pairs, ...held.filter((id) => canAdd(id, first)).map((id) => [id, first] as const)],
          held: held.filter((id) => !canAdd(id, first)),
        });
    },
    takesPiles: held.length === 0,
    primary:
      held.length > 0
        ? { label: 'Choose an attacker' }
        : {
            label: blocking.size === 0 ? 'No blocks' : `Block with ${blocking.size}`,
            run: () => answer({ kind: 'block', blocks: pairs.map(([blocker, attacker]) => ({ blocker, attacker })) }),
          },
    others: [
      ...(required.length > 0
        ? [{ label: 'Make the required blocks', run: () => change({ pairs: required, held: [] }) }]
        : []),
      ...(pairs.length + held.length > 0
        ? [{ label: 'Clear blocks', run: () => change({ pairs: [], held: [] }) }]
        : []),
    ],
    arrows: pairs.map(([from, to]) => ({ from, to, kind: 'block' })),
  };
}
