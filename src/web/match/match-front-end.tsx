import type { FrontEnd } from '../../play/screens/front-end.ts';
import type { MatchFrontEnd } from '../../play/screens/match-screen.ts';
import { showLazyDialog } from '../dialogs/show.ts';
import type { LoadedGame } from '../game-ui.ts';
import { showDialog } from '../ui/dialog-stack.tsx';
import { MatchMenu } from './menu.tsx';

/** What the view model of any match may ask of the page, beyond `frontEnd`. */
export function matchFrontEnd(game: LoadedGame): Omit<MatchFrontEnd, keyof FrontEnd> {
  return {
    soundSetting: 'sound',
    showMenu: (items, title = game.messages.text(`game-${game.id}`)) =>
      showDialog<string>((close) => (
        <MatchMenu game={game} title={title} items={items} close={close} />
      )),
    showRules: () =>
      showLazyDialog(game.messages, ({ RulesDialog }, close) => (
        <RulesDialog game={game} close={close} />
      )),
    showSettings: (layout) =>
      showLazyDialog(game.messages, ({ SettingsDialog }, close) => (
        <SettingsDialog game={game} layout={layout} close={close} />
      )),
  };
}
