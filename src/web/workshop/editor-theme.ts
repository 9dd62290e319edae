import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const tint = (percent: number): string =>
  `color-mix(in oklab, var(--accent) ${percent}%, transparent)`;

export const editorTheme = [
  EditorView.theme({
    '&': { height: '100%', color: 'var(--ink)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--font-code)', lineHeight: '1.5' },
    '.cm-content': { caretColor: 'var(--ink)', padding: 'var(--space-2) 0' },
    // The rest of a wrapped line is indented, so that it does not look like a statement.
    '.cm-line': { paddingLeft: 'calc(6ch + 4px)', textIndent: '-6ch' },
    '.cm-gutters': { border: '0', background: 'var(--surface)', color: 'var(--ink-soft)' },
    '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.4em', paddingRight: '0.6em' },
    '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
    '&.cm-focused .cm-activeLine': { background: tint(7) },
    '&.cm-focused .cm-matchingBracket': { background: tint(28) },
    '.cm-tooltip': {
      border: '1px solid var(--line)',
      borderRadius: 'var(--radius-s)',
      background: 'var(--surface)',
      boxShadow: 'var(--raised)',
    },
    '.cm-tooltip-autocomplete ul li[aria-selected]': {
      background: 'var(--accent)',
      color: 'var(--on-accent)',
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: 'var(--seat-3)' },
      { tag: [tags.string, tags.regexp], color: 'var(--seat-0)' },
      { tag: [tags.number, tags.bool, tags.null], color: 'var(--seat-2)' },
      {
        tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
        color: 'var(--seat-1)',
      },
      { tag: tags.comment, color: 'var(--ink-soft)' },
    ]),
  ),
];
