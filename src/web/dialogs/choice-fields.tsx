// The fields of a `ChoiceForm`, for New game and for opening a room.
import type { ComponentChildren, VNode } from 'preact';
import { lookUp } from '../../engine/definition.ts';
import type { ChoiceForm } from '../../play/screens/choice-form.ts';
import type { LoadedGame } from '../game-ui.ts';
import { Labelled, Option, Segments } from '../ui/fields.tsx';

export function PresetField({ form }: { form: ChoiceForm }): VNode {
  const { values, value, nameOf, change, note } = form.presetField;
  return (
    <>
      {values.length > 1 && (
        <Segments values={values} value={value} name={nameOf} change={change} />
      )}
      <p class="soft">{note}</p>
    </>
  );
}

interface OptionFieldsProps {
  game: LoadedGame;
  form: ChoiceForm;
  names?: readonly string[];
}

export function OptionFields({ game, form, names = form.optionNames }: OptionFieldsProps): VNode {
  const { text, find } = game.messages;
  const { preset, setup } = form.choice;
  const field = (name: string): VNode => {
    const OwnField = lookUp(game.ui.fields ?? {}, name);
    if (!OwnField) return <Option key={name} {...form.optionField(name)!} />;
    const labelled = (control: ComponentChildren): VNode => (
      <Labelled label={text(`option-${name}`)} note={find(`option-${name}.about`)}>
        {control}
      </Labelled>
    );
    return (
      <OwnField
        key={`${preset}/${name}`}
        setup={setup}
        change={form.change}
        refuse={form.refuse}
        labelled={labelled}
      />
    );
  };
  return <>{names.map(field)}</>;
}
