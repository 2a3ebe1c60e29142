// A fingerprint of what a type allows, all the way down. Names of types, comments and order do not count.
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

type Part = readonly [label: string, type: ts.Type];

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** A string for a type that has no parts. */
function partsOf(type: ts.Type, checker: ts.TypeChecker): Part[] | string {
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
    ...checker.getPropertiesOfType(type).map((field): Part => [`.${field.name}`, checker.getTypeOfSymbol(field)]),
    ...checker.getIndexInfosOfType(type).map((index): Part => ['{}', index.type]),
  ];
}

/** Types may be recursive, so they are hashed one level deeper at a time, until that tells no more of them apart. */
function shapeOf(roots: readonly ts.Type[], checker: ts.TypeChecker): string {
  const graph = new Map(roots.map((root) => [root, partsOf(root, checker)]));
  for (const parts of graph.values())
    for (const [, type] of typeof parts === 'string' ? [] : parts)
      if (!graph.has(type)) graph.set(type, partsOf(type, checker));
  let hashes = new Map<ts.Type, string>();
  const describe = (parts: Part[] | string): string =>
    typeof parts === 'string'
      ? parts
      : [...new Set(parts.map(([label, type]) => label + hashes.get(type)))].sort().join();
  for (let kinds = -1; kinds < new Set(hashes.values()).size; ) {
    kinds = new Set(hashes.values()).size;
    hashes = new Map([...graph].map(([type, parts]) => [type, hashOf(describe(parts))]));
  }
  return hashOf([...roots.map((root) => hashes.get(root)), ...[...new Set(hashes.values())].sort()].join());
}

/** One for each list of types. A type is given as its file and its name. */
export function shapesOf(lists: readonly (readonly string[])[], folder = packagePath('src')): string[] {
  const fileOf = (type: string): string => resolve(folder, type.split(' ')[0]);
  const program = ts.createProgram(lists.flat().map(fileOf), OPTIONS);
  const checker = program.getTypeChecker();
  const find = (type: string): ts.Type => {
    const declaration = program
      .getSourceFile(fileOf(type))
      ?.statements.filter((each) => ts.isInterfaceDeclaration(each) || ts.isTypeAliasDeclaration(each))
      .find(({ name }) => name.text === type.split(' ')[1]);
    if (declaration === undefined) throw new Error(`There is no type ${type}.`);
    return checker.getTypeAtLocation(declaration);
  };
  return lists.map((types) => shapeOf(types.map(find), checker));
}
