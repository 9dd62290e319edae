import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Area, areaBetween, holds } from '../../../../games/caves/editor/shapes.ts';
import type { DraftEditor } from '../../../../play/games/caves/draft-editor.ts';
import { useCanvas } from '../../../ui/canvas.ts';
import { useLatest, useMessages, useSize } from '../../../ui/hooks.ts';
import { Swatch } from '../art/swatch.tsx';
import type { Camera } from './camera.ts';
import { gesturesOf } from './gestures.ts';
import { Painter } from './painter.ts';

interface MapViewProps {
  draftEditor: DraftEditor;
  camera: Camera;
  /** Whether dragging scrolls the map instead of drawing on it. */
  isHand: boolean;
}

/** The cave being drawn, with the cursor and the selection over it. */
export function MapView({ draftEditor, camera, isHand }: MapViewProps): VNode {
  const { text } = useMessages();
  const { picture, cursor, selection, tool, element, anchor } = draftEditor.editor;
  const { x, y, size } = camera;
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useMemo(() => new Painter(), []);
  const latestIsHand = useLatest(isHand);
  const gestures = useMemo(() => gesturesOf(draftEditor, camera, () => latestIsHand.current), []);
  const room = useSize(surface);
  const density = devicePixelRatio;

  useCanvas(canvas, (context) => painter.paint(context, draftEditor.editor.picture, camera));
  useLayoutEffect(() => surface.current!.focus(), []);
  useLayoutEffect(() => {
    if (room.width === 0) return;
    camera.frame(picture, { width: room.width * density, height: room.height * density }, density);
  }, [picture.width, picture.height, room, density]);

  const place = (area: Area): Record<string, string> => ({
    left: `${(x + area.x * size) / density}px`,
    top: `${(y + area.y * size) / density}px`,
    width: `${(area.width * size) / density}px`,
    height: `${(area.height * size) / density}px`,
  });
  const draws = !isHand && tool !== 'select' && tool !== 'pick';
  return (
    <div
      ref={surface}
      class="editor-sheet"
      role="application"
      tabIndex={0}
      aria-label={text('editor-map')}
      {...gestures}
      style={{ cursor: isHand ? 'grab' : selection && holds(selection, cursor) ? 'move' : '' }}
    >
      <div class="editor-ground" style={place({ ...picture, x: 0, y: 0 })} />
      <canvas ref={canvas} />
      {selection && <div class="editor-selection" style={place(selection)} />}
      <div class="editor-cursor" style={place(areaBetween(cursor, cursor))}>
        {draws && !anchor && <Swatch element={element} />}
      </div>
    </div>
  );
}
