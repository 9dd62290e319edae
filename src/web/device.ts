import type { Device } from '../play/game-controller.ts';
import { Settings } from '../play/settings.ts';
import { Store } from '../play/store.ts';
import { botClient } from './bot-client.ts';
import { indexedDbBackend } from './indexed-db.ts';
import { withJournal } from './journal.ts';
import { chosenProfile } from './profiles/chosen.ts';

export const store = new Store(withJournal(indexedDbBackend), chosenProfile());
export const settings = new Settings(store);

export const device: Device = { store, settings, botClient, saveAfterMs: 90 };
