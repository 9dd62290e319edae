import './decks.css';
import { DeckLibrary } from '../../../play/games/pairs/deck-library.ts';
import { shelf } from '../../device.ts';

export const decks = new DeckLibrary(shelf);
