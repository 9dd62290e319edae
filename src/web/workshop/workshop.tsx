import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { botInLink } from '../../play/workshop/bots.ts';
import { WorkshopScreen } from '../../play/workshop/workshop-screen.ts';
import { contextFor } from '../front-end.tsx';
import type { LoadedGame, PageProps } from '../game-ui.ts';
import { replaceUrl } from '../route.ts';
import { useLoaded } from '../ui/hooks.ts';
import { Failure } from '../ui/lazy.tsx';
import { attempt, notify } from '../ui/notices.tsx';
import { useHistoryStep } from '../ui/use-history-step.ts';
import { Bench } from './bench.tsx';
import { ChallengeView } from './challenge-view.tsx';
import { storeInterpreters } from './interpreters.ts';
import { runtime } from './runtime.ts';

async function open({ game, route }: PageProps): Promise<WorkshopScreen> {
  const { messages } = game;
  // If this fails, Run tries again and reports it.
  storeInterpreters().catch(() => {});
  const screen = await WorkshopScreen.open(contextFor(game, {}), runtime);
  if (!route.data) return screen;
  await attempt(messages, async () => {
    await screen.library.add(await botInLink(route.data));
    notify(messages.text('bot-from-link', { name: screen.library.current.value.name }));
  });
  replaceUrl(`${game.id}/workshop`);
  return screen;
}

function Opened({ game, screen }: { game: LoadedGame; screen: WorkshopScreen }): VNode {
  const step = useHistoryStep('challenge');
  useLayoutEffect(() => () => screen.close(), [step.isOpen]);
  return step.isOpen ? (
    <ChallengeView game={game} workshop={screen} leave={step.close} />
  ) : (
    <Bench game={game} screen={screen} challenge={step.open} />
  );
}

export function Workshop(props: PageProps): VNode {
  const { value, error } = useLoaded(() => open(props), []);
  return value ? <Opened game={props.game} screen={value} /> : <Failure error={error} />;
}
