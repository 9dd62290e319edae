import type { VNode } from 'preact';
import type { Playhead } from '../../play/lessons/playhead.ts';
import { variableWords } from '../../play/lessons/wording.ts';
import { useMessages } from '../ui/hooks.ts';
import { bringIntoSight } from './note.tsx';

interface PseudocodeProps {
  lines: readonly string[];
  playhead: Playhead;
  /** Whether it appears after a guess, when the text above it has been read. */
  isNews: boolean;
}

/** A step's pseudocode with the present line marked, and the values of its variables. */
export function Pseudocode({ lines, isNews, playhead: { frame } }: PseudocodeProps): VNode | null {
  const messages = useMessages();
  const variables = variableWords(messages, frame);
  if (lines.length === 0) return null;
  return (
    <div ref={isNews ? bringIntoSight : undefined} class="pseudocode">
      <ol aria-label={messages.text('pseudocode')}>
        {lines.map((line, index) => (
          <li
            key={index}
            aria-current={frame.line === index + 1 ? 'step' : undefined}
            style={{ '--indent': line.search(/\S/) }}
          >
            {line.trim()}
          </li>
        ))}
      </ol>
      {lines.some((line) => line.includes('←')) && <p>{messages.text('pseudocode.arrow')}</p>}
      {variables.length > 0 && (
        <dl>
          {variables.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
