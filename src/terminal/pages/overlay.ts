import type { Interruption, MatchScreen, Overlay } from '../../play/screens/match-screen.ts';
import type { Area, Span } from '../canvas.ts';
import { GREY, SEAT_COLOURS } from '../colours.ts';
import type { LoadedGame } from '../game-ui.ts';
import { widthOf, wrap } from '../text.ts';
import { dialogBox } from '../ui/box.ts';
import { drawFoot } from '../ui/foot.ts';
import { pack, piecesOf } from '../wrap-spans.ts';

const INTERRUPTION_WIDTH = 44;

interface Context {
  readonly game: LoadedGame;
  readonly screen: MatchScreen;
}

function drawCount(
  area: Area,
  { game }: Context,
  { count, note = '', seat }: Extract<Overlay, { kind: 'count' }>,
): void {
  const style = {
    fg: seat === undefined ? game.accent : SEAT_COLOURS[seat],
    inverse: true,
    bold: true,
  };
  area.centre(1, `   ${count}   `, style);
  wrap(note, area.width - 4).forEach((line, y) => area.centre(2 + y, ` ${line} `, style));
}

/** A real-time game stands still under it. Any other game can go on, so there it takes the last rows. */
function drawInterruption(
  area: Area,
  { game, screen }: Context,
  { title, note = '', action }: Interruption,
): void {
  const { messages, accent, definition } = game;
  const act = (): void => void screen.run(action!.command);
  // "Claim the win" is in the menu and not on Enter, which may be meant for the game.
  const key = messages.text(action?.command === 'resume' ? 'key-Enter' : 'key-Escape');
  const button: Span[] = action
    ? [
        [` ${key} `, { bold: true }, act],
        [action.label, GREY, act],
      ]
    : [];
  if (!definition.realTime) {
    const words = piecesOf([[note], ...button], area.width);
    return drawFoot(area, pack([[` ${title} `, { inverse: true }], ...words], area.width));
  }
  const width = Math.min(INTERRUPTION_WIDTH, area.width - 4);
  const lines = [title, note].flatMap((each) => wrap(each, width));
  const box = dialogBox(area, messages.text('paused'), width, lines.length + button.length, accent);
  lines.forEach((line, y) => box.centre(y, line));
  box.centreSpans(lines.length + 1, button);
}

/** What lies over a match that is not running. A pause has no button while input is being ignored. */
export function drawOverlay(
  area: Area,
  context: Context,
  overlay: Overlay,
  isIgnoringInput: boolean,
): void {
  if (overlay.kind === 'count') return drawCount(area, context, overlay);
  if (overlay.kind === 'interruption') return drawInterruption(area, context, overlay);
  const { game, screen } = context;
  const { title, action } = overlay;
  const box = dialogBox(
    area,
    title,
    Math.min(area.width - 4, Math.max(30, widthOf(title) + 2)),
    1,
    game.accent,
  );
  if (isIgnoringInput) return;
  box.centreSpans(0, [
    [`${game.messages.text('key-Enter')} `, { bold: true }],
    [action.label, GREY],
  ]);
  area.onClick(() => void screen.run(action.command));
}
