import { OFFERED } from '../../../games/caves/cave.ts';
import { guessCodes, tally } from '../../../games/caves/editor/codes.ts';
import { elementName } from '../../../games/caves/editor/names.ts';
import { type Codes, mapBytes, readMap, unknownBytes } from '../../../games/caves/files/map.ts';
import { Sets } from '../../../play/games/caves/sets.ts';
import { typedPath } from '../../files.ts';
import { SOFT } from '../../inks.ts';
import { cycle } from '../../ui/menu.ts';
import { prompt } from '../../ui/prompt.ts';
import type { Context } from './context.ts';
import { type CaveFile, readCaveFile, setIn } from './files.ts';
import { type Exhibition, gallery } from './gallery.ts';
import { previewTileOf } from './tiles.ts';

/** Asks for a path until `open` takes the file there, and resolves with what that makes of it. */
export async function askForFile<T>(
  { app, kit: { messages } }: Context,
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
function askForCodes(
  context: Context,
  bytes: Uint8Array,
  known: Codes,
): Promise<Codes | undefined> {
  const { text, say } = context.kit.messages;
  const map = mapBytes(bytes);
  const counts = tally(map.values);
  const codes = { ...guessCodes(map), ...known };
  let cave = readMap(bytes, '', codes);
  return gallery<Codes>(context, (done) => {
    const shown: Exhibition = {
      title: text('codes'),
      count: counts.length,
      chosen: 0,
      exhibitAt(index) {
        const [byte, count] = counts[index]!;
        const element = codes[byte]!;
        return {
          label: text('codes.byte', { byte }),
          value: `${say(elementName(element, 'classic'))} ${previewTileOf(element).shape}`,
          cave,
          notes: [[text('codes.count', { count }), SOFT], [text('codes.about')]],
          actions: [{ key: 'Enter', label: text('codes.open'), act: () => done(codes) }],
        };
      },
      sideways: {
        label: text('codes-change'),
        go(by) {
          const [byte] = counts[shown.chosen]!;
          codes[byte] = cycle(OFFERED.classic, codes[byte]!, by);
          cave = readMap(bytes, '', codes);
        },
      },
    };
    return () => shown;
  });
}

/** The codes with which a file can be read; nothing if the user was asked and gave up. */
export async function codesFor(
  context: Context,
  { format, bytes }: CaveFile,
  known: Codes = {},
): Promise<Codes | undefined> {
  const isForeign = format === 'map' && unknownBytes(mapBytes(bytes).values, known).length > 0;
  return isForeign ? askForCodes(context, bytes, known) : known;
}

/** Puts the caves of a file in the library, and resolves with their name there. */
export async function keepFile(context: Context, file: string): Promise<string | undefined> {
  const opened = await readCaveFile(file);
  const codes = await codesFor(context, opened);
  return (
    codes && new Sets(context.app.shelf).keep(setIn(opened, { codes }), opened.stem, opened.bytes)
  );
}
