import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { optionValue } from '../../i18n/option-wording.ts';
import type { OptionField } from '../../play/screens/front-end.ts';
import { useMessages } from './hooks.ts';
import { IconButton } from './icons.tsx';
import './fields.css';

/** A range with more values than this gets a stepper instead of a button for each. */
const MAX_SEGMENTS = 6;

interface LabelledProps {
  label: string;
  note?: string | undefined;
  children: ComponentChildren;
}

export function Labelled({ label, note, children }: LabelledProps): VNode {
  const id = useId();
  return (
    <div class="field" role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      {children}
      {note && <p class="soft">{note}</p>}
    </div>
  );
}

interface SegmentsProps<T> {
  values: readonly T[];
  value: T;
  name: (value: T) => string;
  change: (value: T) => void;
}

export function Segments<T>({ values, value, name, change }: SegmentsProps<T>): VNode {
  return (
    <div class="segments">
      {values.map((each) => (
        <button key={each} type="button" aria-pressed={each === value} onClick={() => change(each)}>
          {name(each)}
        </button>
      ))}
    </div>
  );
}

/** Renders one field of a schema with the control for its type. */
export function Option({ name, field, value, change }: OptionField): VNode {
  const messages = useMessages();
  const label = messages.text(`option-${name}`);
  const segments = (values: readonly unknown[]): VNode => (
    <Segments
      values={values}
      value={value}
      name={(each) => optionValue(messages, name, each)}
      change={change}
    />
  );
  return (
    <Labelled label={label} note={messages.find(`option-${name}.about`)}>
      {field.kind === 'flag' ? (
        <input
          type="checkbox"
          role="switch"
          class="switch"
          aria-label={label}
          checked={value === true}
          onChange={() => change(!value)}
        />
      ) : field.kind === 'choice' ? (
        segments(field.values)
      ) : field.max - field.min < MAX_SEGMENTS ? (
        segments(Array.from({ length: field.max - field.min + 1 }, (_, index) => field.min + index))
      ) : (
        <Stepper {...field} label={label} value={Number(value)} change={change} />
      )}
    </Labelled>
  );
}

interface StepperProps {
  label: string;
  min: number;
  max: number;
  value: number;
  change: (value: number) => void;
}

/** A typed number is passed on unchecked, so that the caller can reject it with a reason. */
function Stepper({ label, min, max, value, change }: StepperProps): VNode {
  const { text } = useMessages();
  const step = (by: number): void => change(Math.min(max, Math.max(min, (value || 0) + by)));
  return (
    <div class="stepper">
      <IconButton
        glyph="minus"
        label={text('less')}
        disabled={value <= min}
        onClick={() => step(-1)}
      />
      <input
        type="number"
        inputMode="numeric"
        required
        aria-label={label}
        min={min}
        max={max}
        value={Number.isNaN(value) ? '' : value}
        onChange={(event) => change(event.currentTarget.valueAsNumber)}
      />
      <IconButton
        glyph="plus"
        label={text('more')}
        disabled={value >= max}
        onClick={() => step(1)}
      />
    </div>
  );
}
