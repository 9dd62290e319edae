import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { GAME_IDS } from '../../games/catalogue.ts';
import { COURSE_IDS } from '../../games/course-ids.ts';
import { mayHaveProfiles } from '../../play/profiles/in-use.ts';
import { leadingSheet } from '../../play/records.ts';
import { gamesUnderWay } from '../../play/saves.ts';
import { chooseFile } from '../choose-file.ts';
import { settings, store } from '../device.ts';
import { showLazyDialog } from '../dialogs/show.ts';
import { mayBeEvicted } from '../lasting-storage.ts';
import { update } from '../offline.ts';
import { openFile } from '../open-file.ts';
import { navigate, route } from '../route.ts';
import { Dialogs } from '../ui/dialog-stack.tsx';
import { useLoaded, useMessages, useWindowEvent } from '../ui/hooks.ts';
import { Icon, IconButton, STAR } from '../ui/icons.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Miniature } from '../ui/miniature.tsx';
import './launcher.css';

/** The game that was last open. It is selected when the player returns to the launcher. */
let lastGame = '';
route.subscribe(({ section }) => (lastGame = section || lastGame));

const HeldSeats = lazy(() => import('../online/held-seats.tsx'));
const WhoIsPlaying = lazy(() => import('../profiles/who-is-playing.tsx'));
const Streak = lazy(() => import('./streak.tsx'));
const StorageWarning = lazy(() => import('./storage-warning.tsx'));

const STORAGE_TIP = 'launcher/storage';
const CLIPBOARD = 'M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4';
const PEOPLE = 'M6 8a3 3 0 106 0 3 3 0 10-6 0M3 20c0-8 12-8 12 0M15 5c4 0 4 6 0 6M18 15q3 1 3 5';

interface CardProps {
  game: string;
  isWaiting: boolean;
  best: { summary: string; title: string } | undefined;
}

function Card({ game, isWaiting, best }: CardProps): VNode {
  const { text } = useMessages();
  const name = text(`game-${game}`);
  const verb = isWaiting ? 'continue' : 'play';
  return (
    <li class="card panel" data-game={game}>
      <Miniature game={game} />
      <h2>{name}</h2>
      <p class="soft">{text(`game-${game}.about`)}</p>
      {best && (
        <p class="card-best">
          {best.summary} <small class="soft">{best.title}</small>
        </p>
      )}
      <div class="card-actions">
        <a class="button primary" href={`#/${game}`} aria-label={`${text(verb)}: ${name}`}>
          {text(verb)}
        </a>
        <a class="button" href={`#/${game}/rules`} aria-label={`${text('rules')}: ${name}`}>
          {text('rules')}
        </a>
        {COURSE_IDS.includes(game) && (
          <a
            class="button card-course"
            href={`#/${game}/course`}
            title={text('page-course')}
            aria-label={`${text('page-course')}: ${name}`}
          >
            <Icon glyph={STAR} />
          </a>
        )}
      </div>
    </li>
  );
}

