import { fieldOf, flag } from '../../engine/schema.ts';
import { LANGUAGE_CHOICES, languageName } from '../../i18n/language-names.ts';
import { keyName } from '../../i18n/wording.ts';
import { type Binding, noteOfRebinding, rebind, unbind } from '../../play/bindings.ts';
import { generalSchema, type SettingsData } from '../../play/settings.ts';
import type { App } from '../app.ts';
import type { Kit } from '../screen.ts';
import { wrap } from '../text.ts';
import { dialogBox } from '../ui/box.ts';
import { cycle, menu, type Row } from '../ui/menu.ts';
import { optionRow } from '../ui/options.ts';
import { backupRows } from './backup.ts';

export function toggleBell(app: App): void {
  const bell = !app.settings.value.bell;
  void app.settings.change(() => ({ bell }));
  app.notify(app.messages.text(bell ? 'sound-on' : 'sound-off'));
}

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

function gameRows(app: App, { definition, messages, screen }: Kit, layout: string): Row[] {
  const { settings } = app;
  const { text } = messages;
  const hands = settings.keysOf(definition, layout);

  const values: [string, unknown][] = Object.entries(settings.prefsOf(definition));
  const prefs = values.flatMap(([name, value]) => {
    const field = fieldOf(definition.prefs!.schema, name);
    if (!field || screen.idlePrefs?.includes(name)) return [];
    const set = (to: unknown): void => settings.setPref(definition, name, to);
    return [optionRow(app, messages, { name, field, value }, set)];
  });

  const change = async (binding: Binding, label: string): Promise<void> => {
    const code = await askForKey(app, label);
    if (!code) return;
    const outcome = rebind(hands, binding, code);
    settings.setKeys(definition, layout, outcome.hands);
    const note = noteOfRebinding(messages, outcome, code, (each) => keyName(messages, each));
    if (note) app.notify(note);
  };
  const keys = hands.flatMap((own, hand) =>
    Object.entries(own).map(([button, codes]): Row => {
      const whose = hands.length > 1 ? `${text('player', { number: hand + 1 })}: ` : '';
      const label = whose + text(`button-${button}`);
      const value = codes.map((code) => keyName(messages, code)).join('  ') || '—';
      const first = { hand, button, slot: 0 };
      return {
        label,
        value,
        note: text('change-first-key'),
        act: () => change(first, label),
        remove: () => settings.setKeys(definition, layout, unbind(hands, first)),
      };
    }),
  );
  return [
    ...prefs,
    ...keys,
    { label: text('reset-keys'), act: () => settings.setKeys(definition, layout) },
  ];
}

/** With a game and a layout of its keys, their own settings are offered too. */
export async function showSettings(app: App, game?: { kit: Kit; layout: string }): Promise<void> {
  const { settings, messages } = app;
  const backup = game ? [] : await backupRows(app);
  const rows = (): Row[] => [
    {
      label: messages.text('option-language'),
      value: languageName(messages, settings.value.language),
      change(by) {
        const language = cycle(LANGUAGE_CHOICES, settings.value.language, by);
        void settings.change(() => ({ language }));
      },
    },
    optionRow(
      app,
      messages,
      { name: 'pace', field: generalSchema.entries.pace.field, value: settings.value.pace },
      (to) => void settings.change(() => ({ pace: to as SettingsData['pace'] })),
    ),
    optionRow(
      app,
      messages,
      { name: 'bell', field: flag().field, value: settings.value.bell },
      (bell) => void settings.change(() => ({ bell: bell === true })),
    ),
    ...(game ? gameRows(app, game.kit, game.layout) : backup),
  ];
  return menu(app, {
    // The language can change while it is open.
    get title() {
      return messages.text('settings');
    },
    accent: game?.kit.accent,
    rows,
  });
}
