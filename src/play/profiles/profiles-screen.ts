import { signal } from '@preact/signals-core';
import type { Messages } from '../../i18n/messages.ts';
import type { Device } from '../game-controller.ts';
import { type FrontEnd, showingProblems } from '../screens/front-end.ts';
import { Settings } from '../settings.ts';
import { describeLoss } from './belongings.ts';
import { firstNameIn } from './names.ts';
import {
  addProfile,
  changeProfile,
  deleteProfile,
  type Label,
  namedProfiles,
  type Profile,
  spareColour,
} from './profiles.ts';

export interface ProfilesFrontEnd extends Pick<FrontEnd, 'notify'> {
  /** Makes a profile the one that plays here, and the one that Octet next starts with. */
  switchTo(id: string): Promise<void> | void;
  /** Asks whether to delete a profile, and offers to save a backup of it first. */
  confirmDeletion(profile: Profile, question: string, loss: string): Promise<boolean>;
}

interface ProfilesContext {
  readonly device: Pick<Device, 'store' | 'settings'>;
  readonly messages: Messages;
  readonly frontEnd: ProfilesFrontEnd;
}

/** The view model of the list of profiles, in which they are chosen, added, changed and deleted. */
export class ProfilesScreen {
  readonly #context: ProfilesContext;
  readonly #profiles = signal<readonly Profile[]>([]);

  private constructor(context: ProfilesContext) {
    this.#context = context;
  }

  static async open(context: ProfilesContext): Promise<ProfilesScreen> {
    const screen = new ProfilesScreen(context);
    await screen.#refresh();
    return screen;
  }

  get profiles(): readonly Profile[] {
    return this.#profiles.value;
  }

  get title(): string {
    return this.#context.messages.text(this.mayDelete ? 'who-is-playing' : 'profiles');
  }

  get mayDelete(): boolean {
    return this.profiles.length > 1;
  }

  /** What the form for a new profile starts with. */
  get blank(): Label {
    return { name: '', colour: spareColour(this.profiles) };
  }

  isPlaying({ id }: Profile): boolean {
    return id === this.#context.device.store.profile;
  }

  async choose(profile: Profile): Promise<void> {
    if (!this.isPlaying(profile)) await this.#context.frontEnd.switchTo(profile.id);
  }

  /** Throws a Problem if the name is refused. */
  async add(label: Label): Promise<void> {
    const { store, settings } = this.#context.device;
    const { id } = await addProfile(store, label, this.#firstName);
    // The newcomer must be able to read the first screen.
    const { language, theme } = settings.value;
    await new Settings(store.of(id)).change(() => ({ language, theme }));
    await this.#refresh();
  }

  /** Throws a Problem if the name is refused. */
  async change(profile: Profile): Promise<void> {
    await changeProfile(this.#context.device.store, profile);
    await this.#refresh();
  }

  /** Asks first, and returns whether the profile is gone. If it was playing, another takes over. */
  async delete(profile: Profile): Promise<boolean> {
    const { device, messages, frontEnd } = this.#context;
    const question = messages.text('profile-delete.question', { name: profile.name });
    const loss = await describeLoss(device.store.of(profile.id), messages);
    if (!(await frontEnd.confirmDeletion(profile, question, loss))) return false;
    await showingProblems(this.#context, () => deleteProfile(device.store, profile.id));
    await this.#refresh();
    const isGone = this.profiles.every(({ id }) => id !== profile.id);
    if (isGone && this.isPlaying(profile)) await frontEnd.switchTo(this.profiles[0]!.id);
    return isGone;
  }

  get #firstName(): string {
    return firstNameIn(this.#context.messages);
  }

  async #refresh(): Promise<void> {
    this.#profiles.value = await namedProfiles(this.#context.device.store, this.#firstName);
  }
}
