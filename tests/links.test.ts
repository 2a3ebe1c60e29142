// What the manual points at is there.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../src/catalog/package-files.ts';

const SOURCE_FOLDERS = ['src', 'tests', 'bench', 'scripts', 'examples', 'scenarios', 'docs', 'cards', 'formats', '.ci'];
const filesIn = (folder: string) =>
  readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' }).map(
    (name) => `${folder}/${name.replaceAll('\\', '/')}`,
  );
const SOURCES = SOURCE_FOLDERS.flatMap(filesIn);
const PAGES = ['README.md', 'CONTRIBUTING.md', ...filesIn('docs').filter((file) => file.endsWith('.md'))];

function proseOf(page: string): string {
  return readFileSync(packagePath(page), 'utf8').replace(/^ *```.*?^ *```/gms, '');
}

/** As GitHub makes them. */
function anchorsOf(page: string): string[] {
  const slugs = [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const namesakes = slugs.slice(0, index).filter((other) => other === slug).length;
    return namesakes === 0 ? slug : `${slug}-${namesakes}`;
  });
}

function brokenLinks(prose: string, page: string): string[] {
  const links = [...prose.replace(/`[^`]*`/g, '').matchAll(/\]\((?![a-z]+:)([^)]*)\)/g)].map(([, link]) => link);
  return links.filter((link) => {
    const [path, anchor] = link.split('#');
    const file = path === '' ? page : join(dirname(page), path);
    return !existsSync(packagePath(file)) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
  });
}

/** A TypeScript file may be given by the end of its path. What has a capital or a star stands for many. */
function missingPaths(prose: string): string[] {
  const words = [...prose.matchAll(/`([^`]*)`/g)].flatMap(([, code]) => code.split(' '));
  return words
    .filter((word) => /^[\w./-]+$/.test(word) && !/\b[A-Z]+\b/.test(word))
    .filter((path) =>
      SOURCE_FOLDERS.some((folder) => path.startsWith(`${folder}/`))
        ? !existsSync(packagePath(path))
        : /\w\.tsx?$/.test(path) &&
          !existsSync(packagePath(path)) &&
          !SOURCES.some((file) => file.endsWith(`/${path}`)),
    );
}

test.each(PAGES)('the links of %s lead somewhere, and the source paths that it names exist', (page) => {
  expect([...brokenLinks(proseOf(page), page), ...missingPaths(proseOf(page))]).toEqual([]);
});

test('a wrong file, anchor or path would be found', () => {
  const prose = '[a](cli.md#commands) [b](cli.md#gone) [c](gone.md) [d](#gone) `node src/gone` `src/cli` `cli/gone.ts`';
  expect(brokenLinks(prose, 'docs/bots.md')).toEqual(['cli.md#gone', 'gone.md', '#gone']);
  expect(missingPaths(prose)).toEqual(['src/gone', 'cli/gone.ts']);
});
