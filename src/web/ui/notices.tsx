import { signal } from '@preact/signals-core';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Messages } from '../../i18n/messages.ts';
import { useMessages } from './hooks.ts';
import { IconButton } from './icons.tsx';
import { explain } from './lazy.tsx';

const NOTICE_MS = 2600;

interface Notice {
  readonly text: string;
  /** Whether it stays until it is closed. Other notices time out, and each replaces the last. */
  readonly stays?: boolean;
}

const notices = signal<readonly Notice[]>([]);

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function notify(text: string, { stays = false } = {}): void {
  const notice = { text, stays };
  const kept = notices.value.filter((other) => other.stays && other.text !== text);
  notices.value = [...kept.slice(-2), notice];
  if (!stays) setTimeout(() => dismiss(notice), NOTICE_MS);
}

export function notifyOfFile(messages: Messages, file: Pick<File, 'name'>, error: unknown): void {
  const values = { file: file.name, cause: explain(messages, error) };
  notify(messages.text('file-problem', values), { stays: true });
}

export function Notices(): VNode {
  const { text } = useMessages();
  const shown = notices.value;
  const ref = useRef<HTMLDivElement>(null);
  // Reopen the popover each time, so that it is above any dialog that has opened since.
  useLayoutEffect(() => {
    if (document.querySelector('dialog[open]')) ref.current!.togglePopover(false);
    ref.current!.togglePopover(true);
  }, [shown]);
  return (
    <div ref={ref} class="notices" popover="manual" role="status">
      {shown.map((notice) => (
        <p key={notice.text} class="notice">
          {notice.text}
          {notice.stays && (
            <IconButton glyph="close" label={text('close')} onClick={() => dismiss(notice)} />
          )}
        </p>
      ))}
    </div>
  );
}

/** Runs `work`, and shows a notice if it throws. */
export async function attempt(messages: Messages, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify(explain(messages, error), { stays: true });
  }
}
