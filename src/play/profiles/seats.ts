import * as v from 'valibot';

export const seatProfilesSchema = v.array(v.nullable(v.string()));

/**
 * For each seat of a match that people share, the id of a profile, or null for a guest or a bot. It
 * is kept beside the replay and not in it, so that sharing a match tells nobody who played.
 */
export type SeatProfiles = v.InferOutput<typeof seatProfilesSchema>;
