import type { VNode } from 'preact';
import { ENCODINGS } from '../../../engine/encoding.ts';
import type { Choices, Reading } from '../../../games/pairs/deck-file.ts';
import { columnLabel, separatorLabel } from '../../../games/pairs/deck-preview.ts';
import { Option } from '../../ui/fields.tsx';
import { useMessages } from '../../ui/hooks.ts';

interface SelectProps<T> {
  label: string;
  values: readonly T[];
  value: T;
  name: (value: T) => string;
  change: (value: T) => void;
  isWrong?: boolean;
}

function Select<T>({ label, values, value, name, change, isWrong }: SelectProps<T>): VNode {
  return (
    <label>
      {label}
      <select
        class="input"
        aria-label={label}
        aria-invalid={isWrong}
        onChange={(event) => change(values[event.currentTarget.selectedIndex]!)}
      >
        {values.map((each) => (
          <option key={name(each)} selected={each === value}>
            {name(each)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface DeckChoicesProps {
  reading: Reading | undefined;
  /** Pasted text has no encoding to choose. */
  isFile: boolean;
  choices: Choices;
  change: (choices: Choices) => void;
}

/** The options for reading a word list: its columns, separator and encoding. */
export function DeckChoices({ reading, isFile, choices, change }: DeckChoicesProps): VNode {
  const { text } = useMessages();
  const { encoding = ENCODINGS[0] } = choices;
  const sideSelect = ({ columns, sides }: Reading, side: 'front' | 'back'): VNode => (
    <Select
      label={text(`deck-${side}`)}
      values={columns}
      value={columns.find(({ index }) => index === sides[side === 'front' ? 0 : 1]) ?? columns[0]!}
      name={columnLabel}
      change={({ index }) =>
        change({ ...choices, sides: side === 'front' ? [index, sides[1]] : [sides[0], index] })
      }
    />
  );
  return (
    <>
      <div class="deck-choices">
        {isFile && (
          <Select<string>
            label={text('deck-encoding')}
            values={ENCODINGS}
            value={encoding}
            name={(each) => text(`deck-encoding-${each}`)}
            change={(each) => change({ ...choices, encoding: each })}
            isWrong={reading?.garbledLine !== undefined}
          />
        )}
        {reading && reading.separators.length > 1 && (
          <Select
            label={text('deck-separator')}
            values={reading.separators}
            value={reading.separator}
            name={(sign) => separatorLabel(sign, text)}
            change={(separator) => change({ encoding, separator })}
          />
        )}
        {reading && reading.columns.length > 2 && (
          <div>
            {sideSelect(reading, 'front')}
            {sideSelect(reading, 'back')}
          </div>
        )}
      </div>
      {reading && (
        <Option
          name="heading"
          field={{ kind: 'flag' }}
          value={reading.hasHeading}
          change={(value) => change({ ...choices, hasHeading: value === true })}
        />
      )}
    </>
  );
}
