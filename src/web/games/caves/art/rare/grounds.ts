import { range } from '../../../../../engine/grid.ts';
import { variantOf } from '../../../../../games/caves/elements.ts';
import { fill, glow, oval, parsed, type Picture, scatter, star, stroke } from '../brush.ts';
import { bricks, earth, SQUARE, steel, wall } from '../ground.ts';
import { diamond } from '../things.ts';
import { earthFrame, type Look } from '../tiles.ts';
import { key } from './items.ts';
import {
  box,
  CYCLE,
  cycleFrame,
  DARK_IRON,
  glue,
  INK,
  IRON,
  layered,
  line,
  placed,
} from './shapes.ts';

const BRICK_DOT = 'brick ivory 25';
const STEEL_DOT = 'steel black 22';
const EARTH_DOT = 'earth black 20';

const gravel = layered(earth, (context, frame) => {
  context.globalCompositeOperation = 'source-atop';
  const chips = (lower: number): string =>
    range(5)
      .map((index) => {
        const [x, y] = [0, 50].map((lead) => 22 * scatter((frame >> 4) * 7 + index + lead) - 12);
        return `M${x} ${y! + lower}l1.6-1.8 2 .8-.4 1.8z`;
      })
      .join('');
  fill(context, chips(0.9), 'earth black 52');
  fill(context, chips(0), 'earth ivory 16');
});

/** The frame is the slope: the corner that is cut away goes anticlockwise from the top right. */
function sloped(material: Picture, edge: string): Picture {
  return (context, frame) => {
    const [x, y] = [frame % 3 ? -17 : 17, frame < 2 ? -17 : 17];
    context.clip(parsed(`M${-x} ${y}L${x} ${-y}H${-x}z`));
    placed(context, {}, () => material(context, 0));
    stroke(context, `M${-x} ${y}L${x} ${-y}`, `${edge} ${frame < 2 ? 'ivory 35' : 'black 55'}`, 4);
  };
}

/** A wall with a coping, off which nothing rolls. */
const flatWall = layered(wall, (context) => {
  fill(context, 'M-16-16h32v8h-32z', 'brick ivory 58', 'brick black 72');
  fill(context, 'M-16-10h32v2h-32z', 'black transparent 75');
});

const cracks: Picture = (context) => {
  const path = 'M-2-15l3 8-6 6 6 6-2 10M1-7l9 2M-5-1l-8 2M1 5l7 4';
  placed(context, { x: 0.8, y: 0.8 }, () => stroke(context, path, 'white transparent 60', 1));
  stroke(context, path, INK, 1.6);
};

/** A bite out of one corner, with crumbs. */
const nibbled: Picture = (context) => {
  fill(context, oval(7, -7, 4.6) + oval(2, -4, 3.4) + oval(8, -1, 3.2), 'hollow');
  fill(context, oval(-5, 4, 1.5) + oval(1, 8, 1.2) + oval(-8, -5, 1.1), 'hollow');
};

const SIDEWAYS = 'M-7-4l-4 4 4 4M7-4l4 4-4 4';
const UPRIGHT = 'M-4-7l4-4 4 4M-4 7l4 4 4-4';
const ARROWS = [SIDEWAYS, UPRIGHT, SIDEWAYS + UPRIGHT];

/** `first` is the place in `ARROWS` of its first variant. The switch swaps the first two. */
function growing(material: Picture, dot: string, first: number): Look {
  return {
    picture: layered(material, (context, frame) => line(context, ARROWS[frame]!, 'ivory', 2)),
    dot,
    layer: 'block',
    frame({ view }, element) {
      const ways = first + variantOf(element);
      return view?.gear?.wallsTurned && ways < 2 ? 1 - ways : ways;
    },
  };
}

const orangeBricks: Picture = (context) => bricks(context, 'orange', 0);

const trapWall: Picture = (context) => {
  fill(context, 'M-14 8l4.6 8 4.7-8L0 16l4.7-8 4.7 8L14 8z', IRON, INK);
  context.clip(parsed('M-16-16h32v24h-32z'));
  wall(context, 0);
};

/** A wall with something set into a niche. */
function walled(thing: Picture): Picture {
  return layered(wall, (context, frame) => {
    fill(context, box(-10, -10, 20, 20, 5), 'brick black 78');
    placed(context, { scale: 0.6 }, () => thing(context, frame));
  });
}

const unknown: Picture = (context) => {
  fill(context, SQUARE, DARK_IRON);
  stroke(context, 'M-5-5a5 5 0 1 1 7.5 4.3Q0 1 0 4M0 9.5v.1', 'ivory', 3);
};

/** Frame 0 is dormant and frame 1 is spent. The next `CYCLE` frames are active. */
const magicWall: Picture = (context, frame) => {
  bricks(context, frame === 1 ? 'steel' : 'purple', 0);
  if (frame < 2) return fill(context, star(0, 0, 8), frame ? 'black' : 'pink white 40');
  glow(context, 0, 0, 16, 'pink transparent 30');
  context.rotate((Math.PI / 2) * (frame / CYCLE));
  fill(context, star(0, 0, 12) + star(9, 9, 3.5) + star(-9, -9, 3.5), 'white');
};

/** How a hidden exit looks in the editor. In play it looks like steel. */
const hiddenExit: Picture = (context) => {
  steel(context, 0);
  context.setLineDash([2, 3.4]);
  stroke(context, 'M-6.5 12V-2a6.5 6.5 0 0 1 13 0v14z', 'yellow', 1.8);
};

function terrain(picture: Picture, dot: string): Look {
  return { picture, dot, layer: 'terrain' };
}

export const GROUNDS = {
  gravel: { ...terrain(gravel, EARTH_DOT), frame: earthFrame },
  'glued-earth': { ...terrain(layered(earth, glue), 'earth yellow 25'), frame: earthFrame },
  'earth-slope': terrain(sloped(earth, 'earth'), EARTH_DOT),
  'wall-slope': terrain(sloped(wall, 'brick'), BRICK_DOT),
  'steel-slope': terrain(sloped(steel, 'steel'), STEEL_DOT),
  'flat-wall': terrain(flatWall, BRICK_DOT),
  'weak-steel': terrain(layered(steel, cracks), STEEL_DOT),
  'false-wall': terrain(layered(wall, nibbled), BRICK_DOT),
  'false-steel': terrain(layered(steel, nibbled), STEEL_DOT),
  'walled-diamond': terrain(walled(diamond), BRICK_DOT),
  'walled-key': terrain(walled(key), BRICK_DOT),
  unknown: terrain(unknown, DARK_IRON),
  'hidden-exit': terrain(hiddenExit, STEEL_DOT),
  'trap-wall': { picture: trapWall, dot: BRICK_DOT },
  'widening-wall': growing(orangeBricks, 'brick orange 60', 0),
  'rising-wall': growing(orangeBricks, 'brick orange 60', 1),
  'spreading-wall': growing(orangeBricks, 'brick orange 60', 2),
  'growing-steel': growing(steel, STEEL_DOT, 0),
  'magic-wall': {
    picture: magicWall,
    dot: 'pink',
    layer: 'block',
    frame: (setting) =>
      ({ dormant: 0, spent: 1, active: 2 + cycleFrame(setting) })[setting.view?.magic ?? 'dormant'],
  },
} satisfies Record<string, Look>;
