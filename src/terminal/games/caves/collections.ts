import type { Replay } from '../../../engine/replay.ts';
import { CAMPAIGN } from '../../../games/caves/campaign/index.ts';
import { tryRecording, verdictOn } from '../../../games/caves/files/check.ts';
import type { Recording } from '../../../games/caves/files/set.ts';
import type { Setup } from '../../../games/caves/rules.ts';
import type { Messages } from '../../../i18n/messages.ts';
import { campaignSetup, caveSeed, solutionOf } from '../../../play/games/caves/onward.ts';
import { type Found, type OwnListing, ownSet } from '../../../play/games/caves/sets.ts';
import { complaintsOf, inspected } from './facts.ts';

export interface Film {
  readonly label: string;
  readonly note?: string;
  readonly replay: () => Replay;
}

/** One cave as the chooser offers it. */
export interface Offer {
  /** Its set, unless it is of the campaign, and its place there. */
  readonly found?: Found;
  readonly index: number;
  readonly name: string;
  readonly about: string;
  /** For its picture and its records; missing if it cannot be played. */
  readonly setup: Setup | undefined;
  /** What is wrong with it. */
  readonly trouble?: string;
  readonly canEdit: boolean;
  readonly deal: () => Setup;
  /** Missing if it has none to watch. */
  readonly films?: (() => Film[]) | undefined;
}

/** The campaign, the player's own caves or a set, seen alike. */
export interface Collection {
  readonly title: string;
  readonly count: number;
  offer(index: number, level: number): Offer;
}

export function campaign({ text }: Messages): Collection {
  return {
    title: text('campaign'),
    count: CAMPAIGN.length,
    offer(index) {
      const setup = campaignSetup(index);
      const name = text(`cave-${index + 1}`);
      return {
        index,
        name,
        about: text(`cave-${index + 1}.about`),
        setup,
        canEdit: true,
        deal: () => setup,
        films: () => [{ label: name, replay: () => solutionOf(index) }],
      };
    },
  };
}

function offerOf(messages: Messages, found: Found, index: number, level: number): Offer {
  const { text, say } = messages;
  const { lineup } = found;
  const { set } = lineup;
  const entry = set.caves[index]!;
  const { name, author, description, recordings } = entry;
  const { cave, fault } = inspected(entry, level);
  const setup = cave && !fault ? lineup.place(cave, index, level) : undefined;
  const credit = author !== set.author && text('set-author', { author });
  const filmOf = (recording: Recording, at: number): Film => {
    const player = recording.player || text('recording.unsigned', { number: at + 1 });
    return {
      label: text('recording', { player, level: recording.level }),
      note: say(verdictOn(tryRecording(entry, recording))),
      replay: () => lineup.replayOf(index, recording),
    };
  };
  return {
    found,
    index,
    name,
    about: [credit, description || set.description].filter(Boolean).join(' · '),
    setup,
    trouble: complaintsOf(messages, set, index, level),
    canEdit: cave !== undefined,
    deal: () => lineup.setupOf(index, level, caveSeed()),
    films: setup && recordings.length > 0 ? () => recordings.map(filmOf) : undefined,
  };
}

export function collectionOf(messages: Messages, found: Found): Collection {
  const { name, set } = found.lineup;
  return {
    title: name,
    count: set.caves.length,
    offer: (index, level) => offerOf(messages, found, index, level),
  };
}

/** Every cave of every draft, the latest draft first. */
export function ownCaves(messages: Messages, listings: readonly OwnListing[]): Collection {
  const places = listings.flatMap((listing) =>
    listing.names.map((_, index) => ({ listing, index })),
  );
  const built = new Map<OwnListing, Found>();
  return {
    title: messages.text('your-caves'),
    count: places.length,
    offer(at, level) {
      const { listing, index } = places[at]!;
      if (!built.has(listing)) built.set(listing, ownSet(listing));
      const offer = offerOf(messages, built.get(listing)!, index, level);
      return listing.names.length > 1
        ? { ...offer, about: `${listing.title} · ${index + 1}` }
        : offer;
    },
  };
}
