import { PERSON } from '../../engine/replay.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { GameChoice } from '../choice.ts';
import type { PickField } from '../screens/front-end.ts';
import type { Profile } from './profiles.ts';
import type { SeatProfiles } from './seats.ts';

/** No profile has this id. */
const GUEST = 'guest';

/**
 * Who is in each seat, if there are several people and several profiles. Until someone chooses, the
 * first person is the profile that is playing, and the others are guests.
 */
export function seatProfilesOf(
  { players, profiles: chosen }: GameChoice,
  profiles: readonly Profile[],
  playing: string,
): SeatProfiles | undefined {
  if (profiles.length < 2 || players.filter((each) => each === PERSON).length < 2) return undefined;
  return players.map((player, seat) => {
    const id = chosen ? chosen[seat] : seat === players.indexOf(PERSON) && playing;
    return (player === PERSON ? profiles.find((each) => each.id === id)?.id : null) ?? null;
  });
}

/** A field for each person. Choosing a profile that has another seat swaps the two. */
export function seatProfileFields(
  { text }: Messages,
  { players, profiles: seated }: GameChoice,
  profiles: readonly Profile[],
  change: (seated: SeatProfiles) => void,
): PickField[] {
  if (!seated) return [];
  const people = players.flatMap((player, seat) => (player === PERSON ? [seat] : []));
  return people.map((seat) => ({
    label: text('seat-profile', { number: seat + 1 }),
    note: seat === people.at(-1) ? text('seat-profile.about') : undefined,
    values: [...profiles.map(({ id }) => id), GUEST],
    value: seated[seat] ?? GUEST,
    nameOf: (id) => profiles.find((each) => each.id === id)?.name ?? text('guest'),
    change(id) {
      const swapped = seated.map((other) => (other === id ? seated[seat]! : other));
      change(swapped.with(seat, id === GUEST ? null : id));
    },
  }));
}
