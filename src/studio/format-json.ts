const WIDTH = 72;

function inline(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  const fields = membersOf(value).map(([label, member]) => label + inline(member));
  return fields.length === 0 ? '{}' : `{ ${fields.join(', ')} }`;
}

function membersOf(value: object): [label: string, member: unknown][] {
  if (Array.isArray(value)) return value.map((member) => ['', member]);
  return Object.entries(value).flatMap(([key, member]) =>
    member === undefined ? [] : [[`${JSON.stringify(key)}: `, member]],
  );
}

function laidOut(value: unknown, indent: string, label: string): string {
  const line = indent + label + inline(value);
  if (typeof value !== 'object' || value === null || (indent !== '' && line.length < WIDTH)) return line;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const members = membersOf(value).map(([key, member]) => laidOut(member, `${indent}  `, key));
  return `${indent}${label}${open}\n${members.join(',\n')}\n${indent}${close}`;
}

/** JSON as a person would lay it out: what fits on a line stays on one. */
export function formatJson(value: object): string {
  return `${laidOut(value, '', '')}\n`;
}
