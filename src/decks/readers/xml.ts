import { createRequire } from 'node:module';
import type { Problem } from '../../input/input-error.ts';
import { DECK_LIMITS, type DeckEntry, type Section, tidied } from '../deck-list.ts';

// Room for a card on every line, with something inside each.
const MOST_ELEMENTS = 2 * DECK_LIMITS.lines;

/** The names of elements and attributes are in lower case. */
export interface XmlElement {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly line: number;
  readonly parent?: XmlElement;
  text: string;
}

interface XmlDocument {
  /** In document order, so the root is first. */
  readonly elements: readonly XmlElement[];
  readonly problem?: Problem;
}

function linesBefore(text: string, index: number): number {
  return text.slice(0, index).split('\n').length - 1;
}

export function parseXml(text: string, what: 'deck' | 'set' = 'deck'): XmlDocument {
  const declaration = text.search(/<!(DOCTYPE|ENTITY)/i);
  if (declaration >= 0) {
    const message = `A ${what} file may not have a DOCTYPE or declare entities.`;
    return {
      elements: [],
      problem: { line: linesBefore(text, declaration) + 1, message, hint: 'Remove the declaration.' },
    };
  }
  // Loaded here, since most runs read no XML.
  const { SaxesParser }: typeof import('saxes') = createRequire(import.meta.url)('saxes');
  const parser = new SaxesParser();
  const skipped = linesBefore(text, text.indexOf('<'));
  const elements: XmlElement[] = [];
  let open: XmlElement | undefined;
  const addText = (more: string): void => {
    if (open !== undefined) open.text += more;
  };
  parser.on('opentag', ({ name, attributes }) => {
    if (elements.length >= MOST_ELEMENTS) parser.fail(`more than ${MOST_ELEMENTS} elements.`);
    const pairs = Object.entries(attributes).map(([key, value]): [string, string] => [key.toLowerCase(), value]);
    open = {
      name: name.toLowerCase(),
      attributes: new Map(pairs),
      line: parser.line + skipped,
      parent: open,
      text: '',
    };
    elements.push(open);
  });
  parser.on('closetag', () => {
    open = open?.parent;
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  try {
    parser.write(text.trimStart());
    const line = parser.line + skipped;
    if (open === undefined) parser.close();
    else
      return { elements: [], problem: { line, message: 'The XML is cut short.', hint: `Export the ${what} again.` } };
    return { elements };
  } catch (error) {
    const cause = (error instanceof Error ? error.message : String(error)).replace(/^\d+:\d+: /, '').slice(0, 120);
    const hint = `Export the ${what} again. In a name, write & as &amp;.`;
    return {
      elements: [],
      problem: { line: parser.line + skipped, message: `The XML cannot be read: ${cause}`, hint },
    };
  }
}

/** The card that an element names, or what is wrong with it. */
export function cardElement(element: XmlElement, countAttribute: string, section: Section): DeckEntry | Problem {
  const { attributes, line } = element;
  const name = tidied(attributes.get('name') ?? '');
  const count = attributes.get(countAttribute)?.trim() ?? '1';
  if (name === '') return { line, message: 'This card has no name.', hint: 'Export the deck again, or as text.' };
  if (name.length > DECK_LIMITS.lineLength) {
    return { line, message: `This name is longer than ${DECK_LIMITS.lineLength} characters.` };
  }
  if (!/^\d+(\.0+)?$/.test(count))
    return { line, message: `The ${countAttribute} of this card is not a whole number.` };
  return { name, count: Number(count), section, line };
}
