// What types allow, all the way down, as plain data. Names of types, comments and order do not count.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import ts from 'typescript';
import { packagePath } from '../../src/catalog/package-files.ts';

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2023.d.ts'],
  types: [],
};

/** Its name if it has no parts. A part's label is `|` in a union, `.NAME` for a field, and brackets for members. */
export type Shape<Link = number> = string | (readonly [label: string, type: Link])[];

/** A number is a place in `nodes`. */
export interface Shapes {
  readonly roots: Record<string, number[]>;
  readonly nodes: Shape[];
}

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** The compiler's name for a symbol key ends in a number, which depends on all that its process has compiled. */
function labelOf({ name }: ts.Symbol): string {
  return `.${name.replace(/^(__@\w+)@\d+$/, '$1')}`;
}

function partsOf(type: ts.Type, checker: ts.TypeChecker): Shape<ts.Type> {
  if (type.isUnion()) return type.types.map((each) => ['|', each]);
  if (type.flags & ts.TypeFlags.Any) throw new Error('A stored type has a part that the compiler cannot resolve.');
  if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return checker.typeToString(type);
  if (checker.isArrayType(type) || checker.isTupleType(type))
    return checker.getTypeArguments(type).map((each, index) => [checker.isTupleType(type) ? `[${index}]` : '[]', each]);
  if (
    type.symbol?.declarations?.some((each) => each.getSourceFile().fileName.includes('/typescript/lib/')) &&
    type.isClassOrInterface()
  )
    return type.symbol.name;
  return [
    ...checker.getPropertiesOfType(type).map((field) => [labelOf(field), checker.getTypeOfSymbol(field)] as const),
    ...checker.getIndexInfosOfType(type).map((index) => ['{}', index.type] as const),
  ];
}

/** A type is given as its file and its name. */
export function shapesOf(lists: Record<string, readonly string[]>, folder = packagePath('src')): Shapes {
  const fileOf = (type: string): string => resolve(folder, type.split(' ')[0]);
  const program = ts.createProgram(Object.values(lists).flat().map(fileOf), OPTIONS);
  const checker = program.getTypeChecker();
  const find = (type: string): ts.Type => {
    const declaration = program
      .getSourceFile(fileOf(type))
      ?.statements.filter((each) => ts.isInterfaceDeclaration(each) || ts.isTypeAliasDeclaration(each))
      .find(({ name }) => name.text === type.split(' ')[1]);
    if (declaration === undefined) throw new Error(`There is no type ${type}.`);
    return checker.getTypeAtLocation(declaration);
  };
  const places = new Map<ts.Type, number>();
  const placeOf = (type: ts.Type): number => places.get(type) ?? places.set(type, places.size).size - 1;
  const roots = Object.entries(lists).map(([name, types]) => [name, types.map(find).map(placeOf)]);
  const nodes: Shape[] = [];
  // Placing one type's parts adds to the map, which this loop then comes to.
  for (const type of places.keys()) {
    const parts = partsOf(type, checker);
    nodes.push(typeof parts === 'string' ? parts : parts.map(([label, part]) => [label, placeOf(part)]));
  }
  return { roots: Object.fromEntries(roots), nodes };
}

/** Types may be recursive, so they are hashed one level deeper at a time, until that tells no more of them apart. */
export function fingerprintOf({ roots, nodes }: Shapes, name: string): string {
  const reached = new Set(roots[name]);
  for (const place of reached)
    if (typeof nodes[place] !== 'string') for (const [, part] of nodes[place]) reached.add(part);
  let hashes = new Map<number, string>();
  const describe = (parts: Shape): string =>
    typeof parts === 'string'
      ? parts
      : [...new Set(parts.map(([label, type]) => label + hashes.get(type)))].sort().join();
  for (let kinds = -1; kinds < new Set(hashes.values()).size; ) {
    kinds = new Set(hashes.values()).size;
    hashes = new Map([...reached].map((place) => [place, hashOf(describe(nodes[place]))]));
  }
  return hashOf([...roots[name].map((root) => hashes.get(root)), ...[...new Set(hashes.values())].sort()].join());
}
