import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { calloutOf } from '../../../games/blocks/callout.ts';
import { hotKeys } from '../../../games/blocks/controls/keys.ts';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import type { View } from '../../../games/blocks/rules.ts';
import { talliesOf } from '../../../games/blocks/tallies.ts';
import type { Well } from '../../../games/blocks/well.ts';
import { figureValue } from '../../../i18n/wording.ts';
import { shownKeying } from '../../../play/games/blocks/training.ts';
import type { Stage } from '../../../play/stage.ts';
import { settings } from '../../device.ts';
import { deferred } from '../../match/deferred.tsx';
import { useMessages } from '../../ui/hooks.ts';
import { KeysOf } from '../../ui/keys.tsx';

export interface SeatProps {
  stage: Stage<BlocksGame>;
  seat: number;
}

export const Tallies = deferred(({ stage, seat }: SeatProps): VNode => {
  const messages = useMessages();
  return (
    <dl class="blocks-tallies">
      {talliesOf(stage.setup, stage.view.wells[seat]!, shownKeying(stage, seat)).map((figure) => (
        <div key={figure.name} data-tally={figure.name}>
          <dt>{messages.text(`figure-${figure.name}`)}</dt>
          <dd>{figureValue(messages, figure)}</dd>
        </div>
      ))}
    </dl>
  );
});

export function HotKeys({ stage }: SeatProps): VNode {
  const { text } = useMessages();
  const keySets = settings.keysOf(stage.definition, 'classic');
  return (
    <ul class="blocks-keys">
      {hotKeys(stage.setup, 1).map(({ buttons, id }) => (
        <li key={id}>
          {text(id)} <KeysOf keySets={keySets} buttons={buttons} />
        </li>
      ))}
    </ul>
  );
}

/** Names the latest notable clear, until it fades. */
export function Callout({ stage, seat }: SeatProps): VNode {
  const { format } = useMessages();
  const [call, setCall] = useState<{ n: number; lines: string[] }>();
  useLayoutEffect(
    () =>
      stage.events.on('event', (told) => {
        const event = told as View['events'][number];
        const lines = event.kind === 'lock' && event.seat === seat ? calloutOf(event.feat) : [];
        if (lines.length > 0) setCall({ n: event.n, lines: lines.map(format) });
      }),
    [],
  );
  return (
    <div class="blocks-callout" role="status">
      {call?.lines.map((line) => (
        <p key={call.n + line}>{line}</p>
      ))}
    </div>
  );
}

/** Garbage on its way: hatched while it is only announced, solid once it may rise. */
export function Meter({ well: { incoming, ticks } }: { well: Well }): VNode {
  return (
    <div class="blocks-meter">
      {incoming.map(({ rows, due }) => (
        <i key={due} data-due={due <= ticks || undefined} style={{ '--attack': rows }} />
      ))}
    </div>
  );
}
