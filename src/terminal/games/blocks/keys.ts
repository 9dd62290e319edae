import type { Definition } from '../../../engine/definition.ts';
import type { KeyHelp } from '../../../engine/input.ts';
import { hotKeys } from '../../../games/blocks/controls/keys.ts';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import type { Setup } from '../../../games/blocks/setup.ts';

export function keyHelpWithoutMusic(setup: Setup, people: number): KeyHelp[] {
  return hotKeys(setup, people).filter(({ buttons }) => !buttons.includes('music'));
}

/** A terminal has no music, so it offers no key for it. */
export function withoutMusic(game: Definition<BlocksGame>): Definition<BlocksGame> {
  const layouts = Object.entries(game.controls.layouts).map(
    ([name, keySets]) => [name, keySets.map(({ music: _music, ...keys }) => keys)] as const,
  );
  return {
    ...game,
    controls: {
      ...game.controls,
      layouts: Object.fromEntries(layouts),
      help: (_cursor, { setup, people }) => keyHelpWithoutMusic(setup, people.length),
    },
  };
}
