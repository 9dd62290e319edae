import { fileName } from '../../../../games/caves/editor/names.ts';
import type { EditorFrontEnd } from '../../../../play/games/caves/screens/editor-screen.ts';
import {
  type TestPlay,
  TestPlayScreen,
} from '../../../../play/games/caves/screens/test-play-screen.ts';
import type { FrontEnd } from '../../../../play/screens/front-end.ts';
import type { Span } from '../../../canvas.ts';
import { GREY } from '../../../colours.ts';
import { contextFor } from '../../../front-end.ts';
import { matchFrontEnd, MatchLayer } from '../../../pages/match-layer.ts';
import { menu } from '../../../ui/menu.ts';
import { showShare } from '../../../ui/share.ts';
import type { Context } from '../context.ts';
import { fileQuestions } from '../opening.ts';
import { keyOf } from './commands.ts';
import { showDetails, showSize } from './forms.ts';
import { chooseFromFile, showCaves, showDrafts } from './lists.ts';

const MENU = [
  'trial',
  'details',
  'size',
  'new',
  'duplicate',
  'drafts',
  'open',
  'save',
  'save-bd',
  'save-map',
  'share',
  'set',
  'keys',
  'leave',
];

/** The editor's dialogs in a terminal. */
export function editorDialogs(
  context: Context,
): Omit<EditorFrontEnd, keyof FrontEnd | 'testPlay' | 'run'> {
  const { app, game } = context;
  const { messages, accent } = game;
  return {
    ...fileQuestions(context),
    menu: MENU,
    showMenu: (items) =>
      menu<string>(app, {
        title: messages.text('editor'),
        accent,
        width: 36,
        rows: (close) => [
          { label: messages.text('editor-resume'), act: () => close() },
          ...items.map(({ command, label }) => ({
            label,
            key: keyOf(messages, command).toLowerCase(),
            act: () => close(command),
          })),
        ],
      }),
    showDetails: (form) => showDetails(context, form),
    showSize: (form) => showSize(context, form),
    showDrafts: (list) => showDrafts(context, list),
    showCaves: (caves) => showCaves(context, caves),
    chooseCave: (list) => chooseFromFile(context, list),
    async showShare(cave) {
      if ('error' in cave) return app.notify(cave.error, { stays: true });
      const notes: Span[] = [[cave.note, cave.hasProof ? { bold: true } : GREY]];
      await showShare(app, game, cave.share, { file: { name: fileName(cave.name, 'txt') }, notes });
    },
  };
}

export function showTestPlay({ app, game }: Context, test: TestPlay): Promise<void> {
  return app.show((leave) => {
    const context = contextFor(app, game, { ...matchFrontEnd(app, game), leave });
    return new MatchLayer(app, game, new TestPlayScreen(context, test));
  });
}
