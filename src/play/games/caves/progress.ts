import { checked } from '../../../engine/schema.ts';
import { editionOf } from '../../../games/caves/edition.ts';
import { definition } from '../../../games/caves/index.ts';
import type { Setup } from '../../../games/caves/rules.ts';
import { type GameChoice, lastChoice } from '../../choice.ts';
import { sheetsWithEditions } from '../../record-keeping.ts';
import type { RecordSheet } from '../../records.ts';
import type { Store } from '../../store.ts';
import { caveAfter } from './next-steps.ts';

/** What the player has done so far. */
export interface Progress {
  /** The cave that was chosen last. */
  readonly current: Setup;
  /** Finds a won cave's record sheet, preferring one played unassisted and at full speed. */
  readonly sheetOf: (setup: Setup) => RecordSheet | undefined;
}

export async function loadProgress(store: Store): Promise<Progress> {
  const handicap = ({ heading }: RecordSheet): number =>
    heading.helped ? 2 : heading.pace ? 1 : 0;
  const sheets = (await sheetsWithEditions(store, definition)).sort(
    (one, other) => handicap(one) - handicap(other),
  );
  const sheetOf = (setup: Setup): RecordSheet | undefined => {
    const name = definition.records.name!(setup);
    return sheets.find(
      ({ heading, edition }) =>
        heading.name === name && (!edition || edition === editionOf(setup.cave)),
    );
  };
  const { setup } = await lastChoice(store, definition);
  return { current: setup, sheetOf };
}

export function nextLevel(store: Store, setup: object): Promise<GameChoice | undefined> {
  return caveAfter(store, checked(definition.rules.setup, setup));
}
