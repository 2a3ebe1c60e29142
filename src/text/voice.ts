import type { Face } from '../language/card.ts';
import { isKeyword } from '../language/keywords.ts';
import { isKnownSubtype } from '../language/subtypes.ts';
import type { CardType } from '../language/vocabulary.ts';
import { describeSelection } from './discourse.ts';
import type { Voice } from './kit/context.ts';

/** The object that bears a text. With its `abilities`, an Aura can say what kind of thing it enchants. */
export type Bearer = Pick<Face, 'name' | 'types' | 'subtypes' | 'supertypes' | 'abilities'>;

const KINDS: readonly CardType[] = ['creature', 'planeswalker', 'land', 'artifact', 'enchantment'];
const SELF_SUBTYPES: readonly string[] = ['Aura', 'Equipment', 'Vehicle', 'Saga', 'Class'];

/** CR 201.5c: "Lena, Selfless Champion" is "Lena", and "Vivien Reid" is "Vivien". */
export function shortName({ name, supertypes, types, subtypes }: Bearer): string {
  if (!supertypes?.includes('legendary')) return name;
  const isSomeone = types.includes('creature') || types.includes('planeswalker');
  const [titled] = (isSomeone ? /^[^,]+(?=,)|^\S+(?= (of|the) )/ : /^[^,]+(?=,)/).exec(name) ?? [];
  return titled ?? subtypes?.find((subtype) => name.startsWith(`${subtype} `)) ?? name;
}

/** Oracle may call "Elanor Gardner" just "Elanor". */
function firstName({ name, supertypes, types }: Bearer): string[] {
  const [first = ''] = name.split(' ');
  const isSomeone = supertypes?.includes('legendary') && types.includes('creature');
  return isSomeone && /^\p{Lu}\p{Ll}+$/u.test(first) && first !== 'The' && !isKnownSubtype(first) ? [first] : [];
}

function attachedOf({ subtypes, abilities }: Bearer): Voice['attached'] {
  if (subtypes?.includes('Equipment')) return ['equipped', 'creature'];
  if (abilities === undefined) return ['enchanted', 'permanent'];
  if (abilities.some((said) => typeof said === 'object' && said.kind === 'bestow')) return ['enchanted', 'creature'];
  const [what] = abilities
    .filter(isKeyword)
    .flatMap((a) => (typeof a !== 'string' && a.kind === 'enchant' ? [a.what] : []));
  return ['enchanted', what === undefined ? 'permanent' : describeSelection(what).kind];
}

export function voiceOf(bearer: Bearer): Voice {
  const { name, types, supertypes, subtypes = [] } = bearer;
  const isSpell = types.includes('instant') || types.includes('sorcery');
  const kind = isSpell ? 'spell' : (KINDS.find((type) => types.includes(type)) ?? 'permanent');
  const noun = kind === 'creature' ? kind : (subtypes.find((subtype) => SELF_SUBTYPES.includes(subtype)) ?? kind);
  const named = isSpell || supertypes?.includes('legendary');
  const short = shortName(bearer);
  return {
    name,
    names: [name, short, ...firstName(bearer)],
    self: named ? short : `this ${noun}`,
    kind,
    subtypes,
    attached: attachedOf(bearer),
  };
}

/** The voice of an ability in quotation marks, where "this" is whatever has it. A name is only ever the granter's. */
export function grantedVoice(granter: Voice, kind: string, isOwn = false): Voice {
  return {
    ...granter,
    names: isOwn ? granter.names : [],
    self: `this ${kind}`,
    kind,
    attached: ['attached', 'permanent'],
  };
}
