import path from 'node:path';
import type { Direction } from '../../../../engine/grid.ts';
import { TOOLS } from '../../../../games/caves/editor/tools.ts';
import type { Element } from '../../../../games/caves/elements.ts';
import type { EditorScreen } from '../../../../play/games/caves/screens/editor-screen.ts';
import { type Area, type Span, spansWidth } from '../../../canvas.ts';
import { GREY } from '../../../colours.ts';
import { shorten } from '../../../text.ts';
import type { Context } from '../context.ts';
import { ALARM } from '../facts.ts';
import { spanOf } from '../map.ts';
import { draftTileOf } from '../tiles.ts';
import { keyOf, type RunCommand } from './commands.ts';
import type { DraftFile } from './draft-file.ts';
import type { MapView } from './map-view.ts';

const SCROLL_ARROWS: Readonly<Record<Direction, string>> = {
  left: '◂',
  up: '▲',
  down: '▼',
  right: '▸',
};

/** The state that the editor's panels need. */
export interface Panels extends Context {
  readonly screen: EditorScreen;
  readonly file: DraftFile;
}

/** Draws the cave's name, file and properties. Clicking one runs the command that changes it. */
export function drawTitle(
  line: Area,
  { game, screen, file }: Panels,
  runCommand: RunCommand,
): void {
  const facts = screen.facts.value.flatMap(({ label, value, command }): Span[] => [
    [`  ${label} `, GREY, () => runCommand(command)],
    [value, { bold: true }, () => runCommand(command)],
  ]);
  const factsAt = line.width - 1 - spansWidth(facts);
  const source = file.source
    ? ` ${shorten(path.basename(file.source.path), (factsAt >> 1) - 2)}`
    : '';
  const saving: Span = [source + (file.isUnsaved ? '*' : ''), GREY, () => runCommand('save')];
  const name = shorten(screen.title.value, factsAt - 1 - spansWidth([saving]));
  line.spans(1, 0, [[name, { fg: game.accent, bold: true }, () => runCommand('details')], saving]);
  line.spans(factsAt, 0, facts);
}

/** Draws the toolbar. If space is short, only the active tool is named. */
export function drawTools(line: Area, { game, screen }: Panels, runCommand: RunCommand): void {
  const { messages, accent } = game;
  const spansFor = (hasNames: boolean): Span[] =>
    TOOLS.flatMap((tool): Span[] => {
      const isActive = tool === screen.draftEditor.editor.tool;
      const style = isActive ? { fg: accent, inverse: true, bold: true } : undefined;
      const name = hasNames || isActive ? ` ${messages.text(`do-${tool}`)} ` : ' ';
      return [
        [` ${keyOf(messages, tool)}`, style ?? { bold: true }, () => runCommand(tool)],
        [name, style ?? GREY, () => runCommand(tool)],
      ];
    });
  line.spans(0, 0, spansFor(spansWidth(spansFor(true)) <= line.width));
}

/** In an area of one row the palette is horizontal and has no names. */
export function drawPalette(
  area: Area,
  { game, screen }: Panels,
  choose: (entry: Element) => void,
): void {
  const palette = screen.palette.value;
  const pitch = Math.min(5, Math.floor(area.width / palette.length));
  palette.forEach(({ entry, isInUse, shown, name, digit = ' ' }, index) => {
    const style = isInUse ? { fg: game.accent, inverse: true, bold: true } : undefined;
    const swatch = spanOf(area, draftTileOf(shown));
    const isHorizontal = area.height === 1;
    const place = isHorizontal
      ? area.part(index * pitch, 0, pitch)
      : area.part(0, index, area.width);
    if (isHorizontal) {
      place.spans(0, 0, [[isInUse ? '▸' : digit, style ?? GREY], swatch]);
    } else {
      const lead: Span = [`${isInUse ? '▸' : ' '}${digit} `, isInUse ? { fg: game.accent } : GREY];
      place.spans(0, 0, [lead, swatch, [` ${name} `, style]]);
    }
    place.onClick(() => choose(entry));
  });
}

/** Draws the status line: the cave's problems, the cursor position and the scroll arrows. */
export function drawStatus(line: Area, { app, game, screen }: Panels, mapView: MapView): void {
  const pans = Object.entries(mapView.scrolls && !mapView.isWhole ? SCROLL_ARROWS : {}).map(
    ([direction, sign]): Span => [
      ` ${sign}`,
      { fg: game.accent },
      () => mapView.pan(direction as Direction),
    ],
  );
  const right: Span[] = [[screen.place.value, GREY], ...pans];
  const rightAt = line.width - 1 - spansWidth(right);
  line.spans(rightAt, 0, right);

  const { text, isWarning } = screen.status.value;
  const statusText = isWarning ? `! ${text}` : text;
  const showFullStatus = (): void => app.notify(statusText, { stays: true });
  line.spans(1, 0, [[shorten(statusText, rightAt - 2), isWarning ? ALARM : GREY, showFullStatus]]);
}

/** The name of the palette's group. Its key, or a click, goes on to the next. */
export function groupSpans({ game, screen }: Panels, runCommand: RunCommand): Span[] {
  const name = screen.groups.value.find(({ isInUse }) => isInUse)?.name;
  if (!name) return [];
  return [
    [` ${keyOf(game.messages, 'group')} `, { bold: true }, () => runCommand('group')],
    [`${name} ▸ `, GREY, () => runCommand('group')],
  ];
}
