import { type Cave, drawn } from '../cave.ts';

/** The cave that the game opens with. It is apart from the rest, which are fetched on demand. */
export const FIRST_CAVE: Cave = {
  name: 'First Light',
  quota: 10,
  seconds: 0,
  ...drawn([
    '                              ',
    '   w      ...                 ',
    '  www    .....     ...r       ',
    ' wwwww    .w.   .........     ',
    ' w   w     w r..............  ',
    '   P   ......................W',
    '.wwwww..d.d.d....www....dd...W',
    'W...............ww ww....d..WW',
    'W..www........www   ww.......W',
    'WW..wwww..d...w      ww..r...W',
    'WW.....ww..d.    d d  w......W',
    'W..d.r......dd.wwWWWWww..www.W',
    'W.ddd....www.............  w.W',
    'WW.d...wwwwww....d.d.d... XwWW',
    'WWW...WWWwwWWWW........WwwwwWW',
    'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW',
  ]),
};

/** For each cave of the campaign: the time of its solution, and a fifth more for hesitating. */
export const PAR_SECONDS = [
  12, 30, 34, 40, 39, 26, 33, 39, 33, 47, 53, 71, 44, 52, 70, 29, 70, 64, 78, 51,
];
