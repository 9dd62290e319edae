import { CAMPAIGN } from '../../../games/caves/campaign/index.ts';
import { type CavesGame, definition } from '../../../games/caves/index.ts';
import type { Setup } from '../../../games/caves/rules.ts';
import { recordTitle } from '../../../i18n/wording.ts';
import { type GameChoice, rememberChoice } from '../../../play/choice.ts';
import { caveSeed } from '../../../play/games/caves/cave-seed.ts';
import { campaignSetup, choiceOf } from '../../../play/games/caves/next-steps.ts';
import { setList } from '../../../play/games/caves/screens/cave-list.ts';
import { Sets } from '../../../play/games/caves/sets.ts';
import type { FieldContext, PageContext } from '../../game-ui.ts';
import type { Row } from '../../ui/menu.ts';
import { chooseCave } from './chooser.ts';
import type { Context } from './context.ts';
import { editDraft } from './editor/index.ts';
import { problemsOf } from './facts.ts';
import { showGuide } from './guide.ts';
import { askForFile, importCaveFile } from './opening.ts';

export const PAGES = ['guide', 'choose', 'open', 'edit'];

/** Opens the chooser for a set, or skips it if the set has only one cave. */
async function enterSet(context: Context, name: string | undefined): Promise<Setup | undefined> {
  if (name === undefined) return undefined;
  const playable = await new Sets(context.app.store).findPlayable(name);
  const only = playable?.set.caves.length === 1 ? playable.after(-1, 1, caveSeed()) : undefined;
  if (!playable || !only) return chooseCave(context, name);
  // Garbled text opens the chooser anyway, because the encoding can be changed there.
  if (playable.set.garbled.length > 0) return chooseCave(context, name);
  const problems = problemsOf(setList(context.game.messages, { playable }).details(0, 1));
  if (problems) context.app.notify(problems, { stays: true });
  return only;
}

export async function showPage(page: string, context: PageContext<CavesGame>): Promise<void> {
  if (page === 'guide') return showGuide(context);
  if (page === 'edit') return editDraft(context);
  const setup = await (page === 'open'
    ? enterSet(context, await askForFile(context, (file) => importCaveFile(context, file)))
    : chooseCave(context));
  if (setup?.run) context.controller.start(choiceOf(setup));
  else if (setup) context.controller.startAndRemember(choiceOf(setup));
}

export async function openFile(
  file: string,
  context: Context,
): Promise<GameChoice<CavesGame> | undefined> {
  const setup = await enterSet(context, await importCaveFile(context, file));
  if (!setup) return undefined;
  if (!setup.run) await rememberChoice(context.app.store, context.game.id, choiceOf(setup));
  return choiceOf(setup);
}

/** The New game row that steps through the campaign's caves. */
export function caveRow({ messages, setup, change }: FieldContext<CavesGame>): Row {
  const number = setup.set === undefined ? setup.number : undefined;
  const name = recordTitle(messages, definition.records.name!(setup));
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
