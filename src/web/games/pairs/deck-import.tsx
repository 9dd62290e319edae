import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Choices } from '../../../games/pairs/deck-file.ts';
import { previewDeck } from '../../../games/pairs/deck-preview.ts';
import { MAX_DECK_BYTES, MAX_WORD_LENGTH, type OwnDeck } from '../../../games/pairs/deck.ts';
import { chooseFile } from '../../choose-file.ts';
import { bytesOf } from '../../files.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ErrorText } from '../../ui/error-text.tsx';
import { useMessages } from '../../ui/hooks.ts';
import { notifyOfFile } from '../../ui/notices.tsx';
import { DeckChoices } from './deck-choices.tsx';
import { DeckLines } from './deck-lines.tsx';

/** Takes a word list from a file or the clipboard, and shows what was read before it is kept. */
export function DeckImport({ close }: { close: (deck?: OwnDeck) => void }): VNode {
  const messages = useMessages();
  const { text, format } = messages;
  const [source, setSource] = useState<string | { file: string; bytes: Uint8Array }>('');
  const [name, setName] = useState('');
  const [choices, setChoices] = useState<Choices>({});
  const isFile = typeof source !== 'string';

  const preview = useMemo(
    () =>
      source === ''
        ? undefined
        : previewDeck(isFile ? source.bytes : source, name.trim() || text('deck-unnamed'), choices),
    [source, name, choices],
  );
  const reading = preview?.reading;
  const deck = reading?.fault ? undefined : reading?.deck;
  const cause = preview?.fault && format(preview.fault);

  const takeFile = async (file: File): Promise<void> => {
    try {
      setSource({ file: file.name, bytes: await bytesOf(file, MAX_DECK_BYTES) });
    } catch (error) {
      return notifyOfFile(messages, file, error);
    }
    setName(file.name.replace(/\.\w+$/, ''));
    setChoices({});
  };

  const takeText = (words: string, isPaste: boolean): void => {
    setSource(words);
    // The choices were made for another list.
    if (isPaste || words === '') setChoices({});
  };

  const takeDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void takeFile(file);
  };

  return (
    <Dialog title={text('deck-add')} close={close}>
      <div class="stack" onDrop={takeDrop}>
        <textarea
          class="input"
          rows={preview ? 2 : 4}
          aria-label={text('deck-words')}
          placeholder={text('deck-words.about')}
          value={isFile ? (preview?.text ?? '') : source}
          onInput={(event) =>
            takeText(event.currentTarget.value, event.inputType === 'insertFromPaste')
          }
        />
        <button type="button" class="button" onClick={() => void chooseFile().then(takeFile)}>
          {text('deck-choose-file')}
        </button>
        <ErrorText
          text={cause && isFile ? text('file-problem', { file: source.file, cause }) : cause}
        />
        {preview?.text && (
          <DeckChoices reading={reading} isFile={isFile} choices={choices} change={setChoices} />
        )}
        {reading?.notes.map((note) => (
          <p key={note.id} class="soft">
            {format(note)}
          </p>
        ))}
        {preview && reading && <DeckLines reading={reading} shown={preview.shown} />}
        {deck && (
          <input
            class="input"
            aria-label={text('deck-name')}
            placeholder={text('deck-name')}
            maxLength={MAX_WORD_LENGTH}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              close(deck);
            }}
          />
        )}
        <footer>
          <button
            type="button"
            class="button primary"
            disabled={!deck}
            onClick={() => close(deck!)}
          >
            {text('deck-keep')}
          </button>
        </footer>
      </div>
    </Dialog>
  );
}
