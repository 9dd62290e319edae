import type { VNode } from 'preact';
import type { PickField } from '../../play/screens/front-end.ts';
import type { NewGameForm } from '../../play/screens/new-game-form.ts';
import { Labelled, Segments } from '../ui/fields.tsx';
import './player-fields.css';

export function Pick({ label, note, values, value, nameOf, change }: PickField): VNode {
  return (
    <Labelled label={label} note={note}>
      <Segments values={values} value={value} name={nameOf} change={change} />
    </Labelled>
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
        {playerFields.map(({ label, values, value, nameOf, change }, seat) => (
          <label key={seat} style={`--seat: var(--seat-${seat})`}>
            <b aria-hidden="true">{seat + 1}</b>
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
          </label>
        ))}
      </div>
      {computersField && <Pick {...computersField} />}
    </>
  );
}
