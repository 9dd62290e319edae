import { useLayoutEffect } from 'preact/hooks';
import { caveFileOf } from '../../../../games/caves/files/format.ts';
import { MAX_FILE_BYTES, readSet } from '../../../../games/caves/files/set.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import { Libraries, MAX_LIBRARY_BYTES } from '../../../../play/games/caves/libraries.ts';
import { Sets } from '../../../../play/games/caves/sets.ts';
import { store } from '../../../device.ts';
import { bytesOf } from '../../../files.ts';
import type { PageProps } from '../../../game-ui.ts';
import { redirect } from '../../../route.ts';
import { notifyOfFile } from '../../../ui/notices.tsx';
import { libraryPath, pathOf } from './sets.ts';

async function open(messages: Messages, file: File | undefined): Promise<void> {
  if (!file) return redirect('caves/choose');
  try {
    if (/\.zip$/i.test(file.name)) {
      const zip = await bytesOf(file, MAX_LIBRARY_BYTES);
      return redirect(libraryPath(await new Libraries(store).addZip(file.name, zip)));
    }
    const { bytes, format } = caveFileOf(await bytesOf(file, MAX_FILE_BYTES), file.name);
    if (format === 'map') return redirect('caves/edit', { file });
    redirect(pathOf(await new Sets(store).keep(readSet(bytes), file.name, bytes)));
  } catch (error) {
    notifyOfFile(messages, file, error);
    redirect('caves/choose');
  }
}

/** A cave file is opened here. The page shows nothing, and goes on to the set, the library or the editor. */
export default function OpenPage({ game, route }: PageProps): null {
  useLayoutEffect(() => void open(game.messages, route.file), []);
  return null;
}
