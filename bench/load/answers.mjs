// A person who plays a land, casts what they can, and attacks and blocks at random.
const CHANCES = { activate: 0.2, attack: 0.6, block: 0.4 };

const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

function play({ offers }) {
  const offered = (kind) => anyOf(offers.filter((each) => each.answer.kind === kind && !each.isManaAbility))?.answer;
  return offered('play') ?? offered('cast') ?? (Math.random() < CHANCES.activate ? offered('activate') : undefined);
}

function attack({ attackers, defenders }) {
  const chosen = attackers.filter(({ required }) => required || Math.random() < CHANCES.attack);
  return { kind: 'attack', attacks: chosen.map(({ id }) => ({ attacker: id, defender: defenders[0] })) };
}

function block({ blockers }) {
  const chosen = blockers.filter(({ canBlock }) => canBlock.length > 0 && Math.random() < CHANCES.block);
  return { kind: 'block', blocks: chosen.map(({ id, canBlock }) => ({ blocker: id, attacker: anyOf(canBlock) })) };
}

const CHOOSERS = { priority: play, attack, block };

/** It may be illegal, as when one creature blocks an attacker with menace. */
export function answerTo(decision) {
  return CHOOSERS[decision.kind]?.(decision) ?? decision.suggested;
}
