import type { Thinker } from '../play/brain.ts';
import { Settings } from '../play/settings.ts';
import { Shelf } from '../play/shelf.ts';
import type { Device } from '../play/table.ts';
import { withJournal } from './journal.ts';
import { indexedStore } from './store.ts';

export const shelf = new Shelf(withJournal(indexedStore));
export const settings = new Settings(shelf);

let thinking: Promise<{ thinker: Thinker }> | undefined;
const worker = async (): Promise<Thinker> => (await (thinking ??= import('./thinker.ts'))).thinker;

export const device: Device = {
  shelf,
  settings,
  saveAfterMs: 90,
  thinker: {
    choose: async (...asked) => (await worker()).choose(...asked),
    hint: async (...asked) => (await worker()).hint(...asked),
    prepare: async (...asked) => (await worker()).prepare(...asked),
    review: async (...asked) => (await worker()).review(...asked),
  },
};
