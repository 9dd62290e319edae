import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { lookUp } from '../engine/definition.ts';
import { withTexts } from '../i18n/messages.ts';
import { useScreenChange } from './devices/guard.ts';
import { loadKit } from './kit.ts';
import { MatchPage } from './match/match-page.tsx';
import { speechLog } from './match/speech.ts';
import { Launcher } from './pages/launcher.tsx';
import { type Route, route } from './route.ts';
import type { Lazy, PageProps } from './screen.ts';
import { MessagesContext, useLoaded, useMessages, useWatch } from './ui/hooks.ts';
import { Failure, Later } from './ui/later.tsx';
import { Notices } from './ui/notices.tsx';

const loadMatch: Lazy<PageProps> = () => Promise.resolve({ default: MatchPage });

/** The pages that belong to no game. */
const SECTIONS: Record<string, Lazy<object>> = {
  records: () => import('./pages/records.tsx'),
  daily: () => import('./pages/daily.tsx'),
};

/** The pages that every game has. */
const PAGES: Record<string, Lazy<PageProps>> = {
  '': loadMatch,
  play: loadMatch,
  daily: loadMatch,
  watch: () => import('./pages/watch.tsx'),
  online: () => import('./online/page.tsx'),
  rules: () => import('./pages/rules.tsx'),
};

function GamePage({ route: here }: { route: Route }): VNode | null {
  const shell = useMessages();
  const loaded = useLoaded(async () => {
    const common = lookUp(PAGES, here.page)?.();
    const kit = await loadKit(here.section, shell);
    const own = lookUp(kit.screen.pages ?? {}, here.page) ?? loadMatch;
    const loading = common ?? own();
    return { kit, Page: (await (here.page ? withTexts(loading) : loading)).default };
  }, []);
  useScreenChange([loaded]);
  if (!loaded.value) return <Failure error={loaded.error} />;
  const { kit, Page } = loaded.value;
  return (
    <MessagesContext.Provider value={kit.messages}>
      <div data-game={kit.id}>
        <Page kit={kit} route={here} />
      </div>
    </MessagesContext.Provider>
  );
}

export function App(): VNode {
  const here = useWatch(route).value;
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
        <Later key={section} load={SECTIONS[section]!} props={{}} />
      ) : (
        <GamePage key={visit} route={here} />
      )}
      <Notices />
      <div ref={speechLog} class="speech" role="log" />
    </>
  );
}
