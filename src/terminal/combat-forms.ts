import {
  type Answer,
  type Attack,
  type AttackDecision,
  type Block,
  type BlockDecision,
  type DivideDecision,
  type Division,
  defaultShares,
  defendersFor,
  type Entity,
  NONE,
} from '../engine/index.ts';
import { quote } from '../input/input-error.ts';
import { divisionQuestion, entityLabel, promptFor } from '../protocol/prompts.ts';
import { entityName } from '../protocol/voice.ts';
import type { Scene } from './board.ts';
import { type Choice, type Dialogue, isNumeric, Mistake, outOfRange, picked, pickForm, wordsOf } from './form.ts';
import { type Line, styled } from './ink.ts';

export function choiceOf(entity: Entity, { view, voice }: Scene, note = ''): Choice {
  return { entity, label: `${entityLabel(entity, view, voice)}${note && ` - ${note}`}` };
}

function dutiesOf({ required, barred = [] }: AttackDecision['attackers'][number], { view, voice }: Scene): string {
  const names = barred.map((defender) => entityName(defender, view, voice)).join(' or ');
  return [required && 'must attack', names && `cannot attack ${names}`].filter(Boolean).join(', ');
}

export async function askAttack(decision: AttackDecision, { ask, scene }: Dialogue): Promise<Answer> {
  const { view, voice } = scene;
  const { attackers } = decision;
  const picks = await ask(
    pickForm({
      question: promptFor(decision, view, voice).question,
      choices: attackers.map((attacker) => choiceOf(attacker.id, scene, dutiesOf(attacker, scene))),
      min: 0,
      max: attackers.length,
      preset: attackers.flatMap(({ required }, index) => (required ? [index] : [])),
    }),
  );
  const attacks: Attack[] = [];
  for (const { id } of picked(attackers, picks)) {
    const defenders = defendersFor(decision, id);
    const question = `Choose what ${entityName(id, view, voice)} attacks`;
    const choices = defenders.map((defender) => choiceOf(defender, scene));
    const preset = [Math.max(0, defenders.indexOf(attacks.at(-1)?.defender ?? NONE))];
    const chosen = defenders.length > 1 ? await ask(pickForm({ question, choices, min: 1, max: 1, preset })) : preset;
    attacks.push(...picked(defenders, chosen).map((defender) => ({ attacker: id, defender })));
  }
  return { kind: 'attack', attacks };
}

/** a to z, then aa. */
function letterOf(index: number): string {
  return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(97 + (index % 26));
}

function readBlocks(line: string, { attackers, blockers }: BlockDecision): Block[] | Mistake {
  if (/^(none|0)$/i.test(line)) return [];
  const blocks: Block[] = [];
  for (const word of wordsOf(line.toLowerCase().replace(/(\d)\s*[:>-]*\s*(?=[a-z])/g, '$1'))) {
    const [, number, letter] = /^(\d+)([a-z]*)$/.exec(word) ?? [];
    if (number === undefined)
      return new Mistake(`${quote(word)} is not a block. 1a makes creature 1 block attacker a.`);
    const blocker = blockers[Number(number) - 1];
    if (blocker === undefined) return outOfRange(number, blockers.length);
    const [only, other] = blocker.canBlock;
    if (letter === '' && other !== undefined) return new Mistake(`Say which attacker it blocks, as in ${number}a.`);
    const attacker = letter === '' ? only : attackers.find((_, index) => letterOf(index) === letter)?.id;
    if (attacker === undefined) return new Mistake(`There is no attacker ${quote(letter ?? '')}.`);
    blocks.push({ blocker: blocker.id, attacker });
  }
  return blocks;
}

export async function askBlock(decision: BlockDecision, { ask, scene }: Dialogue): Promise<Answer> {
  const { attackers, blockers, required } = decision;
  const letter = (attacker: Entity): string => letterOf(attackers.findIndex(({ id }) => id === attacker));
  const context = attackers.map(({ id, min, ifBlocked, perBlocker }): Line => {
    const notes = [min > 1 && `needs ${min} blockers`, ifBlocked + perBlocker > 0 && 'must be blocked'];
    return [styled('red', letter(id).padStart(3)), '  ', choiceOf(id, scene, notes.filter(Boolean).join(', ')).label];
  });
  const preset = required.map(
    ({ blocker, attacker }) => `${blockers.findIndex(({ id }) => id === blocker) + 1}${letter(attacker)}`,
  );
  const blocks = await ask<readonly Block[]>({
    question: promptFor(decision, scene.view, scene.voice).question,
    context,
    choices: blockers.map(({ id, canBlock }) => choiceOf(id, scene, `can block ${canBlock.map(letter).join(', ')}`)),
    usage: 'pairs like 1a 2a',
    enter: { label: preset.join(' ') || 'no blocks', value: required },
    read: (line) => readBlocks(line, decision),
  });
  return { kind: 'block', blocks };
}

function readShares(line: string, { recipients, amount }: Division): number[] | Mistake {
  const shares = isNumeric(line) ? wordsOf(line).map(Number) : [];
  if (shares.length !== recipients.length)
    return new Mistake(`Give ${recipients.length} numbers, one for each in order.`);
  return shares.reduce((sum, share) => sum + share, 0) === amount
    ? shares
    : new Mistake(`They must add up to ${amount}.`);
}

export async function askDivide(decision: DivideDecision, { ask, scene }: Dialogue): Promise<Answer> {
  const shares: (readonly number[])[] = [];
  for (const division of decision.divisions) {
    const preset = defaultShares(division);
    const form = {
      question: divisionQuestion(decision, division, scene.view, scene.voice),
      choices: division.recipients.map(({ entity, lethal }) =>
        choiceOf(entity, scene, lethal > 0 ? `${division.deathtouch ? 1 : lethal} is lethal` : ''),
      ),
      usage: 'an amount for each, in order',
      enter: { label: preset.join(' '), value: preset },
      read: (line: string) => readShares(line, division),
    };
    shares.push(preset.length === 1 ? preset : await ask(form));
  }
  return { kind: 'divide', shares };
}
