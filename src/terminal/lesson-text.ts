// A lesson as lines of text, for `octet learn` and for the launcher's pager.
import type { Messages } from '../i18n/messages.ts';
import type { ListedLesson } from '../play/lessons/catalogue.ts';
import type { PrintedStep } from '../play/lessons/printed-steps.ts';
import { wrap } from './text.ts';

/** Of a long trace, so many frames are shown from its start and from its end. */
const [FIRST_FRAMES, LAST_FRAMES] = [9, 2];

function block(lines: readonly string[], indent = ''): string[] {
  return lines.length > 0 ? ['', ...lines.map((line) => indent + line)] : [];
}

/** An empty line, the step's heading, and the rest. Code and trace are indented, and not wrapped. */
export function stepLines(
  { title, text, question, choices, code, trace, reveal }: PrintedStep,
  index: number,
  width: number,
): string[] {
  const prose = (paragraph: string): string[] => block(wrap(paragraph, width));
  const isLong = trace.length > FIRST_FRAMES + LAST_FRAMES + 1;
  const frames = isLong
    ? [...trace.slice(0, FIRST_FRAMES), '…', ...trace.slice(-LAST_FRAMES)]
    : trace;
  return [
    ...block([`${index + 1}. ${title}`]),
    ...text.flatMap(prose),
    ...(question ? prose(`${question} (${choices.join(' / ')})`) : []),
    ...block(code, '  | '),
    ...block(frames, '  '),
    ...reveal.flatMap(prose),
  ];
}

/** Says where the pictures and the exercise are. */
export function closingLines(
  { text }: Messages,
  { game, id }: ListedLesson,
  width: number,
): string[] {
  return block(wrap(text('learn-on-page', { path: `#/${game}/learn/${id}` }), width));
}
