import type { RoomScreen } from '../../play/room/room-screen.ts';
import type { Area, Span } from '../canvas.ts';
import { GREY } from '../colours.ts';
import type { LoadedGame } from '../game-ui.ts';
import { shorten } from '../text.ts';
import { qrCodeWithin } from '../ui/qr-code.ts';
import { wrapSpans } from '../wrap-spans.ts';
import { labelOf } from './standings.ts';

const LEAST_TEXT_WIDTH = 40;

function drawParagraphs(area: Area, paragraphs: readonly (readonly Span[])[]): void {
  const lines = paragraphs.flatMap((spans) =>
    spans.length > 0 ? wrapSpans(spans, area.width) : [[]],
  );
  const top = Math.max(0, (area.height - lines.length) >> 1);
  lines.forEach((line, y) => area.centreSpans(top + y, line));
}

export function drawLobby(area: Area, { messages, accent }: LoadedGame, screen: RoomScreen): void {
  const { text } = messages;
  const { client } = screen;
  const { code = '', players, terms } = client.overview;
  const rows = screen.rows.value;
  const count: Span = [text('room-players', { count: players }), GREY];
  if (!screen.seesAll) {
    const welcome: Span = [text('room-welcome', { name: rows[0]?.name ?? '' }), { bold: true }];
    return drawParagraphs(area, [
      [welcome],
      [],
      [[text(`room-format-${terms.format}.goal`)]],
      [],
      [count],
    ]);
  }
  const qrRoom = area.part(0, 0, area.width - LEAST_TEXT_WIDTH, area.height);
  const qrCode = client.isLinkLocal ? undefined : qrCodeWithin(qrRoom, client.link);
  qrCode?.draw(area.part(0, (area.height - qrCode.height) >> 1, area.width, area.height));
  const qrWidth = qrCode ? qrCode.width + 1 : 0;
  const rest = area.part(qrWidth, 0, area.width - qrWidth, area.height);
  drawParagraphs(rest, [
    [[text('room-go-to'), GREY]],
    [[screen.address, { bold: true }]],
    [[text('room-type-code'), GREY]],
    [[`${code.slice(0, 3)} ${code.slice(3)}`, { fg: accent, bold: true }]],
    [],
    ...(client.isLinkLocal ? [[[text('room-is-local')] as const], []] : []),
    [count],
    [[shorten(rows.map(labelOf).join(', '), rest.width * Math.max(1, rest.height - 11))]],
  ]);
}
