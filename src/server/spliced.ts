/**
 * Puts items that are JSON already into an empty list or record of `json`. `opening` leads up to it, from the quote of a
 * key, as in `"frames":[`. No string can hold that, since its quotes would be escaped.
 */
export function spliced(json: string, opening: string, items: readonly string[]): string {
  if (items.length === 0) return json;
  const start = json.indexOf(opening);
  if (start < 0) throw new Error(`There is no ${opening} to fill.`);
  const at = start + opening.length;
  // Unlike `join`, this copies nothing until the whole is needed.
  return json.slice(0, at) + items.reduce((all, item) => `${all},${item}`) + json.slice(at);
}
