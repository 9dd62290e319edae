import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../engine/message.ts';
import { fieldOf, type Schema } from '../../engine/schema.ts';
import { explainOption } from '../../i18n/option-wording.ts';
import { generalSchema } from '../../play/settings.ts';
import { settings } from '../device.ts';
import type { LoadedGame } from '../game-ui.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorText } from '../ui/error-text.tsx';
import { Option } from '../ui/fields.tsx';
import { useMessages } from '../ui/hooks.ts';
import { BackupButtons, LanguageSetting, ProfilesButton } from './general-settings.tsx';
import { KeyBindings } from './key-bindings.tsx';

interface OptionsProps {
  schema: Schema<object>;
  values: object;
  /** It may throw a Problem, which the dialog shows. */
  change: (name: string, value: unknown) => void;
}

function Options({ schema, values, change }: OptionsProps): VNode {
  const messages = useMessages();
  const [fault, setFault] = useState<{ name: string; problem: Problem }>();
  const tryChange = (name: string, value: unknown): void => {
    try {
      change(name, value);
      setFault(undefined);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      setFault({ name, problem: error });
    }
  };
  return (
    <>
      {Object.entries(values).map(([name, value]: [string, unknown]) => {
        const field = fieldOf(schema, name);
        return (
          field && (
            <div key={name}>
              <Option
                name={name}
                field={field}
                value={value}
                change={(to) => tryChange(name, to)}
              />
              {fault?.name === name && <ErrorText text={explainOption(messages, fault.problem)} />}
            </div>
          )
        );
      })}
    </>
  );
}

interface SettingsProps {
  /** If a game is given, the dialog also has that game's settings and keys. */
  game?: LoadedGame;
  layout?: string;
  close: () => void;
}

export function SettingsDialog({ game, layout, close }: SettingsProps): VNode {
  const { text } = useMessages();
  const { value } = settings;
  return (
    <Dialog title={text('settings')} close={close}>
      <LanguageSetting />
      <Options
        schema={generalSchema}
        values={value}
        change={(name, to) => void settings.change(() => ({ [name]: to }))}
      />
      {game?.definition.prefs && (
        <>
          <hr />
          <Options
            schema={game.definition.prefs.schema}
            values={settings.prefsOf(game.definition)}
            change={(name, to) => settings.setPref(game.definition, name, to)}
          />
        </>
      )}
      <hr />
      {game && layout ? (
        <KeyBindings definition={game.definition} layout={layout} />
      ) : (
        <>
          {!game && <ProfilesButton />}
          <BackupButtons />
          <p class="soft">{text('keys-in-game')}</p>
        </>
      )}
    </Dialog>
  );
}
