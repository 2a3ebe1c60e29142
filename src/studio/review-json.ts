// A definition written by hand, with each violation at its characters.
import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import { parseJson } from '../catalog/json-document.ts';
import { CARD_LIMITS } from '../language/limits.ts';
import { examineCard } from '../language/validate.ts';
import { type Finding, type JsonPath, makePath } from '../language/violation.ts';
import type { Fix, Remark, Review, Span } from './review.ts';
import { reviewTyped } from './review-typed.ts';
import { type TypedCard, typedOf } from './typed-card.ts';

function spanOfNode({ offset, length }: Node): Span {
  return { from: offset, to: offset + length };
}

/** A word is marked itself. An object or a list is marked by its field's name or its opening bracket. */
function spanAt(root: Node, path: JsonPath, marksKey: boolean): Span {
  const node = findNodeAtLocation(root, [...path]);
  if (node === undefined) return spanAt(root, path.slice(0, -1), true);
  const key = node.parent?.type === 'property' ? node.parent.children?.[0] : undefined;
  if (node.children === undefined) return spanOfNode((marksKey && key) || node);
  return key ? spanOfNode(key) : { from: node.offset, to: node.offset + 1 };
}

function remarkAt({ violation, path, message, hint }: Finding, span: Span, text: string): Remark {
  const [, meant] = /^Did you mean ("[^"]+")\?/.exec(hint) ?? [];
  const isWord = violation.startsWith('Unknown') && text[span.from] === '"';
  const fixes: Fix[] = meant && isWord ? [{ field: 'json', ...span, insert: meant, shown: ['', meant, ''] }] : [];
  const where = path.length > 0 ? `${makePath(path)}: ` : '';
  return { violation, face: 0, field: 'json', span, message: where + message, hint, fixes };
}

function wordingHints(typed: TypedCard | null): Remark[] {
  const again = typed && reviewTyped(typed).typed;
  if (typed !== null && JSON.stringify(again?.faces) === JSON.stringify(typed.faces)) return [];
  const message = typed
    ? 'Its generated text does not read back to it.'
    : 'No text can be written for this definition.';
  return [
    {
      violation: null,
      face: 0,
      field: 'json',
      message,
      hint: 'It can be played. Go on editing it as JSON.',
      fixes: [],
    },
  ];
}

function refused(remarks: readonly Remark[]): Review {
  return { definition: null, sketch: null, typed: null, remarks };
}

export function reviewJson(text: string): Review {
  if (Buffer.byteLength(text) > CARD_LIMITS.fileBytes) {
    const message = `A definition has at most ${CARD_LIMITS.fileBytes / 1024} KB.`;
    return refused([{ violation: 'LimitExceeded', face: 0, field: 'json', message, fixes: [] }]);
  }
  const { mistakes, data } = parseJson(text);
  const root = mistakes.length === 0 ? parseTree(text) : undefined;
  if (root === undefined) {
    return refused(
      mistakes.map((mistake) => {
        const lines = text.split('\n', mistake.line - 1);
        const from = lines.reduce((sum, line) => sum + line.length + 1, mistake.column - 1);
        const [word = ''] = /^"[^"\n]*"|^\w+|^./.exec(text.slice(from)) ?? [];
        return remarkAt(mistake, { from, to: from + word.length }, text);
      }),
    );
  }
  const { definition, findings } = examineCard(data);
  if (definition === null)
    return refused(
      findings.map((each) => remarkAt(each, spanAt(root, each.path, each.violation === 'UnknownField'), text)),
    );
  const typed = typedOf(definition);
  return { definition, sketch: definition, typed, remarks: wordingHints(typed) };
}
