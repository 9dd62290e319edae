import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { lookUp } from '../engine/definition.ts';
import { loadAllMessages } from '../i18n/messages.ts';
import { useScreenChange } from './devices/guard.ts';
import { loadGameUi } from './games/catalogue.ts';
import { MatchPage } from './match/match-page.tsx';
import { speechLog } from './match/speech.ts';
import { Launcher } from './pages/launcher.tsx';
import { type Route, route } from './route.ts';
import { Dialogs } from './ui/dialog-stack.tsx';
import { MessagesContext, useLoaded, useMessages } from './ui/hooks.ts';
import { Failure, lazy } from './ui/lazy.tsx';
import { Notices } from './ui/notices.tsx';

/** The pages that belong to no game. */
const SECTIONS: Record<string, ComponentType> = {
  records: lazy(() => import('./pages/records.tsx')),
  room: lazy(() => import('./room/page.tsx')),
  learn: lazy(() => import('./lessons/page.tsx')),
  daily: lazy(() => import('./pages/daily.tsx')),
};

function GamePage({ route: here }: { route: Route }): VNode | null {
  const loaded = useLoaded(async () => {
    const game = await loadGameUi(here.section);
    const shared = here.page ? (await import('./game-pages.ts')).GAME_PAGES : {};
    const load = lookUp({ ...game.ui.pages, ...shared }, here.page);
    if (!load) return { game, Page: MatchPage };
    const [page] = await Promise.all([load(), loadAllMessages(), game.definition.loadRest?.()]);
    return { game, Page: page.default };
  }, []);
  useScreenChange([loaded]);
  if (!loaded.value) return <Failure error={loaded.error} />;
  const { game, Page } = loaded.value;
  return (
    <MessagesContext.Provider value={game.messages}>
      <div data-game={game.id}>
        <Page game={game} route={here} />
        <Dialogs />
      </div>
    </MessagesContext.Provider>
  );
}

export function App(): VNode {
  const here = route.value;
  const { find, language } = useMessages();
  const { section, visit } = here;
  const Section = lookUp(SECTIONS, section);
  useScreenChange([visit]);
  useLayoutEffect(() => {
    const name = find(Section ? section : `game-${section}`);
    document.title = [name, find('octet')].filter(Boolean).join(' · ');
  }, [section, language]);
  return (
    <>
      {section === '' ? (
        <Launcher key={visit} />
      ) : Section ? (
        <Section />
      ) : (
        <GamePage key={visit} route={here} />
      )}
      <Notices />
      <div ref={speechLog} class="speech" role="log" />
    </>
  );
}
