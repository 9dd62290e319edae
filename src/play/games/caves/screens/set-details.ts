// What a set's page says besides its caves: who made it, its story, and the player's arcade runs.
import { startsOf } from '../../../../games/caves/arcade-steps.ts';
import { aboutCave, aboutSet } from '../../../../games/caves/files/about.ts';
import type { Entry } from '../../../../games/caves/files/entry.ts';
import type { PlayableSet } from '../../../../games/caves/playable-set.ts';
import type { Setup } from '../../../../games/caves/rules.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import type { Store } from '../../../store.ts';
import { Arcade } from '../arcade.ts';

export interface SetDetails {
  /** Paragraphs: the set's story, and then its caves'. The remark may give a cave away, so it is shown only when asked for. */
  readonly story: readonly string[];
  readonly remark: readonly string[];
  /** How lives are won and lost. */
  readonly terms: string;
  /** The indices of the caves at which a run may begin. */
  readonly starts: readonly number[];
  readonly scores: readonly { score: string; reached: string; date: string }[];
  /** Both throw a Problem if the cave cannot be played. */
  begin(index: number, level: number): Setup;
  readonly resume: { readonly label: string; setup(): Setup } | undefined;
}

function storyOf(entry: Entry, index: number): string[] {
  const { title, story } = aboutCave(entry);
  return story.length > 0 ? [`${index + 1}. ${title}`, ...story] : [];
}

export async function loadSetDetails(
  store: Store,
  { text, number, language }: Messages,
  playable: PlayableSet,
): Promise<SetDetails> {
  const arcade = new Arcade(store, playable);
  const { scores, current } = await arcade.history();
  const { story, remark, lives, bonusLifeScore } = aboutSet(playable.set);
  const caveName = (cave: { number: number; level?: number | undefined }): string =>
    [
      text('cave-number', { number: cave.number }),
      cave.level && text('cave-level', { level: cave.level }),
    ]
      .filter(Boolean)
      .join(' · ');
  return {
    story: [...story, ...playable.set.caves.flatMap(storyOf)],
    remark,
    terms: text('run-terms', { lives, score: bonusLifeScore }),
    starts: startsOf(playable),
    scores: scores.map((each) => ({
      score: number(each.score),
      reached: caveName(each),
      date: new Date(each.startedAt).toLocaleDateString(language, { dateStyle: 'medium' }),
    })),
    begin: (index, level) => arcade.begin(index, level),
    resume: current && {
      label: text('run-resume', { cave: caveName(current) }),
      setup: () => arcade.resume(current),
    },
  };
}
