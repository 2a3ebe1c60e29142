// Unions that look at a value's form and then try one member. So parsing is linear, and a mistake has one cause.
import { z } from 'zod';
import { quote } from '../../input/input-error.ts';
import { didYouMean, suggest } from '../../input/suggest.ts';
import { isRecord } from '../nodes.ts';
import type { Finding } from '../violation.ts';
import type { OneOrMore } from '../vocabulary.ts';
import { type Fields, list, type Schema } from './builders.ts';
import { choices, describeValue, issueOf, unknownWord } from './mistakes.ts';

type Chooser = (value: unknown) => z.ZodType | Finding;
type Table = Readonly<Record<string, z.ZodType>>;

interface FormsDefinition extends z.core.$ZodUnionDef<readonly z.ZodType[]> {
  readonly choose: Chooser;
}

// It stays a union to everything but the parser, so that the JSON Schema lists its members.
const Forms = z.core.$constructor<z.ZodUnion, FormsDefinition>('Forms', (instance, definition) => {
  z.ZodUnion.init(instance, definition);
  instance._zod.parse = (payload, context) => {
    const form = definition.choose(payload.value);
    if (!('violation' in form)) return form._zod.run(payload, context);
    payload.issues.push(issueOf(form, payload.value));
    return payload;
  };
});

export function forms<S extends z.ZodType>(options: readonly S[], choose: Chooser): Schema<z.output<S>>;
export function forms(options: readonly z.ZodType[], choose: Chooser): z.ZodType {
  return new Forms({ type: 'union', options, choose });
}

function wrongKind(noun: string, value: unknown, hint: string): Finding {
  return { violation: 'InvalidValue', path: [], message: `Expected ${noun}, found ${describeValue(value)}.`, hint };
}

type JsonKind = 'string' | 'number' | 'list' | 'object';

function kindOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'list' : typeof value;
}

/** Told apart by the kind of JSON value. */
export function byKind<S extends { readonly [K in JsonKind]?: z.ZodType }>(
  noun: string,
  table: S,
): Schema<z.output<S[keyof S]>>;
export function byKind(noun: string, table: Table): z.ZodType {
  const members = new Map(Object.entries(table));
  const hint = `Write ${[...members.keys()].map((kind) => (kind === 'object' ? 'an object' : `a ${kind}`)).join(' or ')}.`;
  return forms([...members.values()], (value) => {
    const isQuotedNumber = typeof value === 'string' && members.has('number') && /^[+-]?\d+$/.test(value);
    if (isQuotedNumber) return wrongKind(noun, value, 'Write the number without quotes.');
    const member = members.get(kindOf(value));
    // Where a number fits too, a wrong word is as likely to be a wrong number.
    if (member instanceof z.ZodLiteral && members.has('number') && !member.safeParse(value).success) {
      return unknownWord([], value, [...member.values], { orNumber: true });
    }
    return member ?? wrongKind(noun, value, hint);
  });
}

export function oneOrMore<T>(member: Schema<T>): Schema<OneOrMore<T>>;
export function oneOrMore(member: Schema<unknown>): z.ZodType {
  const several = list(member);
  return forms([member, several], (value) => (Array.isArray(value) ? several : member));
}

/** Finds the key that was meant to be one of `wanted`. */
function misspeltKey(value: object, wanted: readonly string[]): Finding | undefined {
  for (const key of Object.keys(value)) {
    const meant = suggest(key, wanted);
    if (meant === undefined || meant === key) continue;
    return { violation: 'UnknownField', path: [key], message: `Unknown field ${quote(key)}.`, hint: didYouMean(meant) };
  }
  return undefined;
}

function formless(noun: string, value: object, keys: readonly string[], hint: string): Finding {
  const message = `Expected ${noun}, which needs ${keys.length > 1 ? 'one of the fields' : 'the field'} ${choices(keys)}.`;
  return misspeltKey(value, keys) ?? { violation: 'MissingField', path: [], message, hint };
}

/** Objects told apart by the first of these keys that they have. */
export function byKey<S extends Table>(noun: string, example: string, table: S): Schema<z.output<S[keyof S]>>;
export function byKey(noun: string, example: string, table: Table): z.ZodType {
  const members = Object.entries(table);
  const hint = `For example: ${example}`;
  return forms(Object.values(table), (value) => {
    if (!isRecord(value)) return wrongKind(noun, value, hint);
    return members.find(([key]) => key in value)?.[1] ?? formless(noun, value, Object.keys(table), hint);
  });
}

type Member<U, Tag extends keyof U, V> = U extends unknown ? (V extends U[Tag] ? U : never) : never;

/** For each value of the tag: what it means, and the other fields of that member of the union. */
export type TaggedForms<U, Tag extends keyof U> = {
  readonly [V in U[Tag] & string]: readonly [description: string, fields: Fields<Omit<Member<U, Tag, V>, Tag>>];
};

/** Objects told apart by the value of one field. `only` admits part of a larger table. */
export function byTag<U, Tag extends keyof U & string>(
  noun: string,
  tag: Tag,
  table: TaggedForms<U, Tag>,
  only?: readonly U[Tag][],
): Schema<U>;
export function byTag(
  noun: string,
  tag: string,
  table: Readonly<Record<string, readonly [string, z.ZodRawShape]>>,
  only: readonly unknown[] = Object.keys(table),
): z.ZodType {
  const members = new Map<string, z.ZodType>();
  for (const [value, [description, fields]] of Object.entries(table)) {
    if (!only.includes(value)) continue;
    members.set(value, z.strictObject({ [tag]: z.literal(value).describe(description), ...fields }));
  }
  const values = [...members.keys()];
  const hint = `Write an object whose "${tag}" is ${choices(values)}.`;
  return forms([...members.values()], (value) => {
    if (!isRecord(value)) return wrongKind(noun, value, hint);
    const found = value[tag];
    if (found === undefined) return formless(noun, value, [tag], hint);
    return (typeof found === 'string' && members.get(found)) || unknownWord([tag], found, values, { noun });
  });
}
