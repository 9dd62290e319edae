import type { VNode } from 'preact';
import { settings } from '../device.ts';
import { installer } from '../lasting-storage.ts';
import { useMessages } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { attempt } from '../ui/notices.tsx';

/** The launcher's offer to install Octet or save a backup. Once dismissed, it never returns. */
export default function StorageWarning({ name }: { name: string }): VNode {
  const install = installer.value;
  const messages = useMessages();
  const { text } = messages;
  const dismiss = (): void => settings.markSeen([name]);
  const backUp = async (): Promise<void> => (await import('../backup.ts')).saveBackup(messages);
  return (
    <aside class="panel launcher-banner">
      <p>{text(isSecureContext ? 'storage-may-go' : 'storage-may-go.insecure')}</p>
      {install && (
        <button class="button" onClick={() => void install.prompt()}>
          {text('storage-may-go.install')}
        </button>
      )}
      <button class="button" onClick={() => void attempt(messages, backUp)}>
        {text('storage-may-go.backup')}
      </button>
      <IconButton glyph="close" label={text('storage-may-go.dismiss')} onClick={dismiss} />
    </aside>
  );
}
