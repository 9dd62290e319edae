import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../../engine/message.ts';
import { gridOf, parseBoard } from '../../../games/fifteen/board.ts';
import type { Fifteen } from '../../../games/fifteen/index.ts';
import type { FieldProps } from '../../game-ui.ts';
import { useMessages } from '../../ui/hooks.ts';

function written(tiles: readonly number[] = []): string {
  const { width } = gridOf(tiles);
  return tiles
    .map((tile, cell) => `${tile}${(cell + 1) % width === 0 ? '\n' : ' '}`)
    .join('')
    .trim();
}

export function TypedBoard({ setup, change, refuse }: FieldProps<Fifteen>): VNode {
  const { text } = useMessages();
  const [typed, setTyped] = useState(written(setup.tiles));
  const [isOpen] = useState(setup.tiles !== undefined);

  const read = (value: string): void => {
    setTyped(value);
    try {
      change({ tiles: value.trim() ? parseBoard(value) : undefined });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      refuse(error);
    }
  };

  return (
    <details open={isOpen}>
      <summary>{text('option-tiles')}</summary>
      <textarea
        class="input"
        rows={4}
        aria-label={text('option-tiles')}
        placeholder={text('option-tiles.about')}
        value={typed}
        onInput={(event) => read(event.currentTarget.value)}
      />
    </details>
  );
}
