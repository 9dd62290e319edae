import { leavingNoteOf } from '../../i18n/online-wording.ts';
import { COMMAND_KEYS } from '../../play/commands.ts';
import { showRules } from '../pages/rules-page.ts';
import { showSettings, toggleBell } from '../pages/settings.ts';
import { confirm, commandMenu, type Row, type RowMaker } from '../ui/menu.ts';
import { saveReplay } from '../ui/save-as.ts';
import { showWatchLink, type VisitContext } from './invitation.ts';
import { askForName } from './opening.ts';

export type WayOut = 'new-game' | 'quit';

/** Leaves the room, but asks first if that would interrupt the player's match. */
export async function askToLeave(
  { app, kit, visit }: VisitContext,
  leave: () => void,
): Promise<void> {
  const { text } = kit.messages;
  const { viewer, phase } = visit.news;
  const isPlaying = viewer !== 'spectator' && phase !== 'over';
  const note = leavingNoteOf(kit.messages, visit);
  if (!isPlaying || (await confirm(app, text('online-confirm-leave'), note))) leave();
}

export async function showMenu(context: VisitContext, leave: (way: WayOut) => void): Promise<void> {
  const { app, kit, visit } = context;
  const { text } = kit.messages;

  const resign = async (): Promise<void> => {
    if (await confirm(app, text('online-confirm-resign'))) visit.resign();
  };
  const rename = async (old: string): Promise<void> => {
    const name = await askForName(app, kit, old);
    if (name !== old) visit.rename(name);
  };

  // Fixed as the menu opens, lest a row should come or go under the player's hand.
  const { news, replay, claimInMs, stage } = visit;
  const own = news.viewer === 'spectator' ? undefined : news.seats[news.viewer];
  const rows = (row: RowMaker): Row[] => {
    const wayOut = (way: WayOut) => () => askToLeave(context, () => leave(way));
    return [
      row('resume'),
      claimInMs === 0 && row('online-claim', () => visit.claim()),
      own && !news.result && row('online-resign', resign),
      own && row('online-name', () => rename(own.name)),
      row('online-invite-watchers', () => showWatchLink(context)),
      row('new-game', wayOut('new-game'), COMMAND_KEYS['new-game']),
      row('rules', () => showRules(app, kit), COMMAND_KEYS.rules),
      replay && row('save-file', () => saveReplay(app, replay)),
      row(app.settings.value.bell ? 'mute' : 'unmute', () => toggleBell(app), COMMAND_KEYS.mute),
      row('settings', () => showSettings(app, { kit, layout: stage.layout })),
      row('quit', wayOut('quit')),
    ].filter((each) => typeof each === 'object');
  };
  await commandMenu(app, kit, rows);
}
