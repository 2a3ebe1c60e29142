import { setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { StudioRemark } from '../../protocol/wire/studio.ts';
import { JSON_SETUP } from './json-setup.ts';

const fromOutside = Annotation.define<true>();

interface JsonEditorProps {
  readonly json: string;
  /** Null while they are of an earlier text. The editor then moves its marks along with the typing. */
  readonly remarks: readonly StudioRemark[] | null;
  readonly isLocked: boolean;
  readonly onChange: (json: string) => void;
}

/** In a shadow root CodeMirror adopts a style sheet, and needs no inline style element. */
export default function JsonEditor(props: JsonEditorProps): ReactNode {
  const { json, remarks } = props;
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  const [view, setView] = useState<EditorView | null>(null);
  useEffect(() => {
    latest.current = props;
  });
  useEffect(() => {
    if (host.current === null) return;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open', delegatesFocus: true });
    const made = new EditorView({
      root,
      parent: root,
      doc: latest.current.json,
      extensions: [
        JSON_SETUP,
        EditorState.changeFilter.of((change) => change.annotation(fromOutside) ?? !latest.current.isLocked),
        EditorView.updateListener.of(({ state, transactions }) => {
          if (transactions.some((change) => change.docChanged && !change.annotation(fromOutside)))
            latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    // Focus that is given to the host goes to the scroller first.
    made.scrollDOM.addEventListener('focus', () => made.focus());
    setView(made);
    return () => made.destroy();
  }, []);
  useEffect(() => {
    if (view === null || view.state.doc.toString() === json) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: json }, annotations: fromOutside.of(true) });
  }, [view, json]);
  useEffect(() => {
    if (view === null || remarks === null) return;
    const diagnostics = remarks.flatMap(({ field, span, violation, message, hint = '' }) =>
      field === 'json' && span && span.to <= view.state.doc.length
        ? { ...span, severity: 'error' as const, message: `${violation}: ${message} ${hint}` }
        : [],
    );
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }, [view, remarks]);
  return <div ref={host} className="json-editor" />;
}
