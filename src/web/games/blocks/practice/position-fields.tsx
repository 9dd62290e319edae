import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fieldOf } from '../../../../engine/schema.ts';
import { positionAt } from '../../../../games/blocks/fumen/page.ts';
import { setupSchema } from '../../../../games/blocks/setup.ts';
import type { Shape } from '../../../../games/blocks/shapes.ts';
import {
  BRUSHES,
  type PositionScreen,
} from '../../../../play/games/blocks/practice/position-screen.ts';
import { ErrorText } from '../../../ui/error-text.tsx';
import { Option } from '../../../ui/fields.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { IconButton } from '../../../ui/icons.tsx';
import { explain } from '../../../ui/lazy.tsx';
import { tintOf } from './picture.tsx';

interface Props {
  screen: PositionScreen;
}

export function Brushes({ screen }: Props): VNode {
  const { text } = useMessages();
  return (
    <div class="blocks-brushes" role="group" aria-label={text('brush')}>
      {BRUSHES.map((sign) => (
        <button
          key={sign}
          aria-pressed={sign === screen.brush.value}
          aria-label={text('sign', { sign })}
          style={{ '--tint': tintOf(sign) }}
          onClick={() => (screen.brush.value = sign)}
        >
          {sign === 'X' ? '×' : sign}
        </button>
      ))}
    </div>
  );
}

export function Pages({ screen }: Props): VNode {
  const { text } = useMessages();
  const { pages, at } = screen.book;
  return (
    <div class="row blocks-pages">
      <IconButton
        glyph="back"
        label={text('fumen-previous')}
        aria-disabled={at === 0}
        onClick={() => screen.turn(-1)}
      />
      <span role="status">{text('fumen-page', { page: at + 1, pages: pages.length })}</span>
      <IconButton
        glyph="M9 5l7 7-7 7"
        label={text('fumen-next')}
        aria-disabled={at === pages.length - 1}
        onClick={() => screen.turn(1)}
      />
      <IconButton
        glyph="M12 5v14M5 12h14"
        label={text('fumen-add')}
        onClick={() => screen.addPage()}
      />
      <IconButton
        glyph="M5 12h14"
        label={text('fumen-remove')}
        aria-disabled={pages.length === 1}
        onClick={() => screen.removePage()}
      />
    </div>
  );
}

/** The comment, the queue, the hold and the gravity. */
export function Fields({ screen }: Props): VNode {
  const messages = useMessages();
  const { text } = messages;
  const { queue, held, note } = screen.caption;
  // A new object each time, so that a refused letter is taken out of its field again.
  const [fault, setFault] = useState<{ text: string }>();
  const attempt = (change: () => void): void => {
    try {
      change();
      setFault(undefined);
    } catch (error) {
      setFault({ text: explain(messages, error) });
    }
  };
  return (
    <>
      <label>
        {text('fumen-note')}
        <textarea
          class="input"
          rows={2}
          value={note}
          onInput={({ currentTarget }) =>
            attempt(() => screen.setCaption({ note: currentTarget.value }))
          }
        />
      </label>
      <div class="blocks-hand">
        <label>
          {text('button-hold')}
          <select
            class="input"
            value={held ?? ''}
            onChange={({ currentTarget }) =>
              attempt(() =>
                screen.setCaption({
                  held: (currentTarget.value || undefined) as Shape | undefined,
                }),
              )
            }
          >
            <option value="">–</option>
            {BRUSHES.slice(1).map((shape) => (
              <option key={shape}>{shape}</option>
            ))}
          </select>
        </label>
        <label>
          {text('queue')}
          <input
            class="input"
            // Left as it was typed while that means the same, so that the caret stays in its place.
            ref={(field) => {
              if (field && field.value.toUpperCase() !== queue) field.value = queue;
            }}
            placeholder={positionAt(screen.book.pages, screen.book.at).queue}
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            onInput={({ currentTarget }) => attempt(() => screen.setQueue(currentTarget.value))}
          />
        </label>
      </div>
      <p class="soft">{text('queue-note')}</p>
      <ErrorText text={fault?.text} />
      <Option
        name="gravity"
        field={fieldOf(setupSchema, 'gravity')!}
        value={screen.gravity.value}
        change={(value) => (screen.gravity.value = Number(value))}
      />
    </>
  );
}
