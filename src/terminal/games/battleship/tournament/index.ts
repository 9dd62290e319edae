import type { Battleship } from '../../../../games/battleship/index.ts';
import { freshSeed } from '../../../../play/choice.ts';
import type { PageContext } from '../../../game-ui.ts';
import { cycle, menu, type Row } from '../../../ui/menu.ts';
import { showResults } from './results.ts';

const ROUNDS = [100, 500, 2000, 10_000];

/** Shows the tournament's settings: bots, rules and rounds. It reappears after each tournament. */
export function showTournament({ app, game, controller }: PageContext<Battleship>): Promise<void> {
  const { definition, messages, accent } = game;
  const { text } = messages;
  const { presets } = definition;
  const own = { ...controller.choice.setup, players: 2 };
  const same = Object.keys(presets).find(
    (name) => JSON.stringify(presets[name]) === JSON.stringify(own),
  );
  const setups: typeof presets = same ? presets : { ...presets, own };
  const all = definition.bots!.ids;
  let bots = all;
  let preset = same ?? 'own';
  let rounds = ROUNDS[1]!;

  const rows = (): Row[] => {
    const setup = setups[preset]!;
    const { touching, again } = setup;
    return [
      {
        label: text('start'),
        note: text('distribution.awaited'),
        act: () =>
          bots.length > 0 && showResults(app, game, { setup, bots, rounds, seed: freshSeed() }),
      },
      ...all.map((bot) => ({
        label: text(`bot-${bot}`),
        value: text(bots.includes(bot) ? 'on' : 'off'),
        note: text(`bot-${bot}.about`),
        change: () => (bots = all.filter((each) => bots.includes(each) !== (each === bot))),
      })),
      {
        label: text('rules'),
        value: text(`preset-${preset}`),
        note: text('setup-in-short', {
          ...setup,
          touching: String(touching),
          again: String(again),
        }),
        change: (by) => (preset = cycle(Object.keys(setups), preset, by)),
      },
      {
        label: text('rounds'),
        value: text('count', { count: rounds }),
        note: text('rounds.about'),
        change: (by) => (rounds = cycle(ROUNDS, rounds, by)),
      },
    ];
  };
  const fault = (): string | undefined => (bots.length > 0 ? undefined : text('choose-computer'));
  return menu(app, { title: text('page-tournament'), accent, rows, fault });
}
