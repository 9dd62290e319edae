import { computed, useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Problem } from '../../../../engine/message.ts';
import { CAMPAIGN } from '../../../../games/caves/campaign/index.ts';
import { faultOf } from '../../../../games/caves/cave.ts';
import { draftOf } from '../../../../games/caves/editor/draft.ts';
import { unpackCave } from '../../../../games/caves/editor/link.ts';
import { caveFileOf, type Format } from '../../../../games/caves/files/format.ts';
import { MAX_FILE_BYTES } from '../../../../games/caves/files/set.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import { DraftEditor } from '../../../../play/games/caves/draft-editor.ts';
import {
  blankDraft,
  type EditorFrontEnd,
  EditorScreen,
} from '../../../../play/games/caves/screens/editor-screen.ts';
import { Sets } from '../../../../play/games/caves/sets.ts';
import type { FrontEnd } from '../../../../play/screens/front-end.ts';
import { chooseFile } from '../../../choose-file.ts';
import { store } from '../../../device.ts';
import { bytesOf, saveFile } from '../../../files.ts';
import { contextFor } from '../../../front-end.tsx';
import type { PageProps } from '../../../game-ui.ts';
import { navigate, replaceUrl, type Route } from '../../../route.ts';
import { dropDialogs, showDialog } from '../../../ui/dialog-stack.tsx';
import { useLoaded } from '../../../ui/hooks.ts';
import { Failure } from '../../../ui/lazy.tsx';
import { notify, notifyOfFile } from '../../../ui/notices.tsx';
import { useHistoryStep } from '../../../ui/use-history-step.ts';
import { Camera } from './camera.ts';
import { CodesDialog } from './codes.tsx';
import type { Command, RunCommand } from './commands.ts';
import { DetailsDialog, SizeDialog } from './details.tsx';
import { EditorMenu, EncodingDialog, KeysDialog, ShareCaveDialog } from './dialogs.tsx';
import { EditorLayout } from './layout.tsx';
import { DraftCavesDialog, DraftsDialog, FileCavesDialog } from './lists.tsx';
import { TestPlayView } from './test-play.tsx';
import '../styles/editor.css';

const IN_THIS_TAB = 'cave-draft';

const MENU = [
  'details',
  'size',
  'share',
  'new',
  'duplicate',
  'drafts',
  'open',
  'save-bd',
  'save-map',
  'set',
  'keys',
  'leave',
];

/** This is kept after the editor is closed, so that undo still works when the player comes back. */
let tabsEditor: DraftEditor | undefined;

