// What may be written at a place in a definition, by the card language's JSON Schema.

export interface Schema {
  readonly $ref?: string;
  readonly allOf?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly type?: string;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly description?: string;
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly definitions?: Readonly<Record<string, Schema>>;
}

/** One level down from the top: into a list, or into an object with these other fields and their plain values. */
export type Step = 'item' | { readonly key: string; readonly fields: Fields };
export type Fields = ReadonlyMap<string, unknown>;

export interface Offer {
  /** As JSON. */
  readonly text: string;
  readonly about?: string;
  readonly isRequired?: boolean;
}

function formsOf(schema: Schema, root: Schema, seen = new Set<Schema>()): Schema[] {
  if (seen.has(schema)) return [];
  seen.add(schema);
  const named = schema.$ref === undefined ? undefined : root.definitions?.[schema.$ref.split('/').at(-1) ?? ''];
  const parts = named ? [named] : (schema.anyOf ?? schema.oneOf ?? schema.allOf);
  return parts?.flatMap((part) => formsOf(part, root, seen)) ?? [schema];
}

function wordsOf(form: Schema): readonly unknown[] {
  return form.enum ?? (form.const === undefined ? [] : [form.const]);
}

/** The forms that the fields already written allow. While a field is wrong, that is all of them. */
function fitting(forms: readonly Schema[], fields: Fields): Schema[] {
  const objects = forms.filter(({ properties }) => properties !== undefined);
  const narrowed = (kept: Schema[], test: (form: Schema) => boolean): Schema[] =>
    kept.some(test) ? kept.filter(test) : kept;
  const byWord = [...fields].reduce(
    (kept, [key, value]) => narrowed(kept, ({ properties }) => wordsOf(properties?.[key] ?? {}).includes(value)),
    objects,
  );
  return [...fields.keys()].reduce(
    (kept, key) => narrowed(kept, ({ properties }) => properties?.[key] !== undefined),
    byWord,
  );
}

function formsAt(root: Schema, steps: readonly Step[]): Schema[] {
  return steps.reduce<Schema[]>(
    (forms, step) => {
      const inner =
        step === 'item'
          ? forms.flatMap(({ items }) => items ?? [])
          : fitting(forms, step.fields).flatMap(({ properties }) => properties?.[step.key] ?? []);
      const seen = new Set<Schema>();
      return inner.flatMap((schema) => formsOf(schema, root, seen));
    },
    [root],
  );
}

function distinct(offers: readonly Offer[]): Offer[] {
  return [...new Map(offers.toReversed().map((offer) => [offer.text, offer])).values()].reverse();
}

export function fieldOffers(root: Schema, steps: readonly Step[], fields: Fields): Offer[] {
  const forms = fitting(formsAt(root, steps), fields);
  const offers = forms.flatMap(({ properties = {} }) =>
    Object.entries(properties)
      .filter(([key]) => !fields.has(key))
      .map(([key, field]) => ({
        text: JSON.stringify(key),
        // A tag's description is of one of its values.
        about: forms.length > 1 && wordsOf(field).length > 0 ? undefined : field.description,
        isRequired: forms.every(({ required }) => required?.includes(key)),
      })),
  );
  return distinct(offers);
}

export function valueOffers(root: Schema, steps: readonly Step[]): Offer[] {
  const offers = formsAt(root, steps).flatMap((form) =>
    (form.type === 'boolean' && wordsOf(form).length === 0 ? [true, false] : wordsOf(form)).map((word) => ({
      text: JSON.stringify(word),
      about: form.description,
    })),
  );
  return distinct(offers);
}
