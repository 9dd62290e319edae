import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { aidsOf, type Command, runAid } from '../../play/commands.ts';
import type { Session } from '../../play/session.ts';
import type { Table } from '../../play/table.ts';
import { settings } from '../device.ts';
import { go } from '../route.ts';
import type { Kit } from '../screen.ts';
import { type Glance, useWatch } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { notify } from '../ui/notices.tsx';
import { Bar, SpeedButton } from './bar.tsx';
import { beatOf } from './beat.ts';
import { Curtain } from './curtain.tsx';
import { type DialogName, MatchDialog } from './dialogs.tsx';
import { EndPanel, LaterAdvice } from './end-panel.tsx';
import { HelpLine } from './help-line.tsx';
import { Playfield } from './playfield.tsx';
import { Tips } from './tips.tsx';
import { useDevices } from './use-devices.ts';

function isAdvised({ adviceNow, advice }: Session): boolean {
  return Boolean(adviceNow ?? advice.searches.progress);
}

/** The board, the figures and the help line follow plain play by themselves. */
function glanceAt(kit: Kit, { session, canUndoNewGame }: Table): Glance {
  const { phase, result, isWatched, history } = session;
  const isPlain = phase === 'playing' && !result && !isWatched && !isAdvised(session);
  return isPlain ? [session, history.begun, history.canRedo, canUndoNewGame] : beatOf(kit, session);
}

export function MatchScreen({ kit, table }: { kit: Kit; table: Table }): VNode {
  const { session, definition } = useWatch(table, () => glanceAt(kit, table));
  const { history, result, phase } = session;
  const { text } = kit.messages;
  const [dialog, setDialog] = useState<DialogName>();
  // Read by keys that come before the next drawing.
  const isAsking = useRef(false);

  const show = (name: DialogName | undefined): void => {
    isAsking.current = name !== undefined;
    if (name) session.pause();
    else table.session.resume();
    setDialog(name);
  };

  const obey = (command: Command | 'quit'): void => {
    switch (command) {
      case 'new-game':
        return show(table.isUnderWay ? 'confirm-new' : command);
      case 'quit':
        return table.isUnderWay ? show('confirm-quit') : go('');
      case 'menu':
      case 'rules':
        return show(command);
      case 'mute': {
        const sound = !settings.value.sound;
        void settings.change(() => ({ sound }));
        return notify(text(sound ? 'sound-on' : 'sound-off'));
      }
      default:
        return runAid(table, command);
    }
  };
  useDevices(kit, session, (command) => {
    if (!isAsking.current) obey(command);
  });

  const isOver = result !== undefined && session.settled;
  const hasAdvice = isAdvised(session);
  // The match that has had advice keeps room for more, so that its board moves only once.
  const advised = useRef<Session>(undefined);
  if (hasAdvice) advised.current = session;
  const canUndo = history.canUndo || table.canUndoNewGame;
  return (
    <div class="match">
      <Bar kit={kit} stage={session} back={() => obey('quit')}>
        {session.isWatched && !result && <SpeedButton stage={session} />}
        {(history.offered || canUndo) && (
          <div class="bar-history">
            <IconButton
              glyph="undo"
              data-repeats
              label={text(table.canUndoNewGame ? 'undo-new-game' : 'undo')}
              disabled={!canUndo}
              onClick={() => obey('undo')}
            />
            {history.offered && (
              <IconButton
                glyph="redo"
                data-repeats
                label={text('redo')}
                disabled={!history.canRedo}
                onClick={() => obey('redo')}
              />
            )}
          </div>
        )}
        {definition.hints && !session.isWatched && (
          <IconButton
            glyph="hint"
            label={text('hint')}
            disabled={result !== undefined}
            onClick={() => obey('hint')}
          />
        )}
        <IconButton
          glyph={phase === 'paused' && !result ? 'play' : 'pause'}
          label={text(phase === 'paused' && !result ? 'resume' : 'pause')}
          disabled={result !== undefined}
          onClick={() => session.togglePause()}
        />
        <IconButton glyph="menu" label={text('menu')} onClick={() => obey('menu')} />
      </Bar>
      {!isOver && (
        <div class="notes" data-advised={advised.current === session || undefined}>
          <Tips key={session} kit={kit} stage={session} begun={history.begun && !hasAdvice} />
          {!result && hasAdvice && <LaterAdvice kit={kit} table={table} />}
        </div>
      )}
      <div class="match-body">
        <Playfield kit={kit} stage={session} table={table} covered={session.isCovered}>
          {!result && phase !== 'playing' && (
            <Curtain session={session} isBare={dialog !== undefined} />
          )}
        </Playfield>
        {isOver && <EndPanel kit={kit} table={table} show={show} />}
      </div>
      <HelpLine session={session} aids={aidsOf(table)} />
      {dialog && (
        <MatchDialog key={dialog} name={dialog} kit={kit} table={table} show={show} obey={obey} />
      )}
    </div>
  );
}
