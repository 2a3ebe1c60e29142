// The arrows of docs/architecture.md. Every folder may also import src/input, and all but that one src/language.
const BELOW_THE_TERMINAL = [
  'text',
  'engine',
  'catalog',
  'decks',
  'protocol',
  'bots',
  'scenario',
  'agent',
  'sim',
  'lab',
  'limited',
  'studio',
  'sets',
];
const ARROWS = {
  input: [],
  language: [],
  text: [],
  engine: [],
  catalog: ['text'],
  decks: ['catalog'],
  protocol: ['engine', 'text'],
  bots: ['engine'],
  scenario: ['engine', 'catalog'],
  agent: ['bots', 'engine', 'protocol', 'text'],
  sim: ['agent', 'bots', 'decks', 'engine', 'catalog'],
  lab: ['sim', 'limited', 'bots', 'decks', 'engine', 'catalog'],
  limited: ['bots', 'decks', 'engine', 'catalog'],
  studio: ['catalog', 'text'],
  sets: ['limited', 'studio', 'decks', 'catalog', 'text'],
  server: BELOW_THE_TERMINAL,
  web: ['protocol'],
  terminal: BELOW_THE_TERMINAL,
  cli: [...BELOW_THE_TERMINAL, 'server', 'terminal'],
};
const PORTABLE = ['input', 'language', 'text', 'engine', 'bots', 'protocol', 'web'];

const baseOf = (folder) => (folder === 'input' ? [] : ['input', 'language']);
const inside = (folders) => `^src/(${folders.join('|')})/`;

const rules = [
  ...Object.entries(ARROWS).map(([folder, allowed]) => ({
    name: `arrows-from-${folder}`,
    comment: `src/${folder} may import only: ${[...baseOf(folder), ...allowed].join(', ')}.`,
    from: { path: inside([folder]) },
    to: { path: '^src/', pathNot: inside([folder, ...baseOf(folder), ...allowed]) },
  })),
  {
    name: 'every-folder-has-arrows',
    comment: 'Give a new folder its line in ARROWS.',
    from: { path: '^src/[^/]+/', pathNot: inside(Object.keys(ARROWS)) },
    to: {},
  },
  {
    name: 'one-door-to-the-engine',
    comment: 'Other folders reach the engine only through src/engine/index.ts.',
    from: { pathNot: inside(['engine']) },
    to: { path: inside(['engine']), pathNot: '^src/engine/index\\.ts$' },
  },
  {
    name: 'no-node-in-portable-code',
    comment: 'These folders are pure, and run in a browser too.',
    from: { path: inside(PORTABLE) },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'the-client-computes-no-rule',
    comment:
      'It takes types from the protocol and the language, and as values only their constants and the reading of stored data.',
    from: { path: inside(['web']) },
    to: {
      path: inside(['protocol', 'language']),
      pathNot: '/(wire/version|wire/table-defaults|wire/words|vocabulary|typed-face|versioned)\\.ts$',
      dependencyTypesNot: ['type-only'],
    },
  },
  {
    name: 'no-run-time-cycle',
    comment: 'A cycle is allowed only if one of its imports is `import type`.',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
  {
    name: 'only-what-is-shipped',
    comment: 'The installed package has neither tests, scripts nor development dependencies. The client is bundled.',
    from: { pathNot: inside(['web']) },
    to: { pathNot: '^src/', dependencyTypes: ['local', 'npm-dev', 'npm-no-pkg'] },
  },
  { name: 'no-unresolved-import', from: {}, to: { couldNotResolve: true } },
];

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
