import { encode } from 'uqr';
import type { App } from '../app.ts';
import type { Area, Span } from '../canvas.ts';
import { flow } from '../flow.ts';
import { type Key, nameOf } from '../input.ts';
import { drawPixels } from '../pixels.ts';
import { shorten, widthOf, wrap } from '../text.ts';
import { drawHelp, type HelpItem } from './help.ts';
import { saveAs } from './save-as.ts';

const WORDS = { least: 28, most: 60 };
const GAP = 3;
/** The QR code of a longer link is larger than any window. */
const LONGEST_CODED = 1000;

/** A link or a code to hand out. */
export interface SharedLink {
  readonly link: string;
  readonly paragraphs: readonly Span[];
  /** Whether a phone could follow it, so that a QR code is of use. */
  readonly hasQrCode: boolean;
  /** It may be too long to select, so it is offered as a file: by default one that holds it as text. */
  readonly file?: { readonly name: string; readonly content?: string } | undefined;
  /** More keys, each named by a capital letter. */
  readonly actions?: readonly Required<HelpItem>[];
}

/** By the escape sequence OSC 52, which also works over SSH. No terminal says whether it obeyed. */
function copy(app: App, link: string): void {
  process.stdout.write(`\u001b]52;c;${Buffer.from(link).toString('base64')}\u0007`);
  app.notify(app.messages.text('copy-asked'));
}

function actionsOn(app: App, { link, file, actions = [] }: SharedLink): Required<HelpItem>[] {
  const { text } = app.messages;
  const save = (): void => void saveAs(app, file!.name, `${file!.content ?? link}\n`);
  return [
    ['C', text('copy'), () => copy(app, link)],
    ...(file ? [['S', text('save-file'), save] as const] : []),
    ...actions,
  ];
}

/** The link on lines of its own, under some words and its QR code if that fits beside them. */
export function drawLink(area: Area, app: App, sharedLink: SharedLink, back: () => void): void {
  const { link, paragraphs, hasQrCode } = sharedLink;
  const linkLines = wrap(shorten(link, area.width * (area.height >> 1)), area.width);
  const above = area.height - linkLines.length - 2;
  const mayCode = hasQrCode && !area.canvas.display.ascii && link.length <= LONGEST_CODED;
  const { size, data } = encode(mayCode ? link : '', { border: 2 });
  const rows = Math.ceil(size / 2);
  const hasCode = mayCode && rows <= above && size + GAP + WORDS.least < area.width;
  const left = hasCode ? size + GAP : 0;
  const width = Math.min(WORDS.most, area.width - left - 2);
  const lines = paragraphs.flatMap((paragraph) => [...flow([paragraph], width), []]).slice(0, -1);
  const height = Math.min(above, Math.max(hasCode ? rows : 0, lines.length));
  const top = (above - height) >> 1;
  const span = Math.max(left + width, hasCode ? 0 : Math.min(area.width - 2, widthOf(link)));
  const block = area.part((area.width - span) >> 1, top, left + width, height);
  // Without colour the light squares are drawn, which suits the usual dark terminal.
  if (hasCode)
    drawPixels(block.part(0, 0, size, rows), 'black', (x, y) => (data[y]?.[x] ? 'black' : 'white'));
  const first = Math.max(0, (height - lines.length) >> 1);
  lines.forEach((line, y) => block.spans(left, first + y, line));
  // A broken link is set flush, so that no spaces come with it when it is selected.
  const x = linkLines.length > 1 ? 0 : (area.width - widthOf(link)) >> 1;
  linkLines.forEach((line, y) => area.put(x, top + height + 1 + y, line, { bold: true }));
  const { text } = app.messages;
  drawHelp(area, [...actionsOn(app, sharedLink), [text('key-Escape'), text('back'), back]]);
}

/** Whether a key is one of those that `drawLink` offers. If so, it is obeyed. */
export function takesLinkKey(
  app: App,
  sharedLink: SharedLink,
  key: Key,
  back: () => void,
): boolean {
  const name = nameOf(key).toUpperCase();
  const act =
    name === 'ESCAPE' ? back : actionsOn(app, sharedLink).find(([own]) => own === name)?.[2];
  if (key.action === 'press') act?.();
  return act !== undefined;
}

export function showLink(app: App, sharedLink: SharedLink): Promise<void> {
  return app.show((done) => ({
    draw: (area) => drawLink(area, app, sharedLink, done),
    key: (key) => takesLinkKey(app, sharedLink, key, done),
  }));
}
