import { Problem } from '../../engine/message.ts';
import type { Messages } from '../../i18n/messages.ts';
import { explainOption } from '../../i18n/option-wording.ts';
import { joinWrappedCode } from '../../play/share-code.ts';
import type { App } from '../app.ts';
import { GREY } from '../colours.ts';
import { glyphsOf, widthOf, wrap } from '../text.ts';
import { dialogBox } from './box.ts';

const WIDTH = 60;
const MAX_MEASURED_LENGTH = 1000;
/** Large enough for the link to a long replay. */
const MAX_INPUT_LENGTH = 1_000_000;

interface Question<T> {
  readonly title: string;
  readonly note?: string | undefined;
  readonly value?: string | undefined;
  /** Parses the text. If it throws a Problem, the prompt shows the error and stays open. */
  read(text: string): T | Promise<T>;
}

/** Cleans up pasted text into a single line for a prompt. */
export function oneLine(pasted: string): string {
  return joinWrappedCode(pasted.slice(0, MAX_INPUT_LENGTH))
    .trim()
    .replaceAll(/\p{Cc}+/gu, ' ');
}

/** Asks for a line of text. Resolves with undefined on Esc. */
export function prompt<T>(
  app: App,
  messages: Messages,
  question: Question<T>,
): Promise<{ answer: T } | undefined> {
  let typed = question.value ?? '';
  let errorText: string | undefined;
  let isReading = false;

  return app.show((done) => {
    const submit = async (): Promise<void> => {
      isReading = true;
      try {
        const read = question.read(typed);
        // Await only a promise, so that keys which arrived with the Enter go to the next layer.
        done({ answer: read instanceof Promise ? await read : read });
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        errorText = explainOption(messages, error);
        isReading = false;
        app.redraw();
      }
    };
    return {
      isDialog: true,
      draw(area) {
        const width = Math.min(WIDTH, area.width - 4);
        const lines = wrap(errorText ?? question.note ?? '', width);
        const box = dialogBox(area, question.title, width, 1 + (lines.length && lines.length + 1));
        const line = box.part(0, 0, width).fill(' ', { underline: true });
        const tail = typed.slice(-MAX_MEASURED_LENGTH);
        const end = line.put(Math.min(0, width - 1 - widthOf(tail)), 0, tail, { underline: true });
        line.put(end, 0, ' ', { inverse: true });
        lines.forEach((text, y) =>
          box.put(0, y + 2, text, errorText ? { fg: 'red', bold: true } : GREY),
        );
      },
      paste(text) {
        if (!isReading && typed.length < MAX_INPUT_LENGTH) typed += oneLine(text);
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
        else if (typed.length < MAX_INPUT_LENGTH) typed += code === 'Tab' ? ' ' : text;
        return true;
      },
    };
  });
}
