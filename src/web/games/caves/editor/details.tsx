import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { range } from '../../../../engine/grid.ts';
import { plainText } from '../../../../engine/text.ts';
import {
  MAX_NAME_LENGTH,
  MAX_QUOTA,
  MAX_SECONDS,
  MAX_SIDE,
  ruleSetOf,
} from '../../../../games/caves/cave.ts';
import type { Physics } from '../../../../games/caves/community/physics.ts';
import { withPicture } from '../../../../games/caves/editor/caves.ts';
import { resized } from '../../../../games/caves/editor/pictures.ts';
import { dialsOf } from '../../../../games/caves/editor/tuning.ts';
import type { Desk } from '../../../../play/games/caves/desk.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Fault, Labelled, Option } from '../../../ui/fields.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { notify } from '../../../ui/notices.tsx';
import { CavePicture } from '../art/index.tsx';
import type { DialogProps } from './question.ts';

interface AmountProps {
  name: string;
  min?: number;
  max: number;
  value: number;
  change: (value: number) => void;
}

/** A number that is out of range stays in its field with the reason, until it is corrected. */
function Amount({ name, min = 0, max, value, change }: AmountProps): VNode {
  const { text } = useMessages();
  const [refused, setRefused] = useState<number>();
  const take = (given: unknown): void => {
    const number = Number(given);
    const isFit = Number.isInteger(number) && number >= min && number <= max;
    setRefused(isFit ? undefined : number);
    if (isFit) change(number);
  };
  const fault = text('out-of-range', { name: text(`option-${name}`), min, max });
  return (
    <>
      <Option
        name={name}
        field={{ kind: 'whole', min, max }}
        value={refused ?? value}
        change={take}
      />
      <Fault text={refused === undefined ? undefined : fault} />
    </>
  );
}

/** It stays open for as long as one of its numbers is unfit. */
function Form(props: { label: string; submit: () => void; children: ComponentChildren }): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    const numbers = (event.currentTarget as Element).querySelectorAll<HTMLInputElement>(
      '[type=number]',
    );
    const unfit = [...numbers].find(({ value, validity }) => value === '' || !validity.valid);
    if (unfit) unfit.focus();
    else props.submit();
  };
  return (
    <form class="stack editor-form" noValidate onSubmit={submit}>
      {props.children}
      <footer>
        <button class="button primary">{props.label}</button>
      </footer>
    </form>
  );
}

function Tuning({ desk, physics }: { desk: Desk; physics: Physics }): VNode {
  const { text } = useMessages();
  const tune = (changes: Partial<Physics>, topic?: string): void =>
    desk.work((editor) => editor.set({ physics: { ...physics, ...changes } }, topic));
  return (
    <details>
      <summary>{text('editor-physics')}</summary>
      {dialsOf(physics).map(({ turnedTo, ...dial }) => (
        <Amount key={dial.name} {...dial} change={(value) => tune(turnedTo(value), dial.name)} />
      ))}
      <Option
        name="diagonals"
        field={{ kind: 'flag' }}
        value={physics.diagonals}
        change={() => tune({ diagonals: !physics.diagonals })}
      />
    </details>
  );
}

/** Every change counts at once, and can be undone. */
export function Details({ desk, close }: DialogProps): VNode {
  const { text } = useMessages();
  const { editor } = desk;
  const { cave, wantsAll } = editor.design;
  const changeRules = (ruleSet: unknown): void => {
    desk.work(() => editor.setRuleSet(ruleSet === 'classic' ? ruleSet : 'community'));
    if (editor.cave.cells !== cave.cells) notify(text('editor-stand-ins'));
  };
  return (
    <Dialog title={text('do-details')} close={close}>
      <Form label={text('editor-done')} submit={close}>
        <Labelled label={text('editor-name')}>
          <input
            class="input"
            aria-label={text('editor-name')}
            maxLength={MAX_NAME_LENGTH}
            value={cave.name}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget: { value } }) =>
              desk.work(() => editor.set({ name: plainText(value) }, 'name'))
            }
          />
        </Labelled>
        <Amount
          name="quota"
          min={cave.physics ? -MAX_QUOTA : 0}
          max={MAX_QUOTA}
          value={cave.quota}
          change={(quota) => desk.work(() => editor.setQuota(quota))}
        />
        <Option
          name="wantsAll"
          field={{ kind: 'flag' }}
          value={wantsAll}
          change={() => desk.work(() => editor.setQuota(wantsAll ? cave.quota : 'all'))}
        />
        <Amount
          name={cave.physics ? 'limit' : 'seconds'}
          min={cave.physics ? 1 : 0}
          max={MAX_SECONDS}
          value={cave.seconds}
          change={(seconds) => desk.work(() => editor.set({ seconds }, 'seconds'))}
        />
        <Option
          name="ruleSet"
          field={{ kind: 'choice', values: ['classic', 'community'] }}
          value={ruleSetOf(cave)}
          change={changeRules}
        />
        {cave.physics && <Tuning desk={desk} physics={cave.physics} />}
      </Form>
    </Dialog>
  );
}

export function Size({ desk, close }: DialogProps): VNode {
  const { text } = useMessages();
  const { cave, picture } = desk.editor;
  const [size, setSize] = useState({ width: cave.width, height: cave.height });
  const [held, setHeld] = useState(0);
  const anchor = { x: (held % 3) / 2, y: Math.floor(held / 3) / 2 };
  const preview = useMemo(() => withPicture(cave, resized(picture, size, anchor)), [size, held]);
  const resize = (): void => {
    desk.work((editor) => editor.resize(size, anchor));
    close();
  };
  return (
    <Dialog title={text('do-size')} close={close}>
      <Form label={text('editor-resize')} submit={resize}>
        {(['width', 'height'] as const).map((side) => (
          <Amount
            key={side}
            name={side}
            min={1}
            max={MAX_SIDE}
            value={size[side]}
            change={(length) => setSize({ ...size, [side]: length })}
          />
        ))}
        <Labelled label={text('editor-anchor')}>
          <div class="editor-anchor">
            <div class="segments">
              {range(9).map((place) => (
                <button
                  key={place}
                  type="button"
                  aria-label={text('editor-anchor.place', {
                    x: place % 3,
                    y: Math.floor(place / 3),
                  })}
                  aria-pressed={place === held}
                  onClick={() => setHeld(place)}
                />
              ))}
            </div>
            <CavePicture cave={preview} />
          </div>
        </Labelled>
      </Form>
    </Dialog>
  );
}
