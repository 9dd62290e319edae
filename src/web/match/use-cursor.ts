import { useRef } from 'preact/hooks';
import { isTouchScreen } from '../theme.ts';

/** Whether to draw the keyboard cursor. On a touch screen it is hidden until a key has moved it. */
export function useShowsCursor(cursor: { readonly isPointing: boolean } | undefined): boolean {
  const isUnused = useRef(cursor).current === cursor && isTouchScreen();
  return cursor?.isPointing === false && !isUnused;
}
