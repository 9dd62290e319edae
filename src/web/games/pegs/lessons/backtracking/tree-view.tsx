import type { VNode } from 'preact';
import type { Point } from '../../../../../engine/grid.ts';
import type { Scene, Try } from '../../../../../play/games/pegs/lessons/backtracking/tree.ts';
import { useMessages } from '../../../../ui/hooks.ts';

const [WIDTH, HEIGHT] = [100, 130];
const FEWEST_COLUMNS = 5;

/** Each leaf has a column, and a parent stands in the middle over its leaves. */
function layOut(tries: readonly Try[], levels: number): { points: Point[]; columns: number } {
  const leaves = tries.map(() => 0);
  for (let at = tries.length - 1; at >= 0; at--) {
    leaves[at] ||= 1;
    if (at > 0) leaves[tries[at]!.parent]! += leaves[at]!;
  }
  const columns = Math.max(FEWEST_COLUMNS, leaves[0]!);
  const free: number[] = [];
  const points: Point[] = [];
  for (const [at, { parent }] of tries.entries()) {
    const left = free[parent] ?? (columns - leaves[0]!) / 2;
    if (at > 0) free[parent]! += leaves[at]!;
    free[at] = left;
    const y = at > 0 ? points[parent]!.y + HEIGHT / levels : 0;
    points.push({ x: (WIDTH * (left + leaves[at]! / 2)) / columns, y });
  }
  return { points, columns };
}

function markOf(kind: Try['kind'], { x, y }: Point, r: number): string {
  if (kind === 'stuck')
    return `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;
  if (kind === 'known') return `M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z`;
  return kind === 'won' ? `M${x - 3} ${y}l2 3 5-7` : `M${x} ${y}h0`;
}

const KINDS = ['open', 'stuck', 'known', 'won'] as const;

interface TreeViewProps {
  tree: NonNullable<Scene['tree']>;
  /** How many jumps a win takes. */
  levels: number;
  hasMemory: boolean;
}

export function TreeView({ tree, levels, hasMemory }: TreeViewProps): VNode {
  const { text } = useMessages();
  const tries = tree.tries.slice(0, tree.size);
  const { points, columns } = layOut(tries, Math.max(1, levels));
  const size = Math.max(0.8, Math.min(2.4, 40 / columns));
  const edge = (at: number): string => {
    const [from, to] = [points[tries[at]!.parent] ?? points[0]!, points[at]!];
    return `M${from.x} ${from.y}L${to.x} ${to.y}`;
  };
  let way = '';
  for (let at = tree.at; at > 0; at = tries[at]!.parent) way += edge(at);
  const marks = (kind: Try['kind']): string =>
    tries.map((each, at) => (each.kind === kind ? markOf(kind, points[at]!, size) : '')).join('');
  return (
    <figure class="backtracking-tree">
      <svg
        viewBox={`-5 -7 ${WIDTH + 10} ${HEIGHT + 14}`}
        role="img"
        aria-label={text('tree', { tried: tree.size })}
        style={{ '--mark': size }}
      >
        <path data-kind="edge" d={tries.map((_, at) => edge(at)).join('')} />
        <path data-kind="way" d={way} />
        <circle cx={points[tree.at]!.x} cy={points[tree.at]!.y} r="5.5" />
        {KINDS.map((kind) => (
          <path key={kind} data-kind={kind} d={marks(kind)} />
        ))}
      </svg>
      <figcaption>
        {KINDS.filter((kind) => hasMemory || kind !== 'known').map((kind) => (
          <span key={kind}>
            <svg aria-hidden="true" viewBox="-5 -5 10 10">
              <path data-kind={kind} d={markOf(kind, { x: 0, y: 0 }, 3)} />
            </svg>
            {text(`tree.${kind}`)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
