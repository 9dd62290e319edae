import type { ComponentType, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Grid, pointOf } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { Problem } from '../../engine/message.ts';
import { type Replay, replayOf } from '../../engine/replay.ts';
import { freshSeed, type GameChoice } from '../../play/choice.ts';
import { linkTo } from '../../play/sharing.ts';
import type { LoadedGame, PageProps } from '../game-ui.ts';
import { navigate, replaceUrl } from '../route.ts';
import { showDialog } from '../ui/dialog-stack.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Labelled, Segments } from '../ui/fields.tsx';
import { useKeptInAddress } from '../ui/keep-address.ts';
import { Page } from '../ui/page.tsx';
import { Painter } from '../ui/painter.tsx';
import { ShareFields } from '../ui/share-fields.tsx';

/** What a game lets its players draw. A drawing is a text with one sign for each cell. */
export interface Drawing {
  readonly grid: Grid;
  readonly blank: string;
  /** Each is named by the message `brush-<name>`. Pressing a cell again gives a brush's next sign. */
  readonly brushes: Readonly<Record<string, string>>;
  /** What follows a brush's last sign. */
  erased(sign: string): string;
  paint(signs: string, cell: number, sign: string): string;
  readonly Picture: ComponentType<{ signs: string }>;
  /** The ways to play it, by the messages of their buttons. The first is shared. Each may throw a Problem. */
  readonly games: Readonly<Record<string, (signs: string) => GameChoice>>;
}

/** The drawing is kept in the address, as a digit or letter for each cell, so that a reload does not lose it. */
function addressOf({ brushes }: Drawing, signs: string): string {
  const alphabet = Object.values(brushes).join('');
  return signs.replaceAll(/./g, (sign) => alphabet.indexOf(sign).toString(36));
}

function signsAt({ brushes, blank }: Drawing, address: string): string {
  const alphabet = Object.values(brushes).join('');
  const signs = address.replaceAll(/./g, (digit) => alphabet[parseInt(digit, 36)] ?? '');
  return signs.length === blank.length ? signs : blank;
}

function dealOf({ definition }: LoadedGame, choose: () => GameChoice): Replay | Problem {
  try {
    const { setup, preset, players } = choose();
    return replayOf(new Match(definition.rules, setup, freshSeed()), { preset, players });
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

export function DrawingPage({ game, route, drawing }: PageProps & { drawing: Drawing }): VNode {
  const { text, format } = game.messages;
  const { grid, brushes, Picture, games } = drawing;
  const [signs, setSigns] = useState(signsAt(drawing, route.data));
  const [brush, setBrush] = useState(Object.keys(brushes)[0]!);
  const stroke = useRef('');
  const deals = useMemo(
    () => Object.values(games).map((choose) => dealOf(game, () => choose(signs))),
    [signs],
  );
  const first = deals[0]!;
  const keep = (kept = signs): void =>
    replaceUrl(`${game.id}/${route.page}/${addressOf(drawing, kept)}`);
  useKeptInAddress(signs, () => keep());

  const paint = (cell: number, isFirst: boolean): void => {
    const [own, present] = [brushes[brush]!, signs[cell]!];
    if (isFirst) stroke.current = own[own.indexOf(present) + 1] ?? drawing.erased(present);
    const painted = drawing.paint(signs, cell, stroke.current);
    setSigns(painted);
    // Only the cells of a drag come too fast for the address.
    if (isFirst) keep(painted);
  };
  const describe = (cell: number): string => {
    const { x, y } = pointOf(grid, cell);
    const name = Object.keys(brushes).find((each) => brushes[each]!.includes(signs[cell]!))!;
    const what = [text(`brush-${name}`), brushes[name]!.length > 1 && signs[cell]]
      .filter(Boolean)
      .join(' ');
    return `${String.fromCharCode(97 + x)}${y + 1}: ${what}`;
  };
  const play = (once: GameChoice): void => {
    keep();
    navigate(game.id, { once });
  };
  const share = async (deal: Replay): Promise<void> => {
    const hash = await linkTo(deal, 'play');
    await showDialog((close) => (
      <Dialog title={text('share')} close={close}>
        <ShareFields shares={[{ topic: 'share-deal', hash }]} />
      </Dialog>
    ));
  };

  return (
    <Page title={text('course-draw')} back={`${game.id}/course`}>
      <div class="row draw-tools">
        <Labelled label={text('brush')} note={game.messages.find('course-draw-note')}>
          <Segments
            values={Object.keys(brushes)}
            value={brush}
            name={(each) => text(`brush-${each}`)}
            change={setBrush}
          />
        </Labelled>
      </div>
      <Painter grid={grid} label={text(`game-${game.id}`)} describe={describe} paint={paint}>
        <Picture signs={signs} />
      </Painter>
      <div class="row draw-tools">
        <p class="soft" role="status">
          {first instanceof Problem && format(first)}
        </p>
        <button
          class="button"
          disabled={first instanceof Problem}
          onClick={() => first instanceof Problem || void share(first)}
        >
          {text('share')}
        </button>
        {Object.entries(games).map(([label, choose], index) => (
          <button
            key={label}
            class={index === 0 ? 'button primary' : 'button'}
            disabled={deals[index] instanceof Problem}
            onClick={() => play(choose(signs))}
          >
            {text(label)}
          </button>
        ))}
      </div>
    </Page>
  );
}
