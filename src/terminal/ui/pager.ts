import type { App } from '../app.ts';
import type { Area, Span } from '../canvas.ts';
import type { ColourName } from '../colours.ts';
import { drawHelp, type HelpItem } from './help.ts';

const WIDTH = 76;

/** Shows a scrollable page of text. `linesFor` lays it out for the available width. */
export function pager(
  app: App,
  title: string,
  accent: ColourName | undefined,
  linesFor: (width: number, area: Area) => readonly (readonly Span[])[],
): Promise<void> {
  const { text } = app.messages;
  let first = 0;
  let pageRows = 1;
  return app.show((done) => ({
    draw(area) {
      const width = Math.min(WIDTH, area.width - 4);
      const column = area.centred(width, area.height);
      const lines = linesFor(width, area);
      const page = column.part(0, 2, width, (pageRows = area.height - 4));
      first = Math.max(0, Math.min(first, lines.length - pageRows));
      area.onMouse(
        ({ action }) => (first += action === 'wheel-down' ? 3 : action === 'wheel-up' ? -3 : 0),
      );
      column.put(0, 0, title, { fg: accent, bold: true });
      column.part(0, 1, width).fill('─', { fg: accent });
      lines.slice(first, first + pageRows).forEach((spans, y) => page.spans(0, y, spans));
      if (first + pageRows < lines.length) column.centre(area.height - 2, '▼', { fg: accent });
      const scroll: HelpItem[] = lines.length > pageRows ? [['↑↓', text('scroll')]] : [];
      drawHelp(area, [...scroll, [text('key-Escape'), text('back'), done]]);
    },
    key({ code, action }) {
      const by = {
        ArrowUp: -1,
        ArrowDown: 1,
        PageUp: -pageRows,
        PageDown: pageRows,
        Space: pageRows,
        Home: -first,
      }[code];
      if (action === 'release') return true;
      if (by !== undefined) first += by;
      else if ((code === 'Escape' || code === 'Enter') && action === 'press') done();
      else return false;
      return true;
    },
  }));
}
