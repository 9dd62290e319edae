import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { GameController } from '../../play/game-controller.ts';
import { device } from '../device.ts';
import type { LoadedGame, PageProps } from '../game-ui.ts';
import { navigate, replaceUrl, type Route } from '../route.ts';
import { dropDialogs } from '../ui/dialog-stack.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { Failure } from '../ui/lazy.tsx';
import { Page } from '../ui/page.tsx';
import { LocalMatch } from './local-match.tsx';

/** A tab tells its profile's other tabs which game it has opened, so that only one saves it. */
const tabs = new BroadcastChannel(`octet${device.store.profile}`);

interface Opened {
  readonly controller: GameController;
  /** Set if the route asks for a particular match. */
  readonly startRequested: ((controller: GameController) => Promise<void>) | undefined;
}

/** A damaged link is refused before the game is taken from any other tab. */
async function open(game: LoadedGame, route: Route): Promise<Opened> {
  const hasRequest = route.replay || route.page || route.query.size > 0;
  const startRequested = hasRequest
    ? await (await import('./requested-match.ts')).readRequest(game, route)
    : undefined;
  const controller = await GameController.open(game.definition, device, route.isReturn);
  tabs.postMessage(game.id);
  return { controller, startRequested };
}

export function MatchPage({ game, route }: PageProps): VNode | null {
  const { text } = game.messages;
  const { value: opened, error } = useLoaded(() => open(game, route), []);
  const [status, setStatus] = useState<'starting' | 'playing' | 'elsewhere'>('starting');

  useLayoutEffect(() => {
    if (!opened) return undefined;
    const { controller, startRequested } = opened;
    const begin = async (): Promise<void> => {
      if (startRequested) await startRequested(controller);
      else if (route.choice) controller.startAndRemember(route.choice);
      else if (route.once) controller.start(route.once);
      else controller.resumeSaved();
      setStatus('playing');
    };
    const giveWay = ({ data }: MessageEvent<unknown>): void => {
      if (data !== game.id) return;
      controller.abandon();
      dropDialogs();
      setStatus('elsewhere');
    };
    replaceUrl(game.id);
    tabs.addEventListener('message', giveWay);
    void begin();
    return () => {
      tabs.removeEventListener('message', giveWay);
      controller.close();
    };
  }, [opened]);

  if (!opened) return <Failure error={error} />;
  if (status === 'starting') return null;
  if (status === 'playing') return <LocalMatch game={game} controller={opened.controller} />;
  return (
    <Page title={text(`game-${game.id}`)}>
      <div class="panel stack" role="alert">
        <p>{text('open-elsewhere')}</p>
        <div class="row">
          <button class="button primary" onClick={() => navigate(game.id)}>
            {text('play-here')}
          </button>
        </div>
      </div>
    </Page>
  );
}
