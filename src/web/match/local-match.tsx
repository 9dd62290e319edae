import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameController } from '../../play/game-controller.ts';
import type { FrontEnd } from '../../play/screens/front-end.ts';
import {
  type LocalMatchFrontEnd,
  LocalMatchScreen,
} from '../../play/screens/local-match-screen.ts';
import type { Session } from '../../play/session.ts';
import { showLazyDialog } from '../dialogs/show.ts';
import { contextFor } from '../front-end.tsx';
import type { LoadedGame } from '../game-ui.ts';
import { LessonLink } from '../lessons/link.tsx';
import { listAmong, navigate } from '../route.ts';
import { useScreen } from '../ui/hooks.ts';
import { lazy } from '../ui/lazy.tsx';
import { matchFrontEnd } from './match-front-end.tsx';
import { MatchView } from './match-view.tsx';
import { Tips } from './tips.tsx';
import { useStage } from './use-stage.ts';

const AdviceView = lazy(async () => ({ default: (await import('./advice.tsx')).AdviceView }));
const ReviewView = lazy(async () => ({ default: (await import('./advice.tsx')).ReviewView }));

function screenFor(game: LoadedGame, controller: GameController): LocalMatchScreen {
  const { id, ui, messages } = game;
  const morePages = [...(ui.morePages ?? []), 'workshop', 'tournament'];
  const frontEnd: Omit<LocalMatchFrontEnd, keyof FrontEnd> = {
    ...matchFrontEnd(game),
    pages: Object.keys(ui.pages ?? {}).filter(
      (page) => messages.find(`page-${page}`) && !morePages.includes(page),
    ),
    morePages,
    openPage: async (page) => navigate(`${id}/${page}`),
    showNewGame: () =>
      showLazyDialog(messages, ({ NewGameDialog }, close) => (
        <NewGameDialog game={game} controller={controller} close={close} />
      )),
    showShare: () =>
      showLazyDialog(messages, ({ ShareDialog }, close) => (
        <ShareDialog controller={controller} close={close} />
      )),
    chooseUnfinished: (games) =>
      showLazyDialog<string>(messages, ({ UnfinishedDialog }, close) => (
        <UnfinishedDialog games={games} close={close} />
      )),
    async watch(replay) {
      navigate(`${id}/watch`, { replay, back: id });
      return undefined;
    },
    leave: () => navigate(listAmong('daily', `${id}/course`) ?? ''),
  };
  return new LocalMatchScreen(contextFor(game, frontEnd), controller);
}

function Notes({ game, screen }: { game: LoadedGame; screen: LocalMatchScreen }): VNode {
  const { stage } = screen;
  const brief = screen.brief.value;
  const hasAdvice = screen.advice.value !== undefined;
  const { begun, isOver } = useStage(stage, () => ({
    begun: stage.history.begun,
    isOver: stage.result !== undefined,
  }));
  // After the first advice its row keeps its height, so that the board moves only once.
  const advised = useRef<Session>(undefined);
  if (hasAdvice) advised.current = stage;
  return (
    <div class="notes" data-advised={advised.current === stage || undefined}>
      {brief ? (
        <p class="brief">{brief}</p>
      ) : (
        <Tips key={stage} game={game} stage={stage} begun={begun && !hasAdvice} />
      )}
      {hasAdvice && !isOver && <AdviceView screen={screen} />}
    </div>
  );
}

export function LocalMatch({
  game,
  controller,
}: {
  game: LoadedGame;
  controller: GameController;
}): VNode {
  const screen = useScreen(() => screenFor(game, controller));
  const { Epilogue } = game.ui;
  const ending = (
    <>
      {game.definition.bots?.reviews?.(screen.stage.setup) && (
        <ReviewView game={game} screen={screen} />
      )}
      {Epilogue && <Epilogue controller={controller} />}
      <LessonLink game={game.id} class="soft" />
    </>
  );
  return (
    <MatchView
      game={game}
      screen={screen}
      controller={controller}
      notes={<Notes game={game} screen={screen} />}
      ending={ending}
    />
  );
}
