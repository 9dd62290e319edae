import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encodingsFor, sampleOf } from '../../../../games/caves/files/encodings.ts';
import type { Original } from '../../../../play/games/caves/saved-set.ts';
import { useMessages } from '../../../ui/hooks.ts';

interface EncodingFieldProps extends Original {
  isGarbled: boolean;
  change: (encoding: string) => void;
}

/** Lets the player choose a file's encoding, and previews a few of its lines in that encoding. */
export function EncodingField({ bytes, encoding, isGarbled, change }: EncodingFieldProps): VNode {
  const { text } = useMessages();
  const encodings = useMemo(() => encodingsFor(bytes), [bytes]);
  const sample = useMemo(() => sampleOf(bytes, encoding), [bytes, encoding]);
  return (
    <div class="cave-encoding">
      {isGarbled && <p class="error">{text('encoding.garbled')}</p>}
      <label>
        {text('encoding')}
        <select
          class="input"
          value={encoding}
          onChange={({ currentTarget }) => change(currentTarget.value)}
        >
          {encodings.map((each) => (
            <option key={each} value={each}>
              {text('encoding.name', { encoding: each })}
            </option>
          ))}
        </select>
      </label>
      <samp>
        {sample.map((line, index) => (
          <span key={index}>{line}</span>
        ))}
      </samp>
    </div>
  );
}
