import type { VNode } from 'preact';
import type { Messages } from '../../i18n/messages.ts';
import { bestValue } from '../../i18n/wording.ts';
import { progressOf } from '../../play/progress.ts';
import type { RecordSheet } from '../../play/records.ts';

const [WIDTH, HEIGHT, MARGIN] = [480, 72, 5];

/** A chart with a dot for each game, better results higher, and a line for the best so far. */
export function Progress({
  sheet,
  messages,
}: {
  sheet: RecordSheet;
  messages: Messages;
}): VNode | null {
  const progress = progressOf(sheet);
  if (!progress) return null;
  const { name, values, heights, top, bottom } = progress;
  const format = (value: number): string =>
    name ? bestValue(messages, { name, value }) : messages.number(value);
  const x = (index: number): number =>
    MARGIN + (index * (WIDTH - 2 * MARGIN)) / (values.length - 1);
  const y = (height: number): number => HEIGHT - MARGIN - height * (HEIGHT - 2 * MARGIN);
  let best = 0;
  const line = heights.map((height, index) => {
    best = Math.max(best, height);
    if (index === 0) return `M${x(0)} ${y(height)}`;
    return name ? `H${x(index)}V${y(best)}` : `L${x(index)} ${y(height)}`;
  });
  const summary = { count: values.length, first: format(values[0]!), last: format(values.at(-1)!) };
  return (
    <figure class="progress">
      <span>{format(top)}</span>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={messages.text('progress', summary)}
      >
        <path d={line.join('')} />
        <path class="dots" d={heights.map((height, at) => `M${x(at)} ${y(height)}h0`).join('')} />
      </svg>
      <span>{format(bottom)}</span>
      {!name && <figcaption>{messages.text('progress-lead')}</figcaption>}
    </figure>
  );
}
