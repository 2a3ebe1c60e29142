import type { Amount, Subject } from '../../language/axes.ts';
import type { Zone } from '../../language/vocabulary.ts';

/** What English needs to know of a thing in order to agree with it and to point at it. */
export interface Description {
  readonly subject: Subject;
  /** Its noun on the battlefield, or "player". */
  readonly kind: string;
  readonly plural: boolean;
  readonly zone: Zone;
  readonly owner?: Subject;
}

/** Something already mentioned. Its `subject` is how a definition refers back to it. */
export interface Referent extends Description {
  readonly alias?: Subject;
  /** Higher is more recent. */
  readonly stamp: number;
  /** Not yet referred back to. */
  readonly fresh: boolean;
  /** Too far back for "it" to be printed. */
  readonly faded?: boolean;
  /** What was done to it: "the sacrificed creature", "milled this way". */
  readonly participle?: string;
  /** How it can be pointed at, the usual way first. */
  readonly ways: readonly Way[];
  /** Cards set out to choose from, of which "the rest" can be spoken. */
  readonly pool?: boolean;
}

/** "It", "that creature", "the sacrificed creature", "the second creature". */
export type Way = 'pronoun' | 'noun' | 'participle' | 'ordinal';

/** The object whose text this is. */
export interface Voice {
  readonly name: string;
  /** Its full and short names. */
  readonly names: readonly string[];
  /** What it calls itself: "this creature", or a name. */
  readonly self: string;
  readonly kind: string;
  readonly subtypes: readonly string[];
  /** What it calls the thing that it is attached to. */
  readonly attached: readonly [participle: string, kind: string];
}

/** What a noun is taken to be when its filter names no zone. */
export type Setting = 'battlefield' | 'cards' | 'hand' | 'sources' | 'casting';

/** How a clause hangs on the one before. A `payment` is a cost, or what follows "may". */
export type Link = 'stop' | 'and' | 'then' | 'comma' | 'payment' | 'trigger';

/** Choices between wordings that mean the same. Only printing sets and heeds them. */
export type Hint = 'point' | 'say_you' | 'you_draw' | 'this_turn' | 'from' | 'each' | 'collective' | 'no_pronoun';

/** Everything that the words so far have settled. It is threaded from left to right, the same way in both directions. */
export interface Context {
  readonly voice: Voice;
  readonly referents: readonly Referent[];
  /** The last noun phrase. */
  readonly topic: Description;
  /** The grammatical subject of this clause. */
  readonly doer: Description;
  /** Verbs stand in their base form: after "may", "would" and "have". */
  readonly infinitive: boolean;
  readonly mood: 'present' | 'would' | 'next' | 'have';
  /** The number of the noun being built. */
  readonly plural: boolean;
  readonly setting: Setting;
  readonly link: Link;
  /** The acting player of the last clause. */
  readonly actor: Subject;
  /** In a static ability: "has", not "gains". */
  readonly lasting: boolean;
  /** An event with an amount is in scope, for "that much". */
  readonly eventAmount: boolean;
  /** The ability reads a real X, so "where X is" needs another letter. */
  readonly hasX: boolean;
  /** The letters that await their "where X is". */
  readonly variables: readonly (readonly [letter: string, amount: Amount])[];
  /** Fields of an outer value that an inner phrase may say, and those that one has said. See `floating`. */
  readonly floating: Readonly<Record<string, unknown>>;
  readonly landed: Readonly<Record<string, unknown>>;
  readonly hints: Readonly<Partial<Record<Hint, boolean>>>;
}

export const YOU: Description = { subject: 'you', kind: 'player', plural: true, zone: 'battlefield' };

export function startContext(voice: Voice): Context {
  return {
    voice,
    referents: [],
    topic: YOU,
    doer: YOU,
    infinitive: false,
    mood: 'present',
    plural: false,
    setting: 'battlefield',
    link: 'stop',
    actor: 'you',
    lasting: false,
    eventAmount: false,
    hasX: false,
    variables: [],
    floating: {},
    landed: {},
    hints: {},
  };
}
