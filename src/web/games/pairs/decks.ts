import { DeckLibrary } from '../../../play/games/pairs/deck-library.ts';
import { store } from '../../device.ts';
import './decks.css';

export const decks = new DeckLibrary(store);
