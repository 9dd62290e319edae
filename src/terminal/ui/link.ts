import type { App } from '../app.ts';
import type { Area, Span } from '../canvas.ts';
import { type Key, nameOf } from '../input.ts';
import { shorten, widthOf, wrap } from '../text.ts';
import { wrapSpans } from '../wrap-spans.ts';
import { drawHelp, type HelpItem } from './help.ts';
import { qrCodeWithin } from './qr-code.ts';
import { saveAs } from './save-as.ts';

const TEXT_WIDTH = { least: 28, most: 60 };
const GAP = 3;

/** A link or share code to show to the player. */
export interface SharedLink {
  readonly link: string;
  readonly paragraphs: readonly Span[];
  /** Whether a phone could open it, which makes a QR code useful. */
  readonly isScannable: boolean;
  /** Offers to save a link that may be too long to select. `content` defaults to the link. */
  readonly file?: { readonly name: string; readonly content?: string } | undefined;
  /** Extra actions, each with a capital letter as its key. */
  readonly actions?: readonly Required<HelpItem>[];
}

/** Copies with the OSC 52 escape sequence, which works over SSH. No terminal confirms success. */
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

/** Draws the link on its own lines, under the paragraphs and, if it fits beside them, a QR code. */
export function drawLink(area: Area, app: App, sharedLink: SharedLink, back: () => void): void {
  const { link, paragraphs, isScannable } = sharedLink;
  const given = link.split('\n');
  const linkLines = given.flatMap((line) =>
    wrap(shorten(line, area.width * (area.height >> 1)), area.width),
  );
  const linkWidth = Math.max(...given.map(widthOf));
  const above = area.height - linkLines.length - 2;
  const qrRoom = area.part(0, 0, area.width - GAP - TEXT_WIDTH.least - 1, above);
  const qrCode = isScannable ? qrCodeWithin(qrRoom, link) : undefined;
  const left = qrCode ? qrCode.width + GAP : 0;
  const width = Math.min(TEXT_WIDTH.most, area.width - left - 2);
  const lines = paragraphs
    .flatMap((paragraph) => [...wrapSpans([paragraph], width), []])
    .slice(0, -1);
  const height = Math.min(above, Math.max(qrCode?.height ?? 0, lines.length));
  const top = (above - height) >> 1;
  const centredWidth = Math.max(left + width, qrCode ? 0 : Math.min(area.width - 2, linkWidth));
  const block = area.part((area.width - centredWidth) >> 1, top, left + width, height);
  qrCode?.draw(block);
  const first = Math.max(0, (height - lines.length) >> 1);
  lines.forEach((line, y) => block.spans(left, first + y, line));
  // A wrapped link starts at column 0, so that selecting it picks up no spaces.
  const x = linkLines.length > 1 ? 0 : (area.width - linkWidth) >> 1;
  linkLines.forEach((line, y) => area.put(x, top + height + 1 + y, line, { bold: true }));
  const { text } = app.messages;
  drawHelp(area, [...actionsOn(app, sharedLink), [text('key-Escape'), text('back'), back]]);
}

/** Handles a key that `drawLink` offers. Returns false for any other key. */
export function handleLinkKey(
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
    key: (key) => handleLinkKey(app, sharedLink, key, done),
  }));
}
