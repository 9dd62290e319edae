import type { ComponentChildren, VNode } from 'preact';
import './labelled-slider.css';

interface LabelledSliderProps {
  label: string;
  value: number;
  limits: { readonly min: number; readonly max: number; readonly step?: number };
  onInput: (value: number) => void;
  /** What stands beside the label, such as the value with its unit. */
  children: ComponentChildren;
}

export function LabelledSlider(props: LabelledSliderProps): VNode {
  const { label, value, limits, onInput, children } = props;
  return (
    <label class="labelled-slider">
      <span>{label}</span>
      <b>{children}</b>
      <input
        type="range"
        aria-label={label}
        {...limits}
        value={value}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
