import type { VNode } from 'preact';
import { formatOf } from '../../../../games/caves/files/format.ts';
import { MAX_FILE_BYTES, readSet } from '../../../../games/caves/files/set.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import { bytesOf } from '../../../files.ts';
import { redirect } from '../../../route.ts';
import type { PageProps } from '../../../screen.ts';
import { notifyOfFile } from '../../../ui/notices.tsx';
import { Loading } from '../loading.tsx';
import { pathOf, sets } from './sets.ts';

async function open(messages: Messages, file: File | undefined): Promise<void> {
  if (!file) return redirect('caves/choose');
  try {
    const bytes = await bytesOf(file, MAX_FILE_BYTES);
    if (formatOf(bytes, file.name) === 'map') return redirect('caves/edit', { file });
    redirect(pathOf(await sets.keep(readSet(bytes), file.name, bytes)));
  } catch (error) {
    notifyOfFile(messages, file, error);
    redirect('caves/choose');
  }
}

/** Where a file arrives. It shows nothing of its own. */
export default function OpenPage({ route }: PageProps): VNode {
  return <Loading load={(messages) => open(messages, route.file)} />;
}
