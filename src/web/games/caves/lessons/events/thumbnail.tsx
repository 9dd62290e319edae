import type { VNode } from 'preact';
import { mix } from '../../../../theme.ts';

export function Thumbnail(): VNode {
  return (
    <g stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
      <rect x="12" y="7" width="136" height="86" rx="8" fill={mix('earth')} />
      <path d="M63 12h34v40h42v34H21V52h42z" fill={mix('black')} />
      <circle cx="80" cy="28" r="13" fill={mix('stone')} />
      <path d="M109 58l24 22V58l-24 22z" fill={mix('pink')} />
      <circle cx="38" cy="70" r="10" fill={mix('orange', 'ivory', 58)} />
      <path d="M25 67a13 11 0 0126 0z" fill={mix('yellow')} />
      <g fill="none" stroke={mix('white')}>
        <rect x="67" y="56" width="26" height="26" rx="4" stroke-dasharray="3 6" />
        <path d="M75 45l5 5 5-5M56 64l5 5-5 5M104 64l-5 5 5 5" />
      </g>
    </g>
  );
}
