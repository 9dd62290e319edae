import { Problem } from '../../engine/message.ts';
import type { Messages } from '../../i18n/messages.ts';
import { explainOption } from '../../i18n/option-wording.ts';
import { joinWrappedCode } from '../../play/share-code.ts';
import type { App } from '../app.ts';
import { SOFT } from '../colours.ts';
import { glyphsOf, widthOf, wrap } from '../text.ts';
import { dialogBox } from './box.ts';

const WIDTH = 60;
const MOST_MEASURED = 1000;
/** Room for the link of a long replay. */
const MOST_TYPED = 1_000_000;

interface Question<T> {
  readonly title: string;
  readonly note?: string | undefined;
  readonly value?: string | undefined;
  /** Makes the answer of the text. A Problem that it throws is shown, and the typing goes on. */
  read(text: string): T | Promise<T>;
}

/** Pasted text as a prompt holds it. */
export function oneLine(pasted: string): string {
  return joinWrappedCode(pasted.slice(0, MOST_TYPED))
    .trim()
    .replaceAll(/\p{Cc}+/gu, ' ');
}

/** Asks for a line of text. Resolves with nothing after Esc. */
export function prompt<T>(
  app: App,
  messages: Messages,
  question: Question<T>,
): Promise<{ answer: T } | undefined> {
  let typed = question.value ?? '';
  let fault: string | undefined;
  let isReading = false;

  return app.show((done) => {
    const submit = async (): Promise<void> => {
      isReading = true;
      try {
        const read = question.read(typed);
        // Without a wait, keys that came with the Enter are kept for what follows.
        done({ answer: read instanceof Promise ? await read : read });
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        fault = explainOption(messages, error);
        isReading = false;
        app.redraw();
      }
    };
    return {
      isDialog: true,
      draw(area) {
        const width = Math.min(WIDTH, area.width - 4);
        const lines = wrap(fault ?? question.note ?? '', width);
        const box = dialogBox(area, question.title, width, 1 + (lines.length && lines.length + 1));
        const line = box.part(0, 0, width).fill(' ', { underline: true });
        const tail = typed.slice(-MOST_MEASURED);
        const end = line.put(Math.min(0, width - 1 - widthOf(tail)), 0, tail, { underline: true });
        line.put(end, 0, ' ', { inverse: true });
        lines.forEach((text, y) =>
          box.put(0, y + 2, text, fault ? { fg: 'red', bold: true } : SOFT),
        );
      },
      paste(text) {
        if (!isReading && typed.length < MOST_TYPED) typed += oneLine(text);
      },
      key({ action, code, text, ctrl }) {
        if (action === 'release' || isReading) return true;
        if (code === 'Escape') done(undefined);
        else if (code === 'Enter' && action === 'press') void submit();
        else if (code === 'Backspace')
          typed = glyphsOf(typed)
            .slice(0, -1)
            .map((glyph) => glyph.text)
            .join('');
        else if (ctrl && code === 'KeyU') typed = '';
        else if (typed.length < MOST_TYPED) typed += code === 'Tab' ? ' ' : text;
        return true;
      },
    };
  });
}
