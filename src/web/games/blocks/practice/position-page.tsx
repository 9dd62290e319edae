import type { VNode } from 'preact';
import type { Point } from '../../../../engine/grid.ts';
import { covers, signAt, WIDTH } from '../../../../games/blocks/fumen/page.ts';
import { definition } from '../../../../games/blocks/index.ts';
import { GameController } from '../../../../play/game-controller.ts';
import { bookOf } from '../../../../play/games/blocks/practice/book.ts';
import { bookIn, PositionScreen } from '../../../../play/games/blocks/practice/position-screen.ts';
import { device } from '../../../device.ts';
import type { PageProps } from '../../../game-ui.ts';
import { navigate, replaceUrl, type Route } from '../../../route.ts';
import { showDialog } from '../../../ui/dialog-stack.tsx';
import { useLoaded, useMessages } from '../../../ui/hooks.ts';
import { useKeptInAddress } from '../../../ui/keep-address.ts';
import { Failure } from '../../../ui/lazy.tsx';
import { attempt } from '../../../ui/notices.tsx';
import { Page } from '../../../ui/page.tsx';
import { Painter } from '../../../ui/painter.tsx';
import { OpenDialog, ShareDialog } from './fumen-dialogs.tsx';
import { Picture } from './picture.tsx';
import { Brushes, Fields, Pages } from './position-fields.tsx';

/** Without a position in its link, the page opens at the game that is being played. */
async function screenFor({ data, query }: Route): Promise<PositionScreen> {
  if (data) return new PositionScreen(bookIn(`position/${data}?${query}`));
  const { session } = await GameController.open(definition, device, true);
  return new PositionScreen(bookOf(session.replay), session.setup.gravity);
}

function Editor({ screen }: { screen: PositionScreen }): VNode {
  const messages = useMessages();
  const { text } = messages;
  const { book, page, height } = screen;
  const pointOf = (cell: number): Point => ({
    x: cell % WIDTH,
    y: height - 1 - Math.floor(cell / WIDTH),
  });
  const describe = (cell: number): string => {
    const point = pointOf(cell);
    const sign = covers(page, point) ? page.piece!.shape : signAt(page, point);
    const content = sign === '.' ? text('sign-none') : text('sign', { sign });
    return text('position-cell', { column: point.x + 1, row: point.y + 1, content });
  };

  // The pages are kept in the address, so that a reload or Back does not lose them.
  const keep = (): Promise<void> => attempt(messages, () => replaceUrl(screen.path));
  useKeptInAddress(book, keep);

  const play = (): void => {
    const once = screen.play();
    void keep();
    navigate('blocks', { once });
  };
  const share = (): Promise<unknown> => {
    const { path, fumen } = screen;
    return showDialog((close) => <ShareDialog path={path} fumen={fumen} close={close} />);
  };
  const open = (): Promise<unknown> =>
    showDialog((close) => <OpenDialog screen={screen} close={close} />);
  const button = (id: string, act: () => unknown, isEnabled = true): VNode => (
    <button class="button" aria-disabled={!isEnabled} onClick={() => void attempt(messages, act)}>
      {text(id)}
    </button>
  );

  return (
    <Page
      title={text('position')}
      back="blocks"
      action={
        <button class="button primary" onClick={() => void attempt(messages, play)}>
          {text('play')}
        </button>
      }
    >
      <div class="blocks-editor">
        <div class="blocks-easel" style={{ '--shape': WIDTH / height }}>
          <Brushes screen={screen} />
          <Painter
            grid={{ width: WIDTH, height }}
            label={text('position')}
            describe={describe}
            paint={(cell, isFirst) => screen.paint(pointOf(cell), isFirst)}
          >
            <Picture page={page} height={height} />
          </Painter>
        </div>
        <div class="panel stack">
          <Pages screen={screen} />
          <Fields screen={screen} />
          <div class="row">
            {button('undo', () => screen.undo(), screen.canUndo)}
            {button('redo', () => screen.redo(), screen.canRedo)}
            {button('position-clear', () => screen.clear())}
          </div>
          <div class="row">
            {button('fumen-open', open)}
            {button('share', share)}
          </div>
        </div>
      </div>
    </Page>
  );
}

export default function PositionPage({ route }: PageProps): VNode {
  const { value: screen, error } = useLoaded(() => screenFor(route), []);
  return screen ? <Editor screen={screen} /> : <Failure error={error} />;
}
