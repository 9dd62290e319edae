import type { VNode } from 'preact';
import { LANGUAGE_CHOICES } from '../../i18n/languages.ts';
import { languageName } from '../../i18n/option-wording.ts';
import { openBackup, saveBackup } from '../backup.ts';
import { chooseFile } from '../choose-file.ts';
import { settings } from '../device.ts';
import { showProfiles } from '../profiles/list-dialog.tsx';
import { Labelled, Segments } from '../ui/fields.tsx';
import { useMessages } from '../ui/hooks.ts';

export function LanguageSetting(): VNode {
  const messages = useMessages();
  return (
    <Labelled label={messages.text('option-language')}>
      <Segments
        values={LANGUAGE_CHOICES}
        value={settings.value.language}
        name={(choice) => languageName(messages, choice)}
        change={(language) => void settings.change(() => ({ language }))}
      />
    </Labelled>
  );
}

export function ProfilesButton(): VNode {
  const messages = useMessages();
  return (
    <Labelled label={messages.text('profiles')} note={messages.text('profiles.offer')}>
      <button class="button" onClick={() => void showProfiles(messages)}>
        {messages.text('profiles.manage')}
      </button>
    </Labelled>
  );
}

export function BackupButtons(): VNode {
  const messages = useMessages();
  const { text } = messages;
  return (
    <Labelled label={text('backup')} note={text('backup.about')}>
      <div class="row">
        <button class="button" onClick={() => void saveBackup(messages)}>
          {text('backup-export')}
        </button>
        <button
          class="button"
          onClick={() => void chooseFile().then((file) => openBackup(messages, file))}
        >
          {text('backup-import')}
        </button>
      </div>
    </Labelled>
  );
}