export function Launcher(): VNode {
  const messages = useMessages();
  const { text } = messages;
  const applyUpdate = update.value;
  const list = useRef<HTMLUListElement>(null);
  const { value: underWay } = useLoaded(() => gamesUnderWay(store), []);
  const { value: seats } = useLoaded(() => store.keys('online-seat/'), []);
  const { value: dailies } = useLoaded(() => store.keys('daily/'), []);
  const { value: hasProfiles } = useLoaded(() => mayHaveProfiles(store), []);
  const bestOf = async (game: string): Promise<CardProps['best']> => {
    const sheet = await leadingSheet(store, game);
    return sheet && (await import('../../i18n/option-wording.ts')).cardWords(game, sheet);
  };
  const { value: bests } = useLoaded(() => Promise.all(GAME_IDS.map(bestOf)), [messages.language]);
  const isWarned = settings.value.tipsSeen.includes(STORAGE_TIP);
  // The warning changes the layout, so decide once, on mount, or cards could move under a finger.
  const [isAtRisk] = useState(mayBeEvicted.value);
  const warnsOfStorage = isAtRisk && !isWarned;

  const linksOfCards = (): HTMLElement[][] =>
    [...list.current!.children].map((card) => [...card.querySelectorAll('a')]);
  const focusCard = (game: number, column: number): void => {
    const links = linksOfCards().at(game % GAME_IDS.length)!;
    links[Math.max(0, Math.min(column, links.length - 1))]!.focus();
  };

  useLayoutEffect(() => focusCard(Math.max(0, GAME_IDS.indexOf(lastGame)), 0), []);

  useWindowEvent('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const columns = linksOfCards().map((links) =>
      links.indexOf(document.activeElement as HTMLElement),
    );
    const [game, column] = [columns.findIndex((each) => each >= 0), Math.max(...columns)];
    const startsWithKey = GAME_IDS.flatMap((id, index) =>
      text(`game-${id}`)[0]!.toLowerCase() === event.key.toLowerCase() ? [index] : [],
    );
    if (event.key === 'ArrowDown') focusCard(game + 1, column);
    else if (event.key === 'ArrowUp') focusCard(Math.max(game, 0) - 1, column);
    else if (event.key === 'ArrowLeft') focusCard(Math.max(game, 0), column - 1);
    else if (event.key === 'ArrowRight') focusCard(Math.max(game, 0), column + 1);
    else if (startsWithKey.length > 0)
      focusCard(startsWithKey.find((index) => index > game) ?? startsWithKey[0]!, column);
    else return;
    event.preventDefault();
  });

  const showPaste = (pasted = ''): void =>
    void showLazyDialog(messages, ({ PasteDialog }, close) => (
      <PasteDialog pasted={pasted} close={close} />
    ));
  const showSettings = (): void =>
    void showLazyDialog(messages, ({ SettingsDialog }, close) => <SettingsDialog close={close} />);
  const askForFile = async (): Promise<void> => openFile(messages, await chooseFile());
  useWindowEvent('paste', ({ clipboardData }) => {
    if (!document.querySelector('dialog[open]')) showPaste(clipboardData?.getData('text'));
  });
  // Rendered twice: the CSS shows it in the header or, on a phone, under the cards.
  const pasteButton = (
    <button class="button quiet launcher-paste" onClick={() => showPaste()}>
      <Icon glyph={CLIPBOARD} />
      {text('paste-code')}
    </button>
  );

  return (
    <main class="launcher" data-warning={warnsOfStorage || undefined}>
      <header>
        <img src="icon.svg" alt="" width="32" height="32" />
        <h1>{text('octet')}</h1>
        <p class="soft">{text('octet.about')}</p>
        {hasProfiles && <WhoIsPlaying />}
        {applyUpdate && (
          <button class="button primary" title={text('update.about')} onClick={applyUpdate}>
            {text('update')}
          </button>
        )}
        {pasteButton}
        <span class="launcher-daily">
          <IconButton glyph="calendar" label={text('daily')} onClick={() => navigate('daily')} />
          {dailies?.length ? <Streak /> : null}
        </span>
        <IconButton glyph="file" label={text('open-file')} onClick={() => void askForFile()} />
        <IconButton glyph="cup" label={text('records')} onClick={() => navigate('records')} />
        <IconButton glyph="sliders" label={text('settings')} onClick={showSettings} />
      </header>
      <nav class="launcher-ways">
        <button class="button" aria-current="page" onClick={() => focusCard(0, 0)}>
          <Icon glyph="play" />
          {text('play')}
        </button>
        <a class="button" href="#/learn">
          <Icon glyph="hint" />
          <span class="launcher-long">{text('learn')}</span>
          <span class="launcher-short">{text('learn.short')}</span>
        </a>
        <div>
          <a class="button" href="#/room/new">
            <Icon glyph={PEOPLE} />
            {text('room-host')}
          </a>
          <a class="button" href="#/room">
            {text('room-join')}
          </a>
        </div>
      </nav>
      {seats?.length ? <HeldSeats /> : null}
      <ul ref={list} style={{ '--columns': Math.ceil(GAME_IDS.length / 2) }}>
        {GAME_IDS.map((game, index) => (
          <Card
            key={game}
            game={game}
            isWaiting={underWay?.includes(game) ?? false}
            best={bests?.[index]}
          />
        ))}
      </ul>
      {pasteButton}
      {warnsOfStorage && <StorageWarning name={STORAGE_TIP} />}
      <Dialogs />
    </main>
  );
}
