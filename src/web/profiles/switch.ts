import type { Messages } from '../../i18n/messages.ts';
import { notify } from '../ui/notices.tsx';
import { CHOSEN_KEY } from './chosen.ts';

/** Starts the page again as another profile, so that nothing of the last one can stay in memory. */
export function switchProfile(messages: Messages, id: string): void {
  try {
    for (const memory of [sessionStorage, localStorage]) memory.setItem(CHOSEN_KEY, id);
  } catch {
    return notify(messages.text('profile-not-switched'), { stays: true });
  }
  location.reload();
}
