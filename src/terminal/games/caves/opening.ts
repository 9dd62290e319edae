import { elementName } from '../../../games/caves/editor/names.ts';
import { EDITOR_ELEMENTS } from '../../../games/caves/editor/palette.ts';
import type { CodesForm } from '../../../play/games/caves/screens/editor-forms.ts';
import { codesFor, type FileQuestions } from '../../../play/games/caves/screens/read-caves.ts';
import { Sets } from '../../../play/games/caves/sets.ts';
import { GREY } from '../../colours.ts';
import { typedPath } from '../../files.ts';
import { cycle } from '../../ui/menu.ts';
import { prompt } from '../../ui/prompt.ts';
import type { Context } from './context.ts';
import { askForEncoding } from './encoding.ts';
import { parseCaveFile, readCaveFile } from './files.ts';
import { browseLibrary, importLibrary } from './library.ts';
import { type PreviewListState, showPreviewList } from './preview-list.ts';
import { previewTileOf } from './tiles.ts';

/** Prompts for a path until `open` accepts the file, and resolves with its result. */
export async function askForFile<T>(
  { app, game: { messages } }: Context,
  open: (file: string) => Promise<T>,
): Promise<T | undefined> {
  const asked = await prompt(app, messages, {
    title: messages.text('page-open'),
    note: messages.text('page-open.about'),
    read: (typed) => open(typedPath(typed)),
  });
  return asked?.answer;
}

/** The preview of a map from another program, in which the user says what each byte stands for. */
async function askForCodes(context: Context, form: CodesForm): Promise<boolean> {
  const { text, format } = context.game.messages;
  const isDone = await showPreviewList<true>(context, (done) => {
    const shown: PreviewListState = {
      title: text('codes'),
      count: form.counts.length,
      chosen: 0,
      itemAt(index) {
        const [byte, count] = form.counts[index]!;
        const element = form.codes.value[byte]!;
        return {
          label: text('codes.byte', { byte }),
          value: `${format(elementName(element, 'classic'))} ${previewTileOf(element).shape}`,
          cave: form.preview.value,
          notes: [[text('codes.count', { count }), GREY], [text('codes.about')]],
          actions: [{ key: 'Enter', label: text('codes.open'), act: () => done(true) }],
        };
      },
      sideways: {
        label: text('codes-change'),
        go(by) {
          const [byte] = form.counts[shown.chosen]!;
          form.set(byte, cycle(EDITOR_ELEMENTS.classic, form.codes.value[byte]!, by));
        },
      },
    };
    return () => shown;
  });
  return isDone ?? false;
}

export function fileQuestions(context: Context): FileQuestions {
  return {
    askEncoding: (bytes, current) => askForEncoding(context, bytes, current),
    askCodes: (form) => askForCodes(context, form),
  };
}

/** Stores a file's caves, or those that the player picks from a library, and resolves with the name of the stored set. */
export async function importCaveFile(context: Context, file: string): Promise<string | undefined> {
  const library = await importLibrary(context, file);
  if (library !== undefined) return browseLibrary(context, library);
  const opened = await readCaveFile(file);
  const codes = await codesFor(fileQuestions(context), opened);
  return (
    codes &&
    new Sets(context.app.store).keep(parseCaveFile(opened, { codes }), opened.stem, opened.bytes)
  );
}
