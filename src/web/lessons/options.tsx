import type { VNode } from 'preact';
import './options.css';

interface OptionsProps<Option> {
  label: string;
  options: readonly Option[];
  chosen: Option | undefined;
  nameOf: (option: Option) => string;
  choose: (option: Option) => void;
}

/** A row of buttons in a picture, of which at most one is pressed. */
export function Options<Option>(props: OptionsProps<Option>): VNode {
  const { label, options, chosen, nameOf, choose } = props;
  return (
    <div class="lesson-options" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      {options.map((option) => (
        <button
          key={option}
          class={option === chosen ? 'button primary' : 'button'}
          aria-pressed={option === chosen}
          onClick={() => choose(option)}
        >
          {nameOf(option)}
        </button>
      ))}
    </div>
  );
}
