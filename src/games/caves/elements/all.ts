// The whole table. Whatever goes through its rows, or names a rare element, imports this file.
import { ROWS } from './rows.ts';
import './rare.ts';

export * from '../elements.ts';
export * from './rare.ts';
export { ROWS };

/** Each element's letter in a `Cave`. */
export const SYMBOLS = ROWS.map(({ symbol }) => symbol).join('');
