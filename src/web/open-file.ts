import { Problem } from '../engine/message.ts';
import { loadAllMessages, type Messages } from '../i18n/messages.ts';
import { notifyOfFile } from './ui/notices.tsx';

/** Opens a file on the page for its type, or says what it is and which types are supported. */
export async function openFile(messages: Messages, file: File): Promise<void> {
  try {
    const [{ openByKind }] = await Promise.all([import('./open-by-kind.ts'), loadAllMessages()]);
    await openByKind(messages, file);
  } catch (error) {
    const isOtherKind = error instanceof Problem && error.id === 'file-no-replay';
    notifyOfFile(messages, file, isOtherKind ? new Problem('not-openable', error.values) : error);
  }
}
