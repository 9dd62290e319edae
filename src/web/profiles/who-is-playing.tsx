import type { VNode } from 'preact';
import { listProfiles } from '../../play/profiles/profiles.ts';
import { store } from '../device.ts';
import { keepFocus } from '../ui/focus.ts';
import { useLoaded, useMessages } from '../ui/hooks.ts';
import { Badge } from './badge.tsx';
import { showProfiles } from './list-dialog.tsx';
import { switchProfile } from './switch.ts';

/** The launcher's button that names the player, if there are several, and opens their list. */
export default function WhoIsPlaying(): VNode | null {
  const messages = useMessages();
  const { value: profile } = useLoaded(async () => {
    const profiles = await listProfiles(store);
    const own = profiles.find(({ id }) => id === store.profile);
    // This tab's profile has been deleted in another tab.
    if (!own) switchProfile(messages, profiles[0]!.id);
    return profiles.length > 1 ? own : undefined;
  }, []);
  if (!profile) return null;
  const label = messages.text('profile-switch', { name: profile.name });
  return (
    <button
      class="button profile-button"
      aria-label={label}
      title={label}
      onMouseDown={keepFocus}
      onClick={() => void showProfiles(messages)}
    >
      <Badge {...profile} />
      <span>{profile.name}</span>
    </button>
  );
}
