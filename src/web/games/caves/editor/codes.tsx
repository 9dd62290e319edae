import type { VNode } from 'preact';
import { DIRECTIONS } from '../../../../engine/grid.ts';
import { elementName } from '../../../../games/caves/editor/names.ts';
import { EDITOR_ELEMENTS } from '../../../../games/caves/editor/palette.ts';
import { headingOf, isCreature } from '../../../../games/caves/elements.ts';
import type { CodesForm } from '../../../../play/games/caves/screens/editor-forms.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { CavePicture } from '../art/index.tsx';
import { Swatch } from '../art/swatch.tsx';

/** The preview of a map from another program, in which the user says what each byte stands for. */
export function CodesDialog({
  form,
  close,
}: {
  form: CodesForm;
  close: (isDone?: true) => void;
}): VNode {
  const messages = useMessages();
  const { text } = messages;
  const codes = form.codes.value;
  const choices = EDITOR_ELEMENTS.classic.map((element) => (
    <option key={element} value={element}>
      {messages.format(elementName(element, 'classic'))}
      {isCreature(element) && ` (${text(`button-${DIRECTIONS[headingOf(element)]}`)})`}
    </option>
  ));
  return (
    <Dialog title={text('codes')} size="wide" close={close}>
      <p class="soft">{text('codes.about')}</p>
      <div class="editor-codes">
        <CavePicture cave={form.preview.value} />
        <div>
          {form.counts.map(([byte, count]) => (
            <label key={byte}>
              <Swatch element={codes[byte]!} />
              <span>
                <b>{text('codes.byte', { byte })}</b>{' '}
                <small class="soft">{text('codes.count', { count })}</small>
              </span>
              <select
                class="input"
                value={codes[byte]}
                onChange={({ currentTarget: { value } }) => form.set(byte, Number(value))}
              >
                {choices}
              </select>
            </label>
          ))}
        </div>
      </div>
      <footer>
        <button class="button primary" onClick={() => close(true)}>
          {text('codes.open')}
        </button>
      </footer>
    </Dialog>
  );
}
