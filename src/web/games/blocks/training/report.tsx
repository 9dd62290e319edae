import type { VNode } from 'preact';
import { fieldOf } from '../../../../engine/schema.ts';
import { prefs } from '../../../../games/blocks/controls/prefs.ts';
import type { BlocksGame } from '../../../../games/blocks/index.ts';
import { cellsOf, type Piece } from '../../../../games/blocks/shapes.ts';
import { reportOf } from '../../../../play/games/blocks/training-wording.ts';
import type { Stage } from '../../../../play/stage.ts';
import { settings } from '../../../device.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Option } from '../../../ui/fields.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { FlatTile } from '../flat-tile.tsx';
import { shadeOf } from '../tiles.ts';
import './training.css';

const PICTURE_ROWS = 4;

function Picture({ piece, width }: { piece: Piece; width: number }): VNode {
  const lines = Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0v${PICTURE_ROWS}`);
  return (
    <svg viewBox={`0 0 ${width} ${PICTURE_ROWS}`} aria-hidden="true">
      <path d={lines.join('')} />
      {cellsOf(piece).map(({ x, y }) => (
        <FlatTile key={`${x} ${y}`} x={x} y={PICTURE_ROWS - 1 - y} fill={shadeOf(piece.colour)} />
      ))}
    </svg>
  );
}

/** The figures, the splits and the finesse faults of a game that is over. */
export function ReportDialog({
  stage,
  close,
}: {
  stage: Stage<BlocksGame>;
  close: () => void;
}): VNode {
  const messages = useMessages();
  const { text } = messages;
  const { figures, splits, faults, note } = reportOf(messages, stage);
  const hasGaps = splits.some(({ gap }) => gap !== '');
  return (
    <Dialog title={text('training')} close={close}>
      <dl class="blocks-report-figures">
        {figures.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {splits.length > 0 && (
        <table class="blocks-splits">
          <thead>
            <tr>
              <th>{text('figure-lines')}</th>
              <th>{text('split-seconds')}</th>
              {hasGaps && <th>{text('split-gap')}</th>}
            </tr>
          </thead>
          <tbody>
            {splits.map(({ rows, time, gap }) => (
              <tr key={rows}>
                <td>{rows}</td>
                <td>{time}</td>
                {hasGaps && <td>{gap}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p>{note}</p>
      {faults.length > 0 && (
        <ul class="blocks-faults">
          {faults.map(({ piece, title, keys }, at) => (
            <li key={at}>
              <Picture piece={piece} width={stage.setup.width} />
              <p>
                <span class="soft">{title}</span> <b>{keys}</b>
              </p>
            </li>
          ))}
        </ul>
      )}
      {(['figures', 'restartOnFault'] as const).map((name) => (
        <Option
          key={name}
          name={name}
          field={fieldOf(prefs.schema, name)!}
          value={settings.prefsOf(stage.definition)[name]}
          change={(value) => settings.setPref(stage.definition, name, value)}
        />
      ))}
    </Dialog>
  );
}
