import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayableSet } from '../../../../games/caves/playable-set.ts';
import type { Setup } from '../../../../games/caves/rules.ts';
import { choiceOf } from '../../../../play/games/caves/next-steps.ts';
import { loadSetDetails } from '../../../../play/games/caves/screens/set-details.ts';
import { store } from '../../../device.ts';
import { navigate } from '../../../route.ts';
import { useLoaded, useMessages } from '../../../ui/hooks.ts';
import { attempt } from '../../../ui/notices.tsx';

function Paragraphs({
  title,
  paragraphs,
  isOpen,
}: {
  title: string;
  paragraphs: readonly string[];
  isOpen?: boolean;
}): VNode | null {
  return paragraphs.length === 0 ? null : (
    <details open={isOpen}>
      <summary>{title}</summary>
      {paragraphs.map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </details>
  );
}

/** A set's story, the start of an arcade run, and the high scores. */
export function ArcadePanel({ playable, level }: { playable: PlayableSet; level: number }): VNode {
  const messages = useMessages();
  const { text } = messages;
  const [start, setStart] = useState(0);
  const { value: details } = useLoaded(() => loadSetDetails(store, messages, playable), [playable]);
  if (!details) return <section class="arcade panel" />;
  const { story, remark, terms, starts, scores, resume } = details;
  const play = (setup: () => Setup): void =>
    void attempt(messages, () => navigate('caves', { once: choiceOf(setup()) }));
  return (
    <section class="arcade panel">
      <div class="stack">
        <h2>{text('run')}</h2>
        <p class="soft">{terms}</p>
        <div class="row">
          {resume && (
            <button class="button primary" onClick={() => play(() => resume.setup())}>
              {resume.label}
            </button>
          )}
          <button
            class={resume ? 'button' : 'button primary'}
            onClick={() => play(() => details.begin(start, level))}
          >
            {text('run-begin')}
          </button>
          {starts.length > 1 && (
            <select
              class="input"
              aria-label={text('run-from')}
              value={start}
              onChange={({ currentTarget }) => setStart(Number(currentTarget.value))}
            >
              {starts.map((index) => (
                <option key={index} value={index}>
                  {text('cave-number', { number: index + 1 })}
                </option>
              ))}
            </select>
          )}
        </div>
        <Paragraphs title={text('set-story')} paragraphs={story} isOpen={story.length < 4} />
        <Paragraphs title={text('set-remark')} paragraphs={remark} />
      </div>
      {scores.length > 0 && (
        <table>
          <caption>{text('high-scores')}</caption>
          <tbody>
            {scores.map(({ score, reached, date }, index) => (
              <tr key={index}>
                <th scope="row">{index + 1}.</th>
                <td>
                  <b>{score}</b>
                </td>
                <td>{reached}</td>
                <td class="soft">{date}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
