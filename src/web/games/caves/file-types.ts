import type { FileTypes } from '../catalogue.ts';

export const fileTypes: FileTypes = {
  kinds: ['caves', 'gds', 'map'],
  names: /\.(bd|gds|map|zip)$/i,
};
