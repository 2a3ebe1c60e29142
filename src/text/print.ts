import type { Ability, Body, Cost, Effect } from '../language/ability.ts';
import type { Face } from '../language/card.ts';
import { asPrinted } from '../language/keywords.ts';
import { hasX, sentences } from './grammar/abilities/ability.ts';
import { cost } from './grammar/abilities/cost.ts';
import { inRuns, protections } from './grammar/abilities/protection.ts';
import { ability } from './grammar/words/forward.ts';
import { type Context, startContext } from './kit/context.ts';
import type { Phrase, Printed } from './kit/phrase.ts';
import { withinPrintingLimit } from './kit/printing-limit.ts';
import { CAPITAL, spell } from './kit/words.ts';
import { plainSpelling } from './spelling.ts';
import { type Bearer, voiceOf } from './voice.ts';

function printed(phrase: Phrase<unknown>, value: unknown, context: Context): Printed {
  const result = withinPrintingLimit(() => phrase.print(value, context));
  if (result) return result;
  throw new Error(`No phrase says this part of ${context.voice.name}: ${JSON.stringify(value)}`);
}

function sentence(words: readonly string[]): string {
  return spell([CAPITAL, ...words]);
}

function plainAbility(meant: Ability): Ability {
  const said = asPrinted(meant);
  if (typeof said === 'string') return said;
  return said.kind === 'level' ? { ...plainSpelling(said), abilities: [] } : plainSpelling(said);
}

/** A level's abilities stand below its bar. */
function withLevels(said: Ability): readonly Ability[] {
  return typeof said === 'object' && said.kind === 'level' ? [said, ...said.abilities] : [said];
}

function linesOfCard(face: Face): string {
  const runs = inRuns((face.abilities ?? []).flatMap(withLevels).map(plainAbility));
  const lines: string[][] = [];
  const start = startContext(voiceOf(face));
  // Each ability starts afresh, but a spell can refer to what its additional cost did.
  let paid = start;
  for (const [index, run] of runs.entries()) {
    const [said] = run;
    const kind = typeof said === 'object' ? said.kind : 'keyword';
    const before = kind === 'spell' || kind === 'additional_cost' ? paid : start;
    const { words, context } = run.length > 1 ? printed(protections, run, start) : printed(ability, said, before);
    if (kind === 'additional_cost') paid = { ...start, referents: context.referents };
    if (kind === 'keyword' && typeof runs[index - 1]?.[0] === 'string') lines.at(-1)?.push(',', ...words);
    else lines.push([...words]);
  }
  return lines.map(sentence).join('\n');
}

/** The rules text of one face, an ability to a line. Plain keywords that stand together share a line. */
export function printCard(face: Face): string {
  return withinPrintingLimit(() => linesOfCard(face));
}

export function printAbility(said: Ability, bearer: Bearer): string {
  return sentence(printed(ability, plainAbility(said), startContext(voiceOf(bearer))).words);
}

/** One mode, or a delayed trigger on the stack. What is bound outside it is "the target", "the exiled one". */
export function printEffects(effects: readonly Effect[], bearer: Bearer): string {
  if (effects.length === 0) return '';
  const start = { ...startContext(voiceOf(bearer)), hasX: hasX(effects), eventAmount: true };
  return sentence(printed(sentences, plainSpelling({ effects }).effects, start).words);
}

export function printCost(said: Cost, bearer: Bearer): string {
  return sentence(printed(cost, plainSpelling(said), { ...startContext(voiceOf(bearer)), hasX: hasX(said) }).words);
}

export function printTypeLine({
  supertypes = [],
  types,
  subtypes = [],
}: Pick<Body, 'supertypes' | 'types' | 'subtypes'>): string {
  const left = [...supertypes, ...types].map((word) => sentence([word])).join(' ');
  return subtypes.length === 0 ? left : `${left} — ${subtypes.join(' ')}`;
}
