import type { Values } from '../../../../engine/message.ts';
import type { Replay } from '../../../../engine/replay.ts';
import { CAMPAIGN } from '../../../../games/caves/campaign/index.ts';
import type { Cave } from '../../../../games/caves/cave.ts';
import { solutionOf } from '../../../../games/caves/course.ts';
import { aboutCave } from '../../../../games/caves/files/about.ts';
import { inspect, type Inspection, troubleOf } from '../../../../games/caves/files/build.ts';
import { trying, verdictOn } from '../../../../games/caves/files/check.ts';
import type { Entry } from '../../../../games/caves/files/entry.ts';
import { isScreen, notesOn } from '../../../../games/caves/files/flaws.ts';
import type { PlayableSet } from '../../../../games/caves/playable-set.ts';
import type { Setup } from '../../../../games/caves/rules.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import { caveSeed } from '../cave-seed.ts';
import { campaignSetup } from '../next-steps.ts';
import type { OpenSet } from '../sets.ts';
import type { Trashed } from '../trash.ts';

/** A replay that comes with a cave. */
export interface CaveReplay {
  readonly label: string;
  /** Plays it through in slices, and says how it ends. The campaign's solutions need no check. */
  readonly check?: () => Generator<void, string>;
  /** Throws a Problem if the replay or its cave is unfit. */
  readonly load: () => Replay;
}

/** What takes work to find out about a cave, and so is asked only for those on the screen. */
export interface CaveDetails {
  /** Missing if it cannot even be drawn. */
  readonly cave: Cave | undefined;
  /** Missing if it cannot be played, and then `error` says why. */
  readonly setup: Setup | undefined;
  readonly error: string | undefined;
  /** What else is wrong with it; it may be empty. */
  readonly notes: string;
  readonly replays: readonly CaveReplay[];
}

/** The caves of the campaign or of one set, as every chooser lists them. */
export interface CaveList {
  readonly title: string;
  /** Missing for the campaign. */
  readonly set?: OpenSet;
  readonly entries: readonly { readonly name: string; readonly about: string }[];
  details(index: number, level: number): CaveDetails;
  /** The setup to play, with a fresh seed. Throws a Problem. */
  deal(index: number, level: number): Setup;
}

export function campaignList({ text }: Messages): CaveList {
  const entries = CAMPAIGN.map((_, index) => ({
    name: text(`cave-${index + 1}`),
    about: text(`cave-${index + 1}.about`),
  }));
  return {
    title: text('campaign'),
    entries,
    details(index) {
      const setup = campaignSetup(index);
      const replays = [{ label: entries[index]!.name, load: () => solutionOf(index + 1) }];
      return { cave: setup.cave, setup, error: undefined, notes: '', replays };
    },
    deal: campaignSetup,
  };
}

/** A cave is built once for each difficulty, although it is drawn many times. */
const inspections = new WeakMap<Entry, Inspection[]>();

function inspectOnce(entry: Entry, level: number): Inspection {
  const levels = inspections.get(entry) ?? [];
  inspections.set(entry, levels);
  return (levels[level] ??= inspect(entry, level));
}

function replaysOf({ text, format }: Messages, playable: PlayableSet, index: number): CaveReplay[] {
  const entry = playable.set.caves[index]!;
  return entry.recordings.map((recording, at) => {
    const player = recording.player || text('recording.unsigned', { number: at + 1 });
    return {
      label: text('recording', { player, level: recording.level }),
      *check() {
        return format(verdictOn(yield* trying(entry, recording)));
      },
      load: () => playable.replayOf(index, recording),
    };
  });
}

export function setList(messages: Messages, open: OpenSet): CaveList {
  const { text, format } = messages;
  const { playable } = open;
  const { set } = playable;
  return {
    title: playable.name,
    set: open,
    entries: set.caves.map((entry, index) => {
      const { title, author, description, story, isIntermission } = aboutCave(entry);
      return {
        name: title || text('cave-number', { number: index + 1 }),
        about: [
          isIntermission && text('intermission'),
          author !== set.author && text('set-author', { author }),
          description,
          story.join(' '),
        ]
          .filter(Boolean)
          .join(' · '),
      };
    }),
    details(index, level) {
      const inspection = inspectOnce(set.caves[index]!, level);
      const { cave } = inspection;
      const problem = isScreen(set, index, cave) ? { id: 'cave-is-screen' } : troubleOf(inspection);
      const setup = cave && !problem ? playable.place(cave, index, level) : undefined;
      return {
        cave,
        setup,
        error: problem && format(problem),
        notes: notesOn(set, index, cave).map(format).join(' '),
        replays: setup ? replaysOf(messages, playable, index) : [],
      };
    },
    deal: (index, level) => playable.setupOf(index, level, caveSeed()),
  };
}

/** How many caves a set has, and who made it. */
export function setSummary(
  { text }: Messages,
  { count, author }: { count: number; author: string },
): string {
  return `${text('set-size', { count })} ${author && text('set-author', { author })}`.trim();
}

const NAMES_SHOWN = 4;

/** How many caves a draft holds, and the names of the first few. */
export function contentsOf({ text }: Messages, names: readonly string[]): string {
  const shown = names
    .slice(0, NAMES_SHOWN)
    .map((name, index) => name || text('cave-number', { number: index + 1 }));
  const more = names.length > NAMES_SHOWN ? '…' : '';
  return `${text('set-size', { count: names.length })}: ${shown.join(', ')}${more}`;
}

/** The values for the messages about something in the trash. */
export function trashValues({ text }: Messages, { kind, title }: Trashed): Values {
  return { kind, name: title || text('editor-untitled') };
}
