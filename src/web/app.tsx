import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { lookUp } from '../engine/definition.ts';
import { loadAllMessages } from '../i18n/messages.ts';
import { useScreenChange } from './devices/guard.ts';
import type { Loader, PageProps } from './game-ui.ts';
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
  daily: lazy(() => import('./pages/daily.tsx')),
};

/** The pages that every game has, besides its match. */
const PAGES: Record<string, Loader<PageProps>> = {
  watch: () => import('./pages/watch.tsx'),
  online: () => import('./online/page.tsx'),
  tournament: () => import('./tournament/page.tsx'),
  workshop: () => import('./workshop/page.tsx'),
  rules: () => import('./pages/rules.tsx'),
};

function GamePage({ route: here }: { route: Route }): VNode | null {
  const loaded = useLoaded(async () => {
    const game = await loadGameUi(here.section);
    const load = lookUp({ ...game.ui.pages, ...PAGES }, here.page);
    if (!load) return { game, Page: MatchPage };
    const [page] = await Promise.all([load(), loadAllMessages()]);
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
