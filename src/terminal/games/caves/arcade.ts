import type { PlayableSet } from '../../../games/caves/playable-set.ts';
import type { Setup } from '../../../games/caves/rules.ts';
import { loadSetDetails } from '../../../play/games/caves/screens/set-details.ts';
import { cycle, menu, type Row } from '../../ui/menu.ts';
import { pager } from '../../ui/pager.ts';
import { wrapSpans } from '../../wrap-spans.ts';
import type { Context } from './context.ts';

/** Shows a set's story and high scores. Resolves with a cave if the player begins or continues a run. */
export async function chooseRun(
  { app, game: { accent, messages } }: Context,
  playable: PlayableSet,
  level: number,
): Promise<Setup | undefined> {
  const { text } = messages;
  const details = await app.prepare(loadSetDetails(app.store, messages, playable));
  const { story, remark, terms, starts, scores, resume } = details;
  let start = 0;
  const reading = (id: string, paragraphs: readonly string[]): Row[] => {
    const linesFor = (width: number): ReturnType<typeof wrapSpans> =>
      paragraphs.flatMap((each) => [...wrapSpans([[each]], width), []]);
    return paragraphs.length > 0
      ? [{ label: text(id), act: () => pager(app, text(id), accent, linesFor) }]
      : [];
  };
  const rows = (close: (setup: () => Setup) => void): Row[] => [
    ...(resume
      ? [{ label: resume.label, note: terms, act: () => close(() => resume.setup()) }]
      : []),
    {
      label: text('run-begin'),
      value: text('cave-number', { number: start + 1 }),
      note: terms,
      change: (by) => (start = cycle(starts, start, by)),
      act: () => close(() => details.begin(start, level)),
    },
    ...reading('set-story', story),
    ...reading('set-remark', remark),
    ...scores.map(({ score, reached, date }, index) => ({
      label: `${index + 1}. ${reached}`,
      value: score,
      note: `${text('high-scores')} · ${date}`,
    })),
  ];
  return (
    await menu<() => Setup>(app, { title: `${playable.name} · ${text('run')}`, accent, rows })
  )?.();
}
