import { restore } from '../../engine/replay.ts';
import { loadAllMessages } from '../../i18n/messages.ts';
import type { GameController } from '../../play/game-controller.ts';
import { requestInLink, startRequested } from '../../play/screens/match-request.ts';
import { frontEnd } from '../front-end.tsx';
import type { LoadedGame } from '../game-ui.ts';
import type { Route } from '../route.ts';

/** A match that is picked from a list starts at one click, with no question. */
const PICKED_PAGES = ['level', 'endless', 'daily'];

/**
 * Checks the match that a link or a replay asks for, and returns the function that starts it. If it
 * is damaged, this throws a Problem, after fetching the texts that explain it.
 */
export async function readRequest(
  { definition, messages: { text } }: LoadedGame,
  route: Route,
): Promise<((controller: GameController) => Promise<void>) | undefined> {
  const { replay } = route;
  await definition.loadRest?.();
  const mayReplace = async (): Promise<boolean> => {
    if (!PICKED_PAGES.includes(route.page))
      return frontEnd.confirm(text('confirm-new'), text('confirm-new.note'));
    frontEnd.notify(text('game-set-aside'));
    return true;
  };
  try {
    if (replay) restore(definition.rules, replay);
    const request = replay
      ? { replay, wasReplaySeen: true }
      : await requestInLink(definition, route);
    return request && ((controller) => startRequested(controller, request, mayReplace));
  } catch (error) {
    await loadAllMessages();
    throw error;
  }
}
