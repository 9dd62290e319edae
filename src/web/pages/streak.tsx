import type { VNode } from 'preact';
import { longestStreak } from '../../play/daily.ts';
import { store } from '../device.ts';
import { useLoaded, useMessages } from '../ui/hooks.ts';

/** The launcher's badge for the longest streak that is still alive. */
export default function Streak(): VNode {
  const { text } = useMessages();
  const { value: streak = 0 } = useLoaded(() => longestStreak(store), []);
  const words = text('daily-streak', { streak });
  return (
    <>
      {streak > 0 && (
        <b class="launcher-streak" role="img" aria-label={words} title={words}>
          {streak}
        </b>
      )}
    </>
  );
}
