import { FIRST_PROFILE } from '../../play/profiles/keys.ts';

export const CHOSEN_KEY = 'octet-profile';

/** A tab keeps its own profile through a reload. A new tab takes the one that was chosen last. */
export function chosenProfile(): string {
  try {
    const id =
      sessionStorage.getItem(CHOSEN_KEY) ?? localStorage.getItem(CHOSEN_KEY) ?? FIRST_PROFILE;
    sessionStorage.setItem(CHOSEN_KEY, id);
    return id;
  } catch {
    return FIRST_PROFILE;
  }
}
