import type { ButtonHTMLAttributes, VNode } from 'preact';
import { keepFocus } from './focus.ts';

export const STAR = 'M12 2.5l2.9 6.2 6.6.9-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7-4.9-4.6 6.6-.9z';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  pause: 'M8.5 5v14M15.5 5v14',
  play: 'M8 5l11 7-11 7z',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4',
  earlier: 'M6 6v12M18 6l-8 6 8 6z',
  later: 'M18 6v12M6 6l8 6-8 6z',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v6h14v-6',
  file: 'M3 19V6h6l2 3h10v10z',
  cup: 'M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
  sliders:
    'M4 8h9M19 8h1M4 16h1M11 16h9M13 8a3 3 0 106 0 3 3 0 10-6 0M5 16a3 3 0 106 0 3 3 0 10-6 0',
  calendar: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
};

/** The name of a shared icon, or a game's own icon as an SVG path in a 24×24 box. */
export type Glyph = keyof typeof PATHS | `M${string}`;

export function Icon({ glyph }: { glyph: Glyph }): VNode {
  const paths: Record<string, string> = PATHS;
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[glyph] ?? glyph} />
    </svg>
  );
}

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  glyph: Glyph;
  label: string;
}

export function IconButton({ glyph, label, ...rest }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      title={label}
      onMouseDown={keepFocus}
      {...rest}
    >
      <Icon glyph={glyph} />
    </button>
  );
}
