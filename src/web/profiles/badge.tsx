import type { VNode } from 'preact';
import { initialOf } from '../../play/profiles/names.ts';
import type { Label } from '../../play/profiles/profiles.ts';
import './profiles.css';

/** A disc in a profile's colour, with the first letter of its name. */
export function Badge({ name, colour }: Label): VNode {
  return (
    <i class="profile-badge" style={{ '--colour': `var(--${colour})` }} aria-hidden="true">
      {initialOf(name.trim())}
    </i>
  );
}
