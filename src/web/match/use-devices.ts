import { useLayoutEffect } from 'preact/hooks';
import type { Command } from '../../play/commands.ts';
import type { LiveStage } from '../../play/live-stage.ts';
import { play, REFUSED } from '../audio.ts';
import { settings } from '../device.ts';
import { inputGuard } from '../devices/guard.ts';
import { useKeyboard } from '../devices/keyboard.ts';
import { gamepads } from '../devices/pad-press.ts';
import type { Kit } from '../screen.ts';
import { useLatest, useWatch, useWindowEvent } from '../ui/hooks.ts';
import { notify } from '../ui/notices.tsx';

/** Connects a live match to the keyboard, the gamepads and the comings and goings of the window. */
export function useDevices(kit: Kit, session: LiveStage, obey: (command: Command) => void): void {
  useKeyboard(session, useWatch(settings).keysOf(kit.definition, session.layout), obey);
  const latestObey = useLatest(obey);
  useLayoutEffect(() => inputGuard.follow(session), [session]);
  // A button that took the focus when it was clicked would get the next Space meant for the game.
  useWindowEvent('mousedown', (event) => {
    const button = event.target instanceof Element && event.target.closest('button');
    if (button && !button.closest('dialog, .end-panel')) event.preventDefault();
  });

  useLayoutEffect(() => {
    gamepads.take = ({ number, usual, isDown, hand }) => {
      const button = kit.screen.pad?.[number] ?? usual;
      const isLive = !session.result && session.phase !== 'paused' && session.phase !== 'handover';
      if (button === undefined || (isDown && !isLive)) return false;
      if (button === 'menu' || button === 'retry') {
        if (isDown) latestObey.current(button);
      } else {
        session.send({ kind: isDown ? 'press' : 'release', button }, hand);
      }
      return true;
    };
    const unwatch = session.refusals.watch((refusal) => {
      notify(kit.messages.say(refusal));
      play(REFUSED);
    });
    return () => {
      gamepads.take = undefined;
      unwatch();
    };
  }, [session]);

  const isInFullFlow = (): boolean => kit.definition.realTime === true && session.ticking;
  useWindowEvent('blur', () =>
    isInFullFlow() && !session.isRemote ? session.pause() : session.releaseAll(),
  );

  // A hidden game stops its timer. One that can wait for its player goes on by itself afterwards.
  useLayoutEffect(() => {
    let goesOn = false;
    const follow = (): void => {
      if (document.hidden) {
        goesOn = session.phase === 'playing' && !isInFullFlow();
        session.pause();
      } else if (goesOn) {
        session.resume();
      }
    };
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, [session]);
}
