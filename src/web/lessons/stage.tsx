import type { ComponentType, VNode } from 'preact';
import type { LessonScreen } from '../../play/lessons/lesson-screen.ts';
import type { Playhead } from '../../play/lessons/playhead.ts';
import { useSpoken } from '../match/speech.ts';
import { useMessages } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { TO_END } from './glyphs.ts';
import type { PictureProps } from './picture.ts';

function Transport({ playhead, caption }: { playhead: Playhead; caption: string }): VNode {
  const { text } = useMessages();
  const { last } = playhead;
  const [index, speed] = [playhead.index.value, playhead.speed.value];
  const verb = playhead.isPlaying.value ? 'pause' : 'play';
  const common = { disabled: last === 0, 'data-repeats': true };
  return (
    <div class="lesson-transport">
      <IconButton
        {...common}
        glyph="earlier"
        label={text('trace-back')}
        onClick={() => playhead.seek(index - 1)}
      />
      <IconButton
        {...common}
        class="button primary"
        glyph={verb}
        label={text(verb === 'play' ? 'trace-play' : verb)}
        onClick={() => playhead.toggle()}
      />
      <IconButton
        {...common}
        glyph="later"
        label={text('trace-on')}
        onClick={() => playhead.seek(index + 1)}
      />
      <input
        type="range"
        aria-label={text('position')}
        aria-valuetext={playhead.isPlaying.value ? undefined : caption}
        disabled={last === 0}
        max={last}
        value={index}
        onInput={(event) => playhead.seek(event.currentTarget.valueAsNumber)}
      />
      <IconButton
        {...common}
        glyph={TO_END}
        label={text('trace-end')}
        onClick={() => playhead.skip()}
      />
      <button
        {...common}
        class="button quiet"
        aria-label={text('speed.label', { speed })}
        title={text('speed.label', { speed })}
        onClick={() => playhead.shiftSpeed()}
      >
        {text('speed', { speed })}
      </button>
    </div>
  );
}

interface StageProps {
  screen: LessonScreen;
  Picture: ComponentType<PictureProps>;
}

/** The picture, with its caption and the controls of the trace. */
export function Stage({ screen, Picture }: StageProps): VNode {
  const { text, format } = useMessages();
  const { playhead, step } = screen;
  const { scene, say } = playhead.frame;
  const caption = format(say);
  // No voice keeps up with a trace that is playing.
  useSpoken(!playhead.isPlaying.value && caption, playhead.index.value);
  return (
    <section class="lesson-stage" aria-label={text('lesson-picture')}>
      <div class="lesson-picture">
        <Picture
          step={step.id}
          scene={scene}
          position={screen.position.value}
          isLocked={screen.isLocked}
          isPassed={screen.exercise.outcome.value?.isPassed ?? false}
          change={(position, playFrom) => screen.change(position, playFrom)}
        />
      </div>
      <p class="lesson-caption">{caption}</p>
      <Transport playhead={playhead} caption={caption} />
    </section>
  );
}
