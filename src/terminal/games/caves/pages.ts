import { CAMPAIGN } from '../../../games/caves/campaign/index.ts';
import { type CavesGame, definition } from '../../../games/caves/index.ts';
import type { Setup } from '../../../games/caves/rules.ts';
import { recordTitle } from '../../../i18n/wording.ts';
import { type Choice, rememberChoice } from '../../../play/choice.ts';
import { campaignSetup, caveSeed, choiceOf } from '../../../play/games/caves/onward.ts';
import { Sets } from '../../../play/games/caves/sets.ts';
import type { FieldContext, PageContext } from '../../screen.ts';
import type { Row } from '../../ui/menu.ts';
import { chooseCave } from './chooser.ts';
import type { Context } from './context.ts';
import { editDraft } from './editor/index.ts';
import { complaintsOf } from './facts.ts';
import { askForFile, keepFile } from './opening.ts';

export const PAGES = ['choose', 'open', 'edit'];

/** A set's only cave is played at once. */
async function enterSet(context: Context, name: string | undefined): Promise<Setup | undefined> {
  if (name === undefined) return undefined;
  const lineup = await new Sets(context.app.shelf).lineupOf(name);
  const only = lineup?.set.caves.length === 1 ? lineup.after(-1, 1, caveSeed()) : undefined;
  if (!lineup || !only) return chooseCave(context, name);
  // The chooser is where an encoding can be chosen.
  if (lineup.set.garbled.length > 0) return chooseCave(context, name);
  const complaints = complaintsOf(context.kit.messages, lineup.set, 0);
  if (complaints) context.app.notify(complaints, { stays: true });
  return only;
}

export async function visit(page: string, context: PageContext<CavesGame>): Promise<void> {
  if (page === 'edit') return editDraft(context);
  const setup = await (page === 'open'
    ? enterSet(context, await askForFile(context, (file) => keepFile(context, file)))
    : chooseCave(context));
  if (setup) context.table.choose(choiceOf(setup));
}

export async function openFile(
  file: string,
  context: Context,
): Promise<Choice<CavesGame> | undefined> {
  const setup = await enterSet(context, await keepFile(context, file));
  if (!setup) return undefined;
  await rememberChoice(context.app.shelf, context.kit.id, choiceOf(setup));
  return choiceOf(setup);
}

/** The campaign in brief, for New game. */
export function caveRow({ messages, setup, change }: FieldContext<CavesGame>): Row {
  const number = setup.set === undefined ? setup.number : undefined;
  const name = recordTitle(messages, definition.recordName!(setup));
  return {
    label: messages.text('option-cave'),
    value: number ? `${number} ${name}` : name,
    note: number ? messages.text(`cave-${number}.about`) : undefined,
    change(by) {
      const index = number ? (number - 1 + by + CAMPAIGN.length) % CAMPAIGN.length : 0;
      change({ ...campaignSetup(index), set: undefined, level: undefined });
    },
  };
}
