import { encodingsFor, sampleOf } from '../../../games/caves/files/encodings.ts';
import { readSet } from '../../../games/caves/files/set.ts';
import { GREY } from '../../colours.ts';
import type { Context } from './context.ts';
import { ALARM } from './facts.ts';
import { type PreviewItem, type PreviewListState, showPreviewList } from './preview-list.ts';

/** Lists the encodings, each with a preview of a few lines of the file decoded with it. */
export function askForEncoding(
  context: Context,
  bytes: Uint8Array,
  current = 'utf-8',
): Promise<string | undefined> {
  const { text } = context.game.messages;
  const encodings = encodingsFor(bytes);
  return showPreviewList<string>(context, (done) => {
    const items = encodings.map((encoding): PreviewItem => {
      const isGarbled = readSet(bytes, encoding).garbled.length > 0;
      const label = text(isGarbled ? 'encoding.open-lossy' : 'encoding.open');
      return {
        label: ` ${text('encoding.name', { encoding })}`,
        value: isGarbled ? '!' : '',
        cave: undefined,
        notes: [
          [isGarbled ? text('encoding.garbled') : '', ALARM],
          ...sampleOf(bytes, encoding).map((line) => [line, isGarbled ? GREY : {}] as const),
        ],
        actions: [{ key: 'Enter', label, act: () => done(encoding) }],
      };
    });
    const shown: PreviewListState = {
      title: text('encoding.question'),
      count: items.length,
      chosen: Math.max(0, encodings.indexOf(current)),
      itemAt: (index) => items[index]!,
    };
    return () => shown;
  });
}
