import type { VNode } from 'preact';
import type { PickField } from '../../play/screens/front-end.ts';
import type { NewGameForm } from '../../play/screens/new-game-form.ts';
import { Labelled, Segments } from '../ui/fields.tsx';
import './player-fields.css';

const MAX_BUTTONS = 6;

export function Pick({ label, note, values, value, nameOf, change }: PickField): VNode {
  return (
    <Labelled label={label} note={note}>
      <Segments values={values} value={value} name={nameOf} change={change} />
    </Labelled>
  );
}

function Select({ label, values, value, nameOf, change }: PickField): VNode {
  return (
    <select
      class="input"
      aria-label={label}
      value={value}
      onChange={(event) => change(event.currentTarget.value)}
    >
      {values.map((each) => (
        <option key={each} value={each}>
          {nameOf(each)}
        </option>
      ))}
    </select>
  );
}

/** Who sits where. More than two seats get a short list each, so that all are in sight at once. */
export function PlayerFields({ form }: { form: NewGameForm }): VNode {
  const { playerFields, computersField } = form;
  if (playerFields.length <= 2) {
    return (
      <>
        {playerFields.map((field, seat) => (
          <Pick key={seat} {...field} />
        ))}
      </>
    );
  }
  return (
    <>
      <div class="seat-fields">
        {playerFields.map((field, seat) => (
          <label key={seat} style={`--seat: var(--seat-${seat})`}>
            <b aria-hidden="true">{seat + 1}</b>
            <Select {...field} />
          </label>
        ))}
      </div>
      {computersField && <Pick {...computersField} />}
    </>
  );
}

/** Which profile each person is. A family gets a button for each name, and a class gets a list. */
export function ProfileFields({ form }: { form: NewGameForm }): VNode {
  return (
    <>
      {form.profileFields.map((field) =>
        field.values.length <= MAX_BUTTONS ? (
          <Pick key={field.label} {...field} />
        ) : (
          <Labelled key={field.label} label={field.label} note={field.note}>
            <Select {...field} />
          </Labelled>
        ),
      )}
    </>
  );
}
