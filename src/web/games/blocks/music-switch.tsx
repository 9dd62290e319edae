import { signal } from '@preact/signals-core';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { layoutFor } from '../../../games/blocks/controls/keys.ts';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import { bindingOf } from '../../../play/bindings.ts';
import type { Stage } from '../../../play/stage.ts';
import { settings } from '../../device.ts';
import { useMessages, useWindowEvent } from '../../ui/hooks.ts';
import { IconButton } from '../../ui/icons.tsx';
import { playUntil } from './music.ts';

const NOTES_GLYPH = 'M9 18V6l10-2v12M9 18a2.5 2.5 0 11-1-2M19 16a2.5 2.5 0 11-1-2';

/** This is kept between matches, so that Play again does not turn the music off. */
const wanted = signal(false);

function toggle(): void {
  wanted.value = !wanted.value;
}

/** The key and the button for the music. They bypass the match, so they work during a pause too. */
export function MusicSwitch({ stage }: { stage: Stage<BlocksGame> }): VNode {
  const { text } = useMessages();
  const isWanted = wanted.value;
  const { sound } = settings.value;
  const plays = isWanted && sound && stage.running && !stage.result;

  useWindowEvent('keydown', ({ code, repeat, ctrlKey, metaKey, altKey }) => {
    if (repeat || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
    const keySets = settings.keysOf(stage.definition, layoutFor(stage.setup, stage.people.length));
    if (bindingOf(keySets, code)?.button === 'music') toggle();
  });

  useLayoutEffect(() => {
    if (!plays) return undefined;
    const ending = new AbortController();
    playUntil(ending.signal).catch(console.error);
    return () => ending.abort();
  }, [plays]);

  return (
    <IconButton
      glyph={isWanted ? NOTES_GLYPH : `${NOTES_GLYPH}M3 4l18 17`}
      label={text('button-music')}
      aria-pressed={isWanted}
      onClick={toggle}
    />
  );
}
