import type { CavesGame } from '../../../games/caves/index.ts';
import { badgesOf } from '../../../play/games/caves/gear.ts';
import { Guide, type Topic } from '../../../play/games/caves/guide.ts';
import { type Area, type Span, spansWidth } from '../../canvas.ts';
import { GREY } from '../../colours.ts';
import type { BoardContext, PageContext } from '../../game-ui.ts';
import { wrap } from '../../text.ts';
import { pager } from '../../ui/pager.ts';
import { Looks } from './looks.ts';
import { spanOf } from './map.ts';

/** A thing's tile, with its name and its line wrapped beside it. */
function linesOf({ name, about }: Topic, swatch: Span, width: number): Span[][] {
  return wrap(`${name}: ${about}`, width - 3).map((line, index): Span[] =>
    index > 0
      ? [[`   ${line}`]]
      : [swatch, [` ${line.slice(0, name.length)}`, { bold: true }], [line.slice(name.length)]],
  );
}

/** The lines above a community cave: the miner's gear, and the thing that is being introduced. */
export function notesOf(
  area: Area,
  { stage: { view }, messages }: BoardContext<CavesGame>,
  guide: Guide,
  looks: Looks,
): Span[][] {
  const swatchOf = (element: number): Span => spanOf(area, looks.of(element, view));
  const badges = badgesOf(view, messages);
  const gearIn = (form: 'label' | 'mark'): Span[] =>
    badges.flatMap((badge): Span[] => [swatchOf(badge.element), [` ${badge[form]}  `, GREY]]);
  const gear = gearIn(spansWidth(gearIn('label')) <= area.width ? 'label' : 'mark');
  const topic = guide.introduce();
  return [
    ...(topic ? linesOf(topic, swatchOf(topic.element), area.width - 2) : []),
    ...(gear.length > 0 ? [gear] : []),
  ];
}

/** Lists all that the present cave holds. */
export function showGuide({ app, game, controller }: PageContext<CavesGame>): Promise<void> {
  const { session } = controller;
  const { contents } = new Guide(session, game.messages);
  const looks = new Looks(session.setup.cave);
  return pager(app, game.messages.text('page-guide'), game.accent, (width, area) =>
    contents.flatMap((topic) => [
      ...linesOf(topic, spanOf(area, looks.of(topic.element, session.view)), width),
      [],
    ]),
  );
}
