import type { VNode } from 'preact';
import type { Reading, ReadLine } from '../../../games/pairs/deck-file.ts';
import { summaryOf } from '../../../games/pairs/deck-preview.ts';
import { useMessages } from '../../ui/hooks.ts';

function Line({ line, cells, pair, note }: ReadLine): VNode {
  const { format } = useMessages();
  return (
    <tbody data-left-out={!pair || undefined}>
      <tr>
        <th scope="row">{line}</th>
        {pair ? (
          pair.map((side, index) => <td key={index}>{side}</td>)
        ) : (
          <td colSpan={2}>
            <s>{cells.filter(Boolean).join(' | ').slice(0, 150)}</s>
          </td>
        )}
      </tr>
      {note && (
        <tr class="deck-line-note">
          <td />
          <td colSpan={2}>{format(note)}</td>
        </tr>
      )}
    </tbody>
  );
}

/** How each line of a word list was read. */
export function DeckLines({
  reading,
  shown,
}: {
  reading: Reading;
  shown: readonly ReadLine[];
}): VNode {
  const { text, format } = useMessages();
  const more = reading.lines.length - shown.length;
  return (
    <>
      <p role="status">{summaryOf(reading).map(format).join(' ')}</p>
      <div class="deck-preview deck-lines" tabIndex={0}>
        <table>
          {shown.map((each, index) => (
            <Line key={index} {...each} />
          ))}
        </table>
        {more > 0 && text('deck-and-more', { count: more })}
      </div>
    </>
  );
}
