// One paragraph of rules text, which may hold several abilities.
import type { Ability } from '../../language/ability.ts';
import { readAs } from '../kit/amend.ts';
import { oneOf } from '../kit/choice.ts';
import { between, series } from '../kit/list.ts';
import type { Phrase } from '../kit/phrase.ts';
import { say } from '../kit/template.ts';
import './ability.ts';
import { ability, keyword } from './forward.ts';
import { dashedKeyword } from './keyword.ts';
import { protections } from './protection.ts';

type Abilities = readonly Ability[];

const alone = (phrase: Phrase<Ability>): Phrase<Abilities> => say`${phrase}`.is((single) => [single]);

const keywords: Phrase<Abilities> = readAs(
  series(oneOf(protections, alone(keyword), alone(dashedKeyword)), between(',|;')),
  (runs) => runs.flat(),
);

/** Only read: the printer gives each ability a line. */
export const line: Phrase<Abilities> = oneOf(keywords, alone(ability));
