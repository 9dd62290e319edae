import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Element } from '../../../../games/caves/elements.ts';
import { type Tints, withTints } from './brush.ts';
import { drawElement } from './index.tsx';
import './swatch.css';

const SIDE = 96;

/** One element, at whatever size CSS gives it. */
export function Swatch({ element, tints }: { element: Element; tints?: Tints | undefined }): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => withTints(tints, () => drawElement(ref.current!.getContext('2d')!, element, 0, 0, SIDE)),
    [element],
  );
  return <canvas ref={ref} class="cave-swatch" width={SIDE} height={SIDE} />;
}
