// Zones, and whose they are.
import type { Filter, Subject } from '../../../language/axes.ts';
import type { Zone } from '../../../language/vocabulary.ts';
import { referentOf } from '../../discourse.ts';
import { oneOf, prefer, table, unprinted, vocabulary } from '../../kit/choice.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { say, wording, words } from '../../kit/template.ts';
import { article, embedded, plural } from '../words/agreement.ts';
import { doer, possessive } from '../words/forward.ts';
import { nouns } from '../words/lexicon.ts';
import { holding } from '../words/lookahead.ts';
import { knownDeed, named } from '../words/mention.ts';

const OWNED_ZONES = ['graveyard', 'hand', 'library'] as const;
export type OwnedZone = (typeof OWNED_ZONES)[number];

export const ownedZone: Phrase<OwnedZone> = vocabulary(OWNED_ZONES);

export const whose: Phrase<'opponent' | Subject> = oneOf<'opponent' | Subject>(
  words("an opponent's", 'opponent'),
  embedded(possessive),
);

/** A zone, whoever's it is. */
export const anyZone: Phrase<Zone> = table<Zone>({
  battlefield: 'the battlefield',
  graveyard: 'a graveyard',
  hand: 'a hand',
  library: 'a library',
  exile: 'exile',
  stack: 'the stack',
  command: 'the command zone',
});

const owns = holding('own owns', oneOf(embedded(say`${doer} own<s>`.same())));
const inOrFrom: Wording = wording(['in', 'from'], ({ hints }) => Number(hints.from === true));

/** Where cards are: "in your graveyard", "from among them". */
export const place: Phrase<Filter> = oneOf<Filter>(
  prefer<Filter>(
    (_, { plural }) => plural,
    say`${inOrFrom} your opponents' ${nouns(OWNED_ZONES)}`.is((zone) => ({ zone, owner: 'opponent' })),
  ),
  say`${inOrFrom} ${whose} ${ownedZone}`.is((owner, zone) => ({ zone, owner })),
  say`${inOrFrom} ${article} ${nouns(OWNED_ZONES)}`.is((zone) => ({ zone })),
  unprinted(say`${inOrFrom} [all|all players'|] ${plural(nouns(OWNED_ZONES))}`.is((zone) => ({ zone }))),
  unprinted(say`${inOrFrom} [each|any] ${ownedZone}`.is((zone) => ({ zone }))),
  unprinted(
    say`${inOrFrom} [your|all] opponents' ${plural(nouns(OWNED_ZONES))}`.is((zone) => ({ zone, owner: 'opponent' })),
  ),
  words('in any zone', { zone: 'anywhere' }),
  say`${owns} in any zone`.is((owner) => ({ zone: 'anywhere', owner })),
  words('an opponent owns in any zone', { zone: 'anywhere', owner: 'opponent' }),
  say`${inOrFrom} exile`.is(() => ({ zone: 'exile' })),
  say`${owns} ${inOrFrom} exile`.is((owner) => ({
    zone: 'exile',
    owner,
  })),
  say`an opponent owns ${inOrFrom} exile`.is(() => ({ zone: 'exile', owner: 'opponent' })),
  prefer<Filter>(
    ({ among }, context) => referentOf({ ref: among }, context)?.plural === false,
    say`from ${named}`.is((among) => ({ among })),
  ),
  // A count of what was dealt damage has its own words.
  prefer<Filter>(
    ({ among }, context) =>
      referentOf({ ref: among }, context)?.participle === 'dealt damage' && context.hints.from !== false,
    say`${holding('way time', knownDeed)}`.is((among) => ({ among })),
  ),
  say`from among ${named}`.is((among) => ({ among })),
);
