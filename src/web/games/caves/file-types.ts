import type { FileTypes } from '../catalogue.ts';

export const fileTypes: FileTypes = { kinds: ['caves', 'map'], names: /\.(bd|map)$/i };
