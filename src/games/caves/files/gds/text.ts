import { range } from '../../../../engine/grid.ts';
import { type Element, ROWS, STEEL } from '../../elements/all.ts';
import { nameOf } from '../../elements/names.ts';
import { lineOf } from '../engines.ts';
import { caveName, FREE_SIGNS } from '../names.ts';
import { HEIGHT, type Plan, points, WIDTH } from './plan.ts';

function block(name: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', `[${name}]`, ...lines, `[/${name}]`] : [];
}

/** Plans as a `.bd` file. It is all ASCII but for its name, since GDash reads no other map codes. */
export function textOf(name: string, plans: readonly Plan[]): string {
  const signs = new Map<Element, string>();
  const signOf = (element: Element): string | undefined => {
    const sign = ROWS[element]?.sign ?? signs.get(element) ?? FREE_SIGNS[signs.size];
    if (sign !== undefined && !ROWS[element]?.sign) signs.set(element, sign);
    return sign;
  };
  const caves = plans.flatMap(({ name: title, keys, map = [], objects }) => {
    const dots: string[] = [];
    const drawn = map.map((element, cell) => {
      const sign = signOf(element);
      // If the signs run out, the rest is drawn over the map.
      if (sign === undefined) dots.push(...points([cell], element));
      return sign ?? signOf(STEEL);
    });
    const cells = drawn.join('');
    const rows = range(cells ? HEIGHT : 0).map((y) => cells.slice(y * WIDTH, (y + 1) * WIDTH));
    return block('cave', [
      ...Object.entries({ Name: title, ...keys }).map(lineOf),
      ...block('map', rows),
      ...block('objects', [...dots, ...objects]),
    ]);
  });
  const codes = Array.from(signs, ([element, sign]) => `${sign}=${nameOf(element)}`);
  const game = [`Name=${caveName(name)}`, ...block('mapcodes', codes), ...caves];
  return ['[BDCFF]', 'Version=0.5', ...block('game', game), '[/BDCFF]', ''].join('\n');
}
