import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_CODE_LENGTH, type OwnBot, tooLong } from '../../play/workshop/bots.ts';
import { useMessages } from '../ui/hooks.ts';
import { notify } from '../ui/notices.tsx';
import { editorTheme } from './editor-theme.ts';

const SYNTAX = {
  javascript: () => [javascript(), indentUnit.of('  ')],
  python: () => [python(), indentUnit.of('    ')],
};

export function selectLine(view: EditorView, number: number): void {
  const { doc } = view.state;
  const { from, to } = doc.line(Math.max(1, Math.min(number, doc.lines)));
  view.dispatch({
    selection: { anchor: to, head: from },
    effects: EditorView.scrollIntoView(from, { y: 'center' }),
  });
  view.focus();
}

interface EditorProps {
  /** It is read at first, and again whenever `reloadKey` changes. */
  source: Pick<OwnBot, 'code' | 'language'>;
  reloadKey: unknown;
  onEdit: (code: string) => void;
  view: RefObject<EditorView | null>;
}

/** It lives in a shadow root, where CodeMirror's styles need no inline style sheet. */
export function Editor({ source, reloadKey, onEdit, view }: EditorProps): VNode {
  const { text, format, language: tag } = useMessages();
  const host = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const { code, language } = source;
    const root = host.current!.shadowRoot ?? host.current!.attachShadow({ mode: 'open' });
    const extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion(),
      highlightActiveLine(),
      EditorView.lineWrapping,
      SYNTAX[language](),
      editorTheme,
      keymap.of([
        // The page runs the bot at this key.
        { key: 'Mod-Enter', run: () => true },
        { key: 'Tab', run: acceptCompletion },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({
        'aria-label': text('code'),
        'aria-description': text('editor-keys'),
        tabindex: '0',
      }),
      EditorState.changeFilter.of(({ newDoc, startState }) => {
        const fits = newDoc.length <= Math.max(MAX_CODE_LENGTH, startState.doc.length);
        if (!fits) notify(format(tooLong()));
        return fits;
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onEdit(state.doc.toString());
      }),
    ];
    const editor = (view.current = new EditorView({ doc: code, extensions, parent: root, root }));
    return () => editor.destroy();
  }, [reloadKey, tag]);

  return <div ref={host} class="workshop-editor" />;
}
