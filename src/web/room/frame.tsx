import type { ComponentChildren, VNode } from 'preact';
import type { RoomScreen } from '../../play/room/room-screen.ts';
import { useScreenChange } from '../devices/guard.ts';
import { catchFocus } from '../ui/focus.ts';
import { useMessages } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';

/** A code in two groups of three, which is easier to copy by eye. */
export function Code({ code }: { code: string }): VNode {
  return (
    <b class="room-code" role="img" aria-label={code.split('').join(' ')}>
      <span>{code.slice(0, 3)}</span>
      <span>{code.slice(3)}</span>
    </b>
  );
}

function Clock({ screen }: { screen: RoomScreen }): VNode | null {
  const label = useMessages().text('room-time-left');
  const clock = screen.clock.value;
  return clock === undefined ? null : (
    <b class="room-clock" role="timer" aria-label={label}>
      {clock}
    </b>
  );
}

function Footer({ screen }: { screen: RoomScreen }): VNode {
  const { isHost, isClosed } = screen.client.overview;
  const hasMain = isHost && !isClosed && screen.phase.value !== 'playing';
  return (
    <footer>
      <p role={screen.phase.value === 'lobby' ? 'status' : undefined}>{screen.status}</p>
      <div class="row">
        {screen.commands.value.map(({ command, label, isDisabled }, index) => (
          // A button that is really disabled would lose the focus.
          <button
            key={index}
            class={index === 0 && hasMain ? 'button primary' : 'button'}
            aria-disabled={isDisabled}
            onClick={() => void screen.run(command)}
          >
            {label}
          </button>
        ))}
      </div>
    </footer>
  );
}

/** The header and the footer of every screen of a room that has no match on it. */
export function Frame({
  screen,
  children,
}: {
  screen: RoomScreen;
  children: ComponentChildren;
}): VNode {
  const { text } = useMessages();
  const { code, phase, isLocked, isClosed } = screen.client.overview;
  const showsCode = screen.seesAll && phase !== 'lobby' && !isLocked && !isClosed;
  useScreenChange();
  return (
    <main class="room" data-phase={phase} data-projector={screen.seesAll || undefined}>
      <header>
        <IconButton
          glyph="back"
          label={text('room-leave')}
          onClick={() => void screen.run('room-leave')}
        />
        <div class="room-title">
          <h1 ref={catchFocus} tabIndex={-1}>
            {screen.title}
          </h1>
          <p class="soft">{screen.round ?? screen.about}</p>
        </div>
        {showsCode && (
          <p class="room-late soft">
            {text('room-code')} <Code code={code!} />
          </p>
        )}
        <Clock screen={screen} />
      </header>
      {children}
      <Footer screen={screen} />
    </main>
  );
}
