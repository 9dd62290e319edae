import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { restore } from '../../engine/replay.ts';
import { GameController } from '../../play/game-controller.ts';
import {
  type MatchRequest,
  requestInLink,
  startRequested,
} from '../../play/screens/match-request.ts';
import { device } from '../device.ts';
import { frontEnd } from '../front-end.tsx';
import type { LoadedGame, PageProps } from '../game-ui.ts';
import { navigate, replaceUrl, type Route } from '../route.ts';
import { dropDialogs } from '../ui/dialog-stack.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { Failure } from '../ui/lazy.tsx';
import { Page } from '../ui/page.tsx';
import { LocalMatch } from './local-match.tsx';

/**
 * A tab tells the other tabs which game it has opened, so that only one writes that game's save.
 */
const tabs = new BroadcastChannel('octet');

interface Opened {
  readonly controller: GameController;
  readonly request: MatchRequest | undefined;
}

/** A damaged link is refused before the game is taken from any other tab. */
async function open({ id, definition }: LoadedGame, route: Route): Promise<Opened> {
  const { replay } = route;
  if (replay) restore(definition.rules, replay);
  const request = replay ? { replay, wasReplaySeen: true } : await requestInLink(definition, route);
  const controller = await GameController.open(definition, device, route.isReturn);
  tabs.postMessage(id);
  return { controller, request };
}

export function MatchPage({ game, route }: PageProps): VNode | null {
  const { text } = game.messages;
  const { value: opened, error } = useLoaded(() => open(game, route), []);
  const [status, setStatus] = useState<'starting' | 'playing' | 'elsewhere'>('starting');

  useLayoutEffect(() => {
    if (!opened) return undefined;
    const { controller, request } = opened;
    const begin = async (): Promise<void> => {
      const mayReplace = (): Promise<boolean> =>
        frontEnd.confirm(text('confirm-new'), text('confirm-new.note'));
      if (request) await startRequested(controller, request, mayReplace);
      else if (route.choice) controller.startAndRemember(route.choice);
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
