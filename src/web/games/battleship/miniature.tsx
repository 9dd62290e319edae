import type { VNode } from 'preact';
import { mix } from '../../theme.ts';

const FLAME = 'c-6 0-7-6-4-10q.5 2 2 2.5-1-4.5 3-7.5 0 3 3 6c3 4 1 9-4 9';

function Ship({ at, length }: { at: string; length: number }): VNode {
  return (
    <g transform={at} stroke={mix('steel', 'black', 50)}>
      <path
        d={`M6-6h${length}q11 0 17 6-6 6-17 6H6a5 6 0 010-12`}
        fill={mix('wood-light')}
        stroke={mix('steel')}
        stroke-width="2"
      />
      <path
        d={`M8-3h9v6H8zM${length + 2}-3h4l3 2h6-6v2h6-6l-3 2h-4z`}
        fill={mix('steel', 'white', 60)}
        stroke-width=".8"
      />
    </g>
  );
}

export function Miniature(): VNode {
  return (
    <g transform="translate(8 5)">
      <path d="M0 0h144v90H0z" fill={mix('sea')} stroke={mix('sea-deep')} stroke-width="2" />
      <g fill="none" stroke={mix('sea-deep')}>
        <path d="M0 45h144" stroke-width="90" stroke-dasharray=".4 17.6" />
        <path d="M72 0v90" stroke-width="144" stroke-dasharray=".4 17.6" />
        {['9 9', '81 63', '135 9', '27 81', '63 45'].map((at) => (
          <path
            key={at}
            d={`M${at}m-4 0a4 4 0 108 0 4 4 0 10-8 0m3.5 0h1`}
            stroke-linecap="round"
          />
        ))}
      </g>
      <Ship at="translate(18 27)" length={47} />
      <Ship at="translate(117 90)rotate(-90)" length={29} />
      <path
        d={`M45 32${FLAME}M63 32${FLAME}`}
        fill={mix('yellow')}
        stroke={mix('red')}
        stroke-width="2"
        stroke-linejoin="round"
      />
      <path
        d="M39 63a6 6 0 1012 0 6 6 0 10-12 0m-3 0h6m6 0h6m-9-9v6m0 6v6"
        fill="none"
        stroke={mix('danger')}
        stroke-width="1.5"
      />
    </g>
  );
}
