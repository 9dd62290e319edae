import type { Definition } from '../../../engine/definition.ts';
import type { Rex } from '../../../games/rex/index.ts';

const NUDGES = { 'nudge-left': ['Comma'], 'nudge-right': ['Period'] };

/** Some terminals intercept Shift+arrow, so fine aim has its own keys. */
export function withNudges(game: Definition<Rex>): Definition<Rex> {
  const { controls } = game;
  return {
    ...game,
    controls: {
      ...controls,
      layouts: { usual: controls.layouts.usual!.map((keys) => ({ ...keys, ...NUDGES })) },
      help: (cursor, situation) =>
        controls
          .help(cursor, situation)
          .map((item) =>
            item.buttons.includes('fine') ? { ...item, buttons: Object.keys(NUDGES) } : item,
          ),
    },
  };
}
