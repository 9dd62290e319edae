import { fieldOf, flag } from '../../engine/schema.ts';
import { LANGUAGE_CHOICES } from '../../i18n/languages.ts';
import { languageName } from '../../i18n/option-wording.ts';
import { keyName } from '../../i18n/wording.ts';
import { type Binding } from '../../play/bindings.ts';
import { noteOfRebinding, rebind, unbind } from '../../play/rebinding.ts';
import { generalSchema, type SettingsData } from '../../play/settings.ts';
import type { App } from '../app.ts';
import type { LoadedGame } from '../game-ui.ts';
import { wrap } from '../text.ts';
import { dialogBox } from '../ui/box.ts';
import { cycle, menu, type Row } from '../ui/menu.ts';
import { optionRow } from '../ui/options.ts';
import { backupRows } from './backup.ts';
import { showProfiles } from './profiles.ts';

function askForKey(app: App, title: string): Promise<string | undefined> {
  return app.show((done) => ({
    isDialog: true,
    draw(area) {
      const width = Math.min(40, area.width - 4);
      const lines = wrap(app.messages.text('press-a-key'), width);
      const box = dialogBox(area, title, width, lines.length);
      lines.forEach((line, y) => box.centre(y, line));
    },
    key({ code, action, ctrl }) {
      if (action === 'press' && code && !ctrl) done(code === 'Escape' ? undefined : code);
      return true;
    },
  }));
}

function gameRows(app: App, { definition, messages, ui }: LoadedGame, layout: string): Row[] {
  const { settings } = app;
  const { text } = messages;
  const keySets = settings.keysOf(definition, layout);

  const values: [string, unknown][] = Object.entries(settings.prefsOf(definition));
  const prefs = values.flatMap(([name, value]) => {
    const field = fieldOf(definition.prefs!.schema, name);
    if (!field || ui.unusedPrefs?.includes(name)) return [];
    const set = (to: unknown): void => settings.setPref(definition, name, to);
    return [optionRow(app, messages, { name, field, value, change: set })];
  });

  const change = async (binding: Binding, label: string): Promise<void> => {
    const code = await askForKey(app, label);
    if (!code) return;
    const outcome = rebind(keySets, binding, code);
    settings.setKeys(definition, layout, outcome.keySets);
    const note = noteOfRebinding(messages, outcome, code, (each) => keyName(messages, each));
    if (note) app.notify(note);
  };
  const keys = keySets.flatMap((own, localPlayer) =>
    Object.entries(own).map(([button, codes]): Row => {
      const playerPrefix =
        keySets.length > 1 ? `${text('player', { number: localPlayer + 1 })}: ` : '';
      const label = playerPrefix + text(`button-${button}`);
      const value = codes.map((code) => keyName(messages, code)).join('  ') || '—';
      const first = { localPlayer, button, slot: 0 };
      return {
        label,
        value,
        note: text('change-first-key'),
        act: () => change(first, label),
        remove: () => settings.setKeys(definition, layout, unbind(keySets, first)),
      };
    }),
  );
  return [
    ...prefs,
    ...keys,
    { label: text('reset-keys'), act: () => settings.setKeys(definition, layout) },
  ];
}

/** Shows the settings. With `match`, it also lists that game's settings and key bindings. */
export async function showSettings(
  app: App,
  match?: { game: LoadedGame; layout: string },
): Promise<void> {
  const { settings, messages } = app;
  const profilesRow = (act: () => void): Row => ({
    label: messages.text('profiles'),
    note: messages.text('profiles.offer'),
    act,
  });
  const rows = (close: (opensProfiles: boolean) => void): Row[] => [
    {
      label: messages.text('option-language'),
      value: languageName(messages, settings.value.language),
      change(by) {
        const language = cycle(LANGUAGE_CHOICES, settings.value.language, by);
        void settings.change(() => ({ language }));
      },
    },
    optionRow(app, messages, {
      name: 'pace',
      field: generalSchema.entries.pace.field,
      value: settings.value.pace,
      change: (to) => void settings.change(() => ({ pace: to as SettingsData['pace'] })),
    }),
    optionRow(app, messages, {
      name: 'bell',
      field: flag().field,
      value: settings.value.bell,
      change: (bell) => void settings.change(() => ({ bell: bell === true })),
    }),
    ...(match
      ? gameRows(app, match.game, match.layout)
      : [...backupRows(app), profilesRow(() => close(true))]),
  ];
  const opensProfiles = await menu<boolean>(app, {
    // A getter, because the language can change while the menu is open.
    get title() {
      return messages.text('settings');
    },
    accent: match?.game.accent,
    rows,
  });
  // The menu has closed, because after a switch it would show the last profile's settings.
  if (opensProfiles) await showProfiles(app);
}
