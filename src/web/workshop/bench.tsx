import type { EditorView } from '@codemirror/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { languageOfFile } from '../../play/workshop/bots.ts';
import type { WorkshopScreen } from '../../play/workshop/workshop-screen.ts';
import { useScreenChange } from '../devices/guard.ts';
import type { LoadedGame } from '../game-ui.ts';
import { listAmong, navigate } from '../route.ts';
import { useWindowEvent } from '../ui/hooks.ts';
import { Icon, IconButton } from '../ui/icons.tsx';
import { attempt } from '../ui/notices.tsx';
import { BotBar, openBotFile } from './bot-bar.tsx';
import { Editor, selectLine } from './editor.tsx';
import { GameView } from './game-view.tsx';
import { Inspector, type Panel, PANELS, Verdict } from './inspector.tsx';
import { LadderDialog } from './ladder-dialog.tsx';
import { showWorkshopDialog } from './show-dialog.tsx';
import './workshop.css';
import './layouts.css';

interface BenchProps {
  game: LoadedGame;
  screen: WorkshopScreen;
  challenge: () => void;
}

/** The editor beside the board. */
export function Bench({ game, screen, challenge }: BenchProps): VNode {
  const { messages } = game;
  const { text } = messages;
  const { library } = screen;
  const editor = useRef<EditorView>(null);
  const [panel, setPanel] = useState<Panel>('code');
  const [wanted, setWanted] = useState<{ line: number }>();
  useScreenChange();
  useLayoutEffect(() => wanted && selectLine(editor.current!, wanted.line), [wanted]);
  useLayoutEffect(() => screen.choose(), [library.openings.value]);

  const run = (start = () => screen.run()): void => {
    if (panel === 'code') setPanel('log');
    void attempt(messages, start);
  };
  const climb = async (): Promise<void> => {
    if (screen.game.value.running) screen.game.value.toggle();
    void attempt(messages, () => screen.climb());
    const ladder = screen.ladder.value!;
    const showsForfeit = await showWorkshopDialog<boolean>(messages, (close) => (
      <LadderDialog ladder={ladder} close={close} />
    ));
    ladder.stop();
    if (showsForfeit) run(() => screen.runForfeited());
  };
  const goToLine = (line: number): void => {
    setPanel('code');
    setWanted({ line });
  };
  const openDropped = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file || !languageOfFile(file.name)) return;
    event.preventDefault();
    event.stopPropagation();
    void openBotFile(messages, library, file);
  };
  useWindowEvent('keydown', (event) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.repeat) run();
  });

  return (
    <div class="workshop" data-panel={panel} onDropCapture={openDropped}>
      <header>
        <div class="bar-name">
          <IconButton
            glyph="back"
            label={text('back')}
            onClick={() => navigate(listAmong('learn') ?? game.id)}
          />
          <div>
            <h1>{text(`game-${game.id}`)}</h1>
            <span class="soft">{text('page-workshop')}</span>
          </div>
        </div>
        <button class="button primary" aria-keyshortcuts="Control+Enter" onClick={() => run()}>
          <Icon glyph="play" />
          {text('run-bot')}
        </button>
        <div class="workshop-trials">
          <button class="button" onClick={() => void climb()}>
            {text('play-ladder')}
          </button>
          <button class="button" onClick={challenge}>
            {text('play-against')}
          </button>
        </div>
      </header>
      <section class="workshop-code" aria-label={text('my-bots')}>
        <BotBar game={game} screen={screen} />
        <Editor
          source={library.current.peek()}
          reloadKey={library.openings.value}
          onEdit={(code) => void library.edit(code)}
          view={editor}
        />
        <p class="workshop-keys soft">{text('editor-keys')}</p>
      </section>
      <section class="workshop-result" aria-label={text('result')}>
        <Verdict screen={screen} goToLine={goToLine} />
      </section>
      <nav class="workshop-tabs">
        {PANELS.map((each) => (
          <button
            key={each}
            data-tab={each}
            aria-pressed={each === panel}
            onClick={() => setPanel(each)}
          >
            {text(each)}
          </button>
        ))}
      </nav>
      <Inspector run={screen.game.value} panel={panel} />
      <GameView game={game} screen={screen} />
    </div>
  );
}