/** A tab remembers its own draft for a reload, where the browser allows it. */
function inTabMemory<T>(use: (memory: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

async function draftEditorOfTab(messages: Messages): Promise<DraftEditor> {
  if (tabsEditor) {
    await tabsEditor.reloadIfChanged();
    return tabsEditor;
  }
  const draftEditor = new DraftEditor(store, blankDraft(messages));
  await draftEditor.resume(inTabMemory((memory) => memory.getItem(IN_THIS_TAB)) ?? undefined);
  computed(() => draftEditor.name ?? '').subscribe((name) =>
    inTabMemory((memory) => memory.setItem(IN_THIS_TAB, name)),
  );
  return (tabsEditor = draftEditor);
}

/** Opens a file as a new draft. */
async function openFile(screen: EditorScreen, messages: Messages, file: File): Promise<void> {
  try {
    const bytes = await bytesOf(file, MAX_FILE_BYTES);
    const opened = await screen.readFile(caveFileOf(bytes, file.name));
    if (!opened) return;
    screen.draftEditor.adopt(opened.draft);
    screen.warnOfLosses();
  } catch (error) {
    notifyOfFile(messages, file, error);
  }
}

/** Opens the file, the link or the cave that came with the route. Throws a Problem. */
async function openRoute(
  screen: EditorScreen,
  messages: Messages,
  { file, data, query }: Route,
): Promise<void> {
  if (file) return openFile(screen, messages, file);
  if (data) {
    const { cave, proof } = await unpackCave(data);
    return screen.openCopy(draftOf(cave, proof ? [proof] : []));
  }
  const [name, index] = [query.get('set'), Number(query.get('cave')) - 1];
  const set = name === null ? undefined : await new Sets(store).find(name);
  if (name !== null && !set?.playable.set.caves[index]) throw new Problem('set-missing', { name });
  if (set ?? CAMPAIGN[index]) await screen.openCave(set, index);
}

function screenFor(
  { game, route }: PageProps,
  draftEditor: DraftEditor,
  testPlay: () => void,
): EditorScreen {
  const { messages } = game;
  const runCommand: RunCommand = (command) => void screen.run(command);
  const save = (format: Format): void => {
    const { content, warning } = screen.write(format);
    saveFile(screen.fileName(format), content);
    if (warning) notify(warning, { stays: true });
  };
  const commands: Record<string, () => unknown> = {
    leave: () =>
      route.back === undefined ? navigate('caves', { isReturn: true }) : history.back(),
    open: async () => openFile(screen, messages, await chooseFile()),
    'save-bd': () => save('bd'),
    'save-map': () => save('map'),
    keys: () => showDialog((close) => <KeysDialog close={close} />),
  };
  const frontEnd: Omit<EditorFrontEnd, keyof FrontEnd> = {
    menu: MENU,
    showMenu: (items) => showDialog<string>((close) => <EditorMenu items={items} close={close} />),
    showDetails: (form) => showDialog((close) => <DetailsDialog form={form} close={close} />),
    showSize: (form) => showDialog((close) => <SizeDialog form={form} close={close} />),
    showCaves: (caves) => showDialog((close) => <DraftCavesDialog caves={caves} close={close} />),
    async showDrafts(list) {
      const command = await showDialog<'new'>((close) => (
        <DraftsDialog list={list} close={close} />
      ));
      if (command) runCommand(command);
    },
    async showShare(share) {
      const command = await showDialog<Command>((close) => (
        <ShareCaveDialog share={share} close={close} />
      ));
      if (command) runCommand(command);
    },
    askEncoding: (bytes) =>
      showDialog<string>((close) => <EncodingDialog bytes={bytes} close={close} />),
    askCodes: async (form) =>
      (await showDialog<true>((close) => <CodesDialog form={form} close={close} />)) ?? false,
    chooseCave: (list) =>
      showDialog<number>((close) => <FileCavesDialog list={list} close={close} />),
    testPlay: async () => testPlay(),
    run: (command) => commands[command]?.(),
  };
  const screen = new EditorScreen(contextFor(game, frontEnd), draftEditor);
  return screen;
}

interface EditorOrTestProps {
  game: PageProps['game'];
  screen: EditorScreen;
  testStep: ReturnType<typeof useHistoryStep>;
}

function EditorOrTest({ game, screen, testStep }: EditorOrTestProps): VNode {
  // Each cave has its own editor, and its own camera, which keeps its place during a test play.
  const editor = useComputed(() => screen.draftEditor.editor).value;
  const camera = useMemo(() => new Camera(), [editor]);
  if (!testStep.isOpen || faultOf(screen.cave.value)) {
    return <EditorLayout key={camera} screen={screen} camera={camera} />;
  }
  const share = (): void => {
    testStep.close();
    void screen.run('share');
  };
  return <TestPlayView game={game} test={screen.testPlay} leave={testStep.close} share={share} />;
}

export default function EditorPage({ game, route }: PageProps): VNode {
  const { messages } = game;
  const testStep = useHistoryStep('trial');
  const { value: screen, error } = useLoaded(async () => {
    const loaded = screenFor({ game, route }, await draftEditorOfTab(messages), testStep.open);
    await openRoute(loaded, messages, route);
    if (!testStep.isOpen) replaceUrl('caves/edit');
    return loaded;
  }, []);

  useLayoutEffect(() => {
    // The editor takes a dropped file in the capture phase, before the shell opens it for play.
    const drop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file || !screen) return;
      event.preventDefault();
      testStep.close();
      dropDialogs();
      void openFile(screen, messages, file);
    };
    addEventListener('drop', drop, true);
    return () => removeEventListener('drop', drop, true);
  }, [screen]);

  if (!screen) return <Failure error={error} />;
  return <EditorOrTest game={game} screen={screen} testStep={testStep} />;
}
