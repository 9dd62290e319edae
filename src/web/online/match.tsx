import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { turnOf } from '../../i18n/online-wording.ts';
import type { Command } from '../../play/commands.ts';
import type { Visit } from '../../play/online/visit.ts';
import { Bar } from '../match/bar.tsx';
import { HelpLine } from '../match/help-line.tsx';
import { Playfield } from '../match/playfield.tsx';
import { Tips } from '../match/tips.tsx';
import { useDevices } from '../match/use-devices.ts';
import type { Kit } from '../screen.ts';
import { IconButton } from '../ui/icons.tsx';
import { type DialogName, leave, OnlineDialog, toggleSound } from './dialogs.tsx';
import { EndPanel } from './end-panel.tsx';
import { Count, HoldupNotice, TurnClock, Watchers } from './signs.tsx';

const PERSON = 'M8 8a4 4 0 108 0 4 4 0 10-8 0M5 20c0-7 14-7 14 0';

export interface MatchProps {
  kit: Kit;
  visit: Visit;
  /** Shows the replay. */
  watch: () => void;
}

/** Puts a word before the tab's title, for a player who is looking at another tab. */
function useTitle(word: string | undefined, { id, messages: { text } }: Kit): void {
  useLayoutEffect(() => {
    if (!word) return undefined;
    const usual = `${text(`game-${id}`)} · ${text('octet')}`;
    const own = (document.title = `${word} · ${usual}`);
    return () => {
      if (document.title === own) document.title = usual;
    };
  }, [word]);
}

/** One online match. A rematch brings a new one. */
export function OnlineMatch({ kit, visit, watch }: MatchProps): VNode {
  const { stage, news, definition } = visit;
  const { result, phase } = stage;
  const { text } = kit.messages;
  const own = news.viewer === 'spectator' ? undefined : news.seats[news.viewer]!;
  const isPlaying = own !== undefined && !result;
  const [dialog, setDialog] = useState<DialogName>();
  // Read by keys that come before the next drawing.
  const isAsking = useRef(false);

  const show = (name: DialogName | undefined): void => {
    isAsking.current = name !== undefined;
    if (name) stage.pause();
    else stage.resume();
    setDialog(name);
  };

  const obey = (command: Command | 'quit'): void => {
    if (command === 'menu' || command === 'rules') show(command);
    else if (command === 'mute') toggleSound(kit);
    else if (command === 'new-game' || command === 'quit') {
      if (isPlaying) show(command);
      else leave(kit, visit, command);
    }
  };
  useDevices(kit, stage, (command) => {
    if (!isAsking.current) obey(command);
  });

  // The friend may come while the host is still in the app by which the link was sent.
  useLayoutEffect(() => {
    if (document.hidden) stage.pause();
  }, []);

  const turn = turnOf(kit.messages, visit);
  useTitle(isPlaying ? turn : undefined, kit);
  const away = news.seats.flatMap(({ presence }, seat) => (presence === 'gone' ? [seat] : []));
  const isPaused = own?.presence === 'paused';
  return (
    <div
      class="match online-match"
      data-away={away.join(' ')}
      data-turns={turn !== undefined || undefined}
    >
      <Bar kit={kit} stage={stage} back={() => obey('quit')} subtitle={turn}>
        <Watchers count={news.spectators} invite={() => show('watchers')} />
        <TurnClock visit={visit} />
        {own?.name === '' && (
          <IconButton glyph={PERSON} label={text('online-name')} onClick={() => show('name')} />
        )}
        {definition.realTime && isPlaying && (
          <IconButton
            glyph={isPaused ? 'play' : 'pause'}
            label={text(isPaused ? 'resume' : 'pause')}
            onClick={() => (isPaused ? stage.resume() : stage.pause())}
          />
        )}
        <IconButton glyph="menu" label={text('menu')} onClick={() => obey('menu')} />
      </Bar>
      {!(result && stage.settled) && !definition.realTime && (
        <div class="notes">
          <Tips kit={kit} stage={stage} begun={news.heard > 0} />
        </div>
      )}
      <div class="match-body">
        <Playfield kit={kit} stage={stage}>
          {phase === 'counting' && <Count visit={visit} />}
          <HoldupNotice visit={visit} isBare={dialog !== undefined} />
        </Playfield>
        {result && stage.settled && <EndPanel kit={kit} visit={visit} watch={watch} />}
      </div>
      <HelpLine session={stage} aids={[]} />
      {dialog && (
        <OnlineDialog key={dialog} name={dialog} kit={kit} visit={visit} show={show} obey={obey} />
      )}
    </div>
  );
}
