import type { VNode } from 'preact';

/** A cell of a small picture of a well. Its `y` counts from the top. */
export function FlatTile({ x, y, fill }: { x: number; y: number; fill: string }): VNode {
  return <rect x={x + 0.05} y={y + 0.05} width=".9" height=".9" rx=".12" fill={fill} />;
}
