import { checked } from '../../../engine/schema.ts';
import { editionOf } from '../../../games/caves/edition.ts';
import { definition } from '../../../games/caves/index.ts';
import type { Setup } from '../../../games/caves/rules.ts';
import { type Choice, lastChoice } from '../../choice.ts';
import { sheetsWithEditions } from '../../record-keeping.ts';
import type { Sheet } from '../../records.ts';
import type { Shelf } from '../../shelf.ts';
import { onwardFrom } from './onward.ts';
import { Sets } from './sets.ts';

/** What the player has done so far. */
export interface Progress {
  /** The cave that was chosen last. */
  readonly current: Setup;
  /** There is a sheet for each cave that has been won; one without help or slowing if there is any. */
  readonly sheetOf: (setup: Setup) => Sheet | undefined;
}

export async function loadProgress(shelf: Shelf): Promise<Progress> {
  const handicap = ({ heading }: Sheet): number => (heading.helped ? 2 : heading.pace ? 1 : 0);
  const sheets = (await sheetsWithEditions(shelf, definition)).sort(
    (one, other) => handicap(one) - handicap(other),
  );
  const sheetOf = (setup: Setup): Sheet | undefined => {
    const name = definition.recordName!(setup);
    return sheets.find(
      ({ heading, edition }) =>
        heading.name === name && (!edition || edition === editionOf(setup.cave)),
    );
  };
  const { setup } = await lastChoice(shelf, definition);
  return { current: setup, sheetOf };
}

export async function caveAfter(shelf: Shelf, setup: object): Promise<Choice | undefined> {
  return (await onwardFrom(new Sets(shelf), checked(definition.rules.setup, setup), true)).next;
}
