// CodeMirror, set up for a definition.
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
  closeBracketsKeymap,
  startCompletion,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { request } from '../net/api.ts';
import { fieldOffers, type Offer, type Schema, valueOffers } from './completion.ts';
import { placeAt } from './json-place.ts';

const COLORS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--blue)' },
  { tag: tags.string, color: 'var(--gain)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--accent)' },
]);

const THEME = EditorView.theme(
  {
    '&': { maxHeight: '70dvh', color: 'var(--ink-soft)', fontSize: '0.88rem' },
    '&.cm-focused': { outline: '2px solid #fff', outlineOffset: '2px', borderRadius: '8px' },
    '.cm-scroller': { fontFamily: 'ui-monospace, Menlo, Consolas, monospace', lineHeight: '1.55' },
    '.cm-content': { minHeight: '340px', padding: '10px 0', caretColor: 'var(--ink)' },
    '.cm-gutters': { border: '0', background: 'none', color: 'var(--ink-faint)', paddingLeft: '6px' },
    '.cm-tooltip': {
      maxWidth: 'min(420px, 90vw)',
      border: '1px solid var(--line-strong)',
      borderRadius: '6px',
      background: 'var(--raised)',
      color: 'var(--ink)',
    },
    '.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: 'var(--accent)', color: 'var(--ink-dark)' },
    '.cm-lintRange-error': {
      backgroundImage: 'none',
      textDecoration: 'underline wavy var(--danger)',
      textUnderlineOffset: '3px',
    },
  },
  { dark: true },
);

let schema: Schema | undefined;

async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  const { steps, fields, from, to } = placeAt(state.doc.toString(), pos);
  if (from === pos && !explicit) return null;
  const root: Schema = schema ?? (await (await request('/api/studio/schema')).json());
  schema = root;
  const isQuoted = state.sliceDoc(from, from + 1) === '"';
  const needsColon = fields !== null && !/^\s*:/.test(state.sliceDoc(to));
  const completionOf = ({ text, about, isRequired }: Offer): Completion => ({
    label: text.replaceAll('"', ''),
    info: about,
    boost: isRequired ? 1 : 0,
    apply(view, _, __, cursor) {
      const insert = needsColon ? `${text}: ` : text;
      view.dispatch({
        changes: { from, to: cursor + to - pos, insert },
        selection: { anchor: from + insert.length },
        userEvent: 'input.complete',
      });
      if (needsColon) startCompletion(view);
    },
  });
  const offers = fields === null ? valueOffers(root, steps) : fieldOffers(root, steps, fields);
  return { from: isQuoted ? from + 1 : from, options: offers.map(completionOf) };
}

/** Tab only accepts a completion, so that it can otherwise leave the editor. */
export const JSON_SETUP: Extension = [
  json(),
  lineNumbers(),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion({ override: [complete], icons: false }),
  keymap.of([{ key: 'Tab', run: acceptCompletion }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
  syntaxHighlighting(COLORS),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'Definition, as JSON', tabindex: '0' }),
  THEME,
];
