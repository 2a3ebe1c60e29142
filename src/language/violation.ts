/** Every way in which a card can be refused. */
export const VIOLATIONS = {
  InvalidJson: 'The file is not JSON.',
  DuplicateKey: 'An object has one key twice.',
  DuplicateCard: 'Two files define one card name.',
  LimitExceeded: 'A file, nesting depth, list, number or name is beyond the stated limits.',
  UnsupportedVersion: 'The version is not one that this program reads.',
  UnknownField: 'A field that its object does not have.',
  MissingField: 'A required field is absent.',
  UnknownValue: 'A verb, keyword or other word that the language does not have.',
  InvalidValue: 'A value of the wrong kind or spelling, or an empty list.',
  MalformedCard: 'Characteristics and abilities that no card or token can have together.',
  MalformedAbility: 'An ability whose parts are missing, conflict, or cannot work where it is.',
  MalformedEffect: 'An effect whose parts are missing or conflict.',
  MalformedCost: 'A cost that is empty, or that cannot be paid where it stands.',
  MalformedReplacement: 'A replacement with no part, or with a part that does not fit its event.',
  MalformedPattern: 'An event pattern with a field that its event lacks.',
  MalformedFilter: 'A filter with both `zone` and `among` or a subtype twice, or a bound with no part.',
  UnknownSubtype: 'A subtype that is neither in the rules nor in new_subtypes.',
  ImpliedType: 'A filter that does not say its type.',
  UnsatisfiableFilter: 'A filter or bound that nothing can match.',
  CreaturePayloadOnNoncreature: 'Power, toughness or a combat rule for what is not written as a creature.',
  PowerInStaticCondition: 'Power or toughness read by a static ability before it is computed.',
  DuplicateTargetGroup: 'A second declaration of a target group.',
  DuplicateName: 'An `as` name that is already taken.',
  EmptyModification: 'A payload that changes nothing.',
  ContradictoryModification: 'A payload that gives and takes the same thing.',
  InapplicableModification: 'A payload that does not reach its subject.',
  MeaninglessAmount: 'An amount that its place cannot mean.',
  UnboundReference: 'A back-reference to nothing.',
  MisplacedChoice: 'A choice where nobody is asked to choose.',
  MisplacedTarget: 'A target where none is chosen.',
  MisplacedEffect: 'A `pay` that is not first in a `may`, or an effect that cannot happen `together`.',
  WrongSubject: 'Players where objects are needed or the reverse, or objects in the wrong zone.',
  ExcludedMechanic: 'A mechanic that can be spelled, but that the engine would run wrongly.',
} as const;
export type ViolationName = keyof typeof VIOLATIONS;

export type JsonPath = readonly (string | number)[];

/** A violation whose place can still be followed through the document. */
export interface Finding {
  readonly violation: ViolationName;
  readonly path: JsonPath;
  readonly message: string;
  readonly hint: string;
}

export interface Violation extends Omit<Finding, 'path'> {
  /** Like `$.abilities[0].effects[1].amount`. */
  readonly path: string;
}

function makeStep(step: string | number): string {
  if (typeof step === 'number') return `[${step}]`;
  return /^[\w$]{1,80}$/.test(step) ? `.${step}` : `[${JSON.stringify(step.slice(0, 80))}]`;
}

export function makePath(path: JsonPath): string {
  return `$${path.map(makeStep).join('')}`;
}

export function violationOf(finding: Finding): Violation {
  return { violation: finding.violation, path: makePath(finding.path), message: finding.message, hint: finding.hint };
}
