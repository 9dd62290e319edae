import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { lookUp } from '../engine/definition.ts';
import { useScreenChange } from './devices/guard.ts';
import type { Loader, PageProps } from './game-ui.ts';
import { loadGameUi } from './games/catalogue.ts';
import { speechLog } from './match/speech.ts';
import { Launcher } from './pages/launcher.tsx';
import { type Route, route } from './route.ts';
import { Dialogs } from './ui/dialog-stack.tsx';
import { MessagesContext, useLoaded, useMessages } from './ui/hooks.ts';
import { Failure, Lazy } from './ui/lazy.tsx';
import { Notices } from './ui/notices.tsx';

const loadMatchPage: Loader<PageProps> = () => import('./match/match-page.tsx');

/** The pages that belong to no game. */
const SECTIONS: Record<string, Loader<object>> = {
  records: () => import('./pages/records.tsx'),
  daily: () => import('./pages/daily.tsx'),
};

/** The pages that every game has. */
const PAGES: Record<string, Loader<PageProps>> = {
  '': loadMatchPage,
  play: loadMatchPage,
  daily: loadMatchPage,
  watch: () => import('./pages/watch.tsx'),
  online: () => import('./online/page.tsx'),
  rules: () => import('./pages/rules.tsx'),
};

function GamePage({ route: here }: { route: Route }): VNode | null {
  const loaded = useLoaded(async () => {
    const [game, common] = await Promise.all([
      loadGameUi(here.section),
      lookUp(PAGES, here.page)?.(),
    ]);
    const page = common ?? (await (lookUp(game.ui.pages ?? {}, here.page) ?? loadMatchPage)());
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
  useScreenChange([visit]);
  useEffect(() => {
    const name = find(Object.hasOwn(SECTIONS, section) ? section : `game-${section}`);
    document.title = [name, find('octet')].filter(Boolean).join(' · ');
  }, [section, language]);
  return (
    <>
      {section === '' ? (
        <Launcher key={visit} />
      ) : Object.hasOwn(SECTIONS, section) ? (
        <Lazy key={section} load={SECTIONS[section]!} props={{}} />
      ) : (
        <GamePage key={visit} route={here} />
      )}
      <Notices />
      <div ref={speechLog} class="speech" role="log" />
    </>
  );
}
