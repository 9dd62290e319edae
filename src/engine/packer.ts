import { Packr } from '@colyseus/msgpackr';

/** Packs the server's messages. Unlike JSON, it keeps typed arrays, undefined and Infinity. */
export const packer = new Packr({ useRecords: false, moreTypes: true });
