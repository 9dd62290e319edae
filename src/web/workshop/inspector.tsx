import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BotRun } from '../../play/workshop/bot-run.ts';
import { readableJson } from '../../play/workshop/readable-json.ts';
import { endText } from '../../play/workshop/wording.ts';
import type { WorkshopScreen } from '../../play/workshop/workshop-screen.ts';
import { useMessages } from '../ui/hooks.ts';

export const PANELS = ['code', 'log', 'view', 'legal'] as const;
export type Panel = (typeof PANELS)[number];

/** The log shows the current move and so many before it. */
const EARLIER_MOVES = 30;

function Log({ run }: { run: BotRun }): VNode {
  const { text } = useMessages();
  const { position, moves, end } = run;
  const first = Math.max(0, position - EARLIER_MOVES);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const panel = list.current?.parentElement;
    if (panel) panel.scrollTop = panel.scrollHeight;
  }, [position, moves.length > 0]);
  if (moves.length === 0) return <p class="soft">{text('log.empty')}</p>;
  return (
    <ol ref={list} class="workshop-log">
      {moves.slice(first, position + 1).map(({ log, action }, at) => (
        <li key={first + at} aria-current={first + at === position || undefined}>
          <span class="soft">{first + at + 1}</span>
          <pre>
            {log && `${log.trimEnd()}\n`}
            <span class="soft">→ {action ?? text('log.failed')}</span>
          </pre>
        </li>
      ))}
      {position === moves.length && end?.log && (
        <li>
          <span />
          <pre>{end.log}</pre>
        </li>
      )}
    </ol>
  );
}

function Legal({ run }: { run: BotRun }): VNode {
  const { text } = useMessages();
  const { legal } = run;
  return legal ? <pre>{readableJson(legal)}</pre> : <p class="soft">{text('legal.empty')}</p>;
}

const View = ({ run }: { run: BotRun }): VNode => <pre>{readableJson(run.botsView, 'view')}</pre>;

/** What the bot printed and was given. Where the editor has its own place, `code` means the log. */
export function Inspector({ run, panel }: { run: BotRun; panel: Panel }): VNode {
  const { text } = useMessages();
  const shown = panel === 'code' ? 'log' : panel;
  const Content = { log: Log, view: View, legal: Legal }[shown];
  return (
    <section key={shown} class="workshop-inspector" tabIndex={0} aria-label={text(shown)}>
      <Content run={run} />
    </section>
  );
}

interface VerdictProps {
  screen: WorkshopScreen;
  goToLine: (line: number) => void;
}

/** How the game ended. It is known long before the board gets there. */
export function Verdict({ screen, goToLine }: VerdictProps): VNode {
  const messages = useMessages();
  const { text } = messages;
  const run = screen.game.value;
  const status = screen.status.value;
  const end = status === 'over' ? run.end : undefined;
  return (
    <div class="workshop-verdict" role="status" data-failed={end?.failure && ''}>
      {end ? (
        <p>{endText(messages, run, end)}</p>
      ) : (
        <p class="soft">{text(status === 'playing' ? 'bot-is-playing' : 'ready-to-run')}</p>
      )}
      {end?.failure?.lines.map((line) => (
        <button key={line} class="button" onClick={() => goToLine(line)}>
          {text('go-to-line', { line: String(line) })}
        </button>
      ))}
      {status === 'playing' && (
        <button class="button" onClick={() => screen.choose()}>
          {text('stop-games')}
        </button>
      )}
    </div>
  );
}
