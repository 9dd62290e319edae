import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { faultOf } from '../../../../games/caves/cave.ts';
import { newCave } from '../../../../games/caves/editor/caves.ts';
import { draftOf } from '../../../../games/caves/editor/draft.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import { Desk } from '../../../../play/games/caves/desk.ts';
import { shelf } from '../../../device.ts';
import { chooseFile } from '../../../files.ts';
import { go, type Route, settleAt } from '../../../route.ts';
import type { PageProps } from '../../../screen.ts';
import { useMessages, useWatch } from '../../../ui/hooks.ts';
import { Icon } from '../../../ui/icons.tsx';
import { notify } from '../../../ui/notices.tsx';
import { attempt } from '../attempt.ts';
import { Loading } from '../loading.tsx';
import { Camera } from './camera.ts';
import type { Obey } from './commands.ts';
import { EditorDialog } from './dialogs.tsx';
import { openCaves, openRoute, saveCave } from './exchange.ts';
import type { Question } from './question.ts';
import { Trial } from './trial.tsx';
import { useHistoryStep } from './use-history-step.ts';
import { Workbench } from './workbench.tsx';

const IN_THIS_TAB = 'cave-draft';

/** It outlives the page, so that undo still works after a visit to another. */
let lastDesk: Desk | undefined;

/** A tab remembers its own draft for a reload, where the browser allows it. */
function inTabMemory<T>(use: (memory: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

async function deskOfTab(messages: Messages): Promise<Desk> {
  if (lastDesk) {
    await lastDesk.catchUp();
    return lastDesk;
  }
  const desk = new Desk(shelf, draftOf(newCave(messages.text('editor-untitled'))));
  await desk.resume(inTabMemory((memory) => memory.getItem(IN_THIS_TAB)) ?? undefined);
  desk.watch(() => inTabMemory((memory) => memory.setItem(IN_THIS_TAB, desk.name ?? '')));
  return (lastDesk = desk);
}

interface Arrival {
  readonly desk: Desk;
  /** What must be asked before the cave that the route brings can be opened. */
  readonly question: Question | undefined;
}

async function sitDown(messages: Messages, route: Route): Promise<Arrival> {
  const desk = await deskOfTab(messages);
  return { desk, question: await openRoute(desk, messages, route) };
}

function EditorPage({ kit, route, desk, question: first }: PageProps & Arrival): VNode {
  const messages = useMessages();
  const { text, say } = messages;
  const { editor } = useWatch(desk);
  const camera = useMemo(() => new Camera(), [editor]);
  const trial = useHistoryStep('trial');
  const [question, ask] = useState(first);

  const open = (file: File): void => void openCaves(desk, messages, file).then(ask);

  useLayoutEffect(() => {
    if (!trial.isOpen) settleAt('caves/edit');
  }, []);
  useLayoutEffect(() => {
    // Caught on its way down, before the shell takes the file off to be played.
    const drop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      trial.close();
      open(file);
    };
    addEventListener('drop', drop, true);
    return () => removeEventListener('drop', drop, true);
  }, []);

  const obey: Obey = (command) => {
    desk.work(() => editor.cancel());
    ask(undefined);
    switch (command) {
      case 'trial': {
        const fault = faultOf(editor.cave);
        return fault ? notify(say(fault)) : trial.open();
      }
      case 'leave':
        return route.back === undefined ? go('caves', { isReturn: true }) : history.back();
      case 'new':
        return desk.open(desk.blank);
      case 'duplicate':
        desk.adopt(desk.draft);
        return notify(text('editor-duplicated'));
      case 'open':
        return void chooseFile().then(open);
      case 'save-bd':
      case 'save-map':
        return void attempt(messages, () => saveCave(desk.draft, messages, command === 'save-map'));
      default:
        return ask({ about: command });
    }
  };

  if (trial.isOpen && !faultOf(editor.cave)) {
    const share = (): void => {
      trial.close();
      ask({ about: 'share' });
    };
    return (
      <Trial
        kit={kit}
        setup={{ cave: editor.cave, set: text('editor-set') }}
        back={text('editor-return')}
        leave={trial.close}
        won={(run) => desk.keepRun(run)}
      >
        <p class="soft">{text('proof-kept')}</p>
        <button class="button" onClick={share}>
          <Icon glyph="share" />
          {text('share')}
        </button>
      </Trial>
    );
  }
  return (
    <>
      <Workbench key={camera} desk={desk} camera={camera} pass={obey} />
      {question && (
        <EditorDialog
          key={question}
          question={question}
          desk={desk}
          obey={obey}
          ask={ask}
          close={() => ask(undefined)}
        />
      )}
    </>
  );
}

export default function EditPage({ kit, route }: PageProps): VNode {
  return (
    <Loading load={(messages) => sitDown(messages, route)}>
      {(arrival) => <EditorPage kit={kit} route={route} {...arrival} />}
    </Loading>
  );
}
