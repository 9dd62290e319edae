import { NO_CACHE, type SearchContext } from '../search.ts';

/** A context with no cache, which ignores progress reports. */
export const SILENT_SEARCH: SearchContext = { cache: NO_CACHE, report: async () => {} };
