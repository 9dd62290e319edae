/** A colour token and an SVG path in a 48×48 box. It is stroked if it has a width, else filled. */
type Shape = readonly [paint: string, path: string, width?: number];

function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 10${2 * across} 0a${across} ${down} 0 10${-2 * across} 0`;
}

/** Round spots of one size. `places` is a flat list of x, y pairs. */
function spots(paint: string, size: number, ...places: number[]): Shape {
  const path = places.map((value, index) => (index % 2 === 0 ? `M${value} ` : `${value}v0`));
  return [paint, path.join(''), size];
}

/** These are in the same order as their names in the message catalogues. */
const NAMED: Record<string, Shape[]> = {
  sun: [
    ['orange', 'M24 4v5M24 39v5M4 24h5M39 24h5M10 10l3 3M35 35l3 3M10 38l3-3M35 13l3-3', 3],
    ['yellow', oval(24, 24, 11)],
    spots('black', 2.2, 20, 22, 28, 22),
    ['black', 'M20 27q4 4 8 0', 1.4],
  ],
  moon: [
    ['purple', 'M25 5a19 19 0 1018 26A15 15 0 0125 5z'],
    spots('yellow', 4, 36, 12),
    spots('yellow', 2.5, 41, 20, 31, 20),
  ],
  star: [
    ['yellow', 'M24 5l6 13 14 2-10 9 3 14-13-7-13 7 3-14-10-9 14-2z'],
    ['orange', 'M24 5l6 13 14 2-10 9 3 14-13-7-13 7 3-14-10-9 14-2z', 2],
  ],
  heart: [
    ['red', 'M24 42C-8 22 12-4 24 15 36-4 56 22 24 42z'],
    ['pink', 'M11 18q1-5 6-5', 2.5],
  ],
  cloud: [
    ['cyan', 'M13 30a8 8 0 010-16 11 11 0 0121-1 8.5 8.5 0 012 17z'],
    ['blue', 'M16 35l-2 6M25 35l-2 6M34 35l-2 6', 2.5],
  ],
  umbrella: [
    ['earth', 'M24 4v35a4 4 0 01-8 0', 2.5],
    ['blue', 'M4 25a20 18 0 0140 0q-7-5-13 0-7-5-14 0-6-5-13 0z'],
    ['cyan', 'M24 7q8 6 7 18-7-5-14 0-1-12 7-18z'],
  ],
  apple: [
    ['earth', 'M24 16q0-7-3-10', 2.5],
    ['red', 'M24 15C6 6 2 30 15 41q4 3 9 0 5 3 9 0C46 30 42 6 24 15z'],
    ['green', 'M25 11q2-8 11-6-2 8-11 6z'],
    ['pink', 'M13 24q0-5 4-6', 2.5],
  ],
  cherries: [
    ['green', 'M14 30Q18 14 29 6q0 14 4 24', 2.2],
    ['green', 'M29 6q10-3 14 6-10 3-14-6z'],
    spots('raspberry', 17, 13, 34, 34, 36),
    spots('pink', 3.5, 10, 31, 31, 33),
  ],
  pear: [
    ['earth', 'M24 11q0-5 4-7', 2.5],
    ['green', 'M24 9c10 0 6 10 11 16 7 10 0 19-11 19S6 35 13 25c5-6 1-16 11-16z'],
    ['yellow', 'M16 33q0-4 3-7', 2.5],
  ],
  carrot: [
    ['green', 'M32 16l1-11M32 16l9-9M32 16l11-1', 3.5],
    ['orange', 'M6 42q6-19 17-27c9-5 15 3 10 10Q25 35 6 42z'],
    ['brick', 'M21 20l4 4M24 30l-3-3M14 30l3 3', 1.5],
  ],
  mushroom: [
    ['wood-light', 'M19 25h10l2 15q-7 5-14 0z'],
    ['red', 'M5 25a19 19 0 0138 0q-19 6-38 0z'],
    spots('white', 5.5, 15, 17, 26, 12, 34, 20, 23, 22),
  ],
  tree: [
    ['earth', 'M21 36h6v9h-6z'],
    ['felt', 'M24 3l10 13h-5l9 11h-6l10 11H6l10-11h-6l9-11h-5z'],
  ],
  flower: [
    ['green', 'M24 26v18M24 41q7-1 10-7', 3],
    spots('pink', 11, 24, 9, 33, 15, 30, 25, 18, 25, 15, 15),
    spots('yellow', 10, 24, 18),
  ],
  leaf: [
    ['green', 'M10 37C3 15 22 8 42 6c0 22-10 38-32 31z'],
    ['felt', 'M6 42L33 15M17 31V21M17 31h10M25 23v-7M25 23h7', 1.8],
  ],
  fish: [
    ['orange', 'M33 24l12-10v20zM17 15l9-7 3 10z'],
    ['teal', 'M3 24q17-22 34 0Q20 46 3 24z'],
    ['cyan', 'M18 17q4 7 0 14', 2],
    spots('black', 3, 12, 22),
  ],
  cat: [
    ['stone', 'M8 24L9 6l11 8h8l11-8 1 18c4 23-36 23-32 0z'],
    spots('black', 4, 17, 25, 31, 25),
    ['pink', 'M21 30h6l-3 4zM12 12l5 4-5 3zM36 12l-5 4 5 3z'],
    ['black', 'M3 29l11 2M4 37l10-3M45 29l-11 2M44 37l-10-3M20 36q3 1 4-2 1 3 4 2', 1.1],
  ],
  duck: [
    ['cyan', 'M4 42q5-4 10 0t10 0 10 0 10 0', 2.5],
    ['orange', 'M11 13l-9 3 9 3z'],
    ['yellow', 'M14 22a8 8 0 1110-1q8 5 19-2 2 20-19 20C8 39 7 27 14 22z'],
    ['orange', 'M21 29q7 7 14-1', 1.8],
    spots('black', 2.6, 16, 13),
  ],
  ladybird: [
    ['black', 'M21 9l-4-5M27 9l4-5M5 19l38 16M43 19L5 35M4 27h40', 1.6],
    spots('black', 14, 24, 13),
    ['red', oval(24, 28, 15, 16)],
    ['black', 'M24 12v32', 1.5],
    spots('black', 5, 17, 22, 31, 22, 15, 31, 33, 31, 20, 37, 28, 37),
  ],
  butterfly: [
    ['purple', 'M24 24C10-6-8 20 16 26zM24 24C38-6 56 20 32 26z'],
    ['pink', 'M24 24C0 24 12 56 24 28c12 28 24-4 0-4z'],
    spots('yellow', 5, 12, 17, 36, 17),
    ['black', 'M24 17v17', 3.5],
    ['black', 'M20 8l4 9 4-9', 1.2],
  ],
  snail: [
    ['green', 'M42 39H14q-5 0-5-6v-9', 6],
    ['green', 'M8 23l-3-8M10 23l2-8', 1.5],
    spots('orange', 26, 28, 24),
    ['earth', 'M28 25a2 2 0 114-1 5 5 0 11-10 0 7 7 0 0115-2', 2],
    spots('black', 2.6, 5, 15, 12, 15),
  ],
  house: [
    ['wood-light', 'M10 22h28v21H10z'],
    ['brick', 'M3 24L24 5l8 7V7h5v10l8 7z'],
    ['earth', 'M14 30h8v13h-8z'],
    ['blue', 'M26 29h8v8h-8z'],
  ],
  boat: [
    ['red', 'M25 4q13 11 15 25H25z'],
    ['yellow', 'M22 10v19H9z'],
    ['earth', 'M5 32h38l-7 9H12z'],
    ['blue', 'M4 42q5-4 10 0t10 0 10 0 10 0', 2.5],
  ],
  car: [
    ['blue', 'M3 34v-8q0-3 7-4l6-10h15l7 10q7 1 7 5v7z'],
    ['white', 'M14 22l4-7h5v7zM26 22v-7h4l4 7z'],
    spots('black', 11, 13, 35, 35, 35),
    spots('stone', 4, 13, 35, 35, 35),
  ],
  rocket: [
    ['orange', 'M19 35h10l-5 11z'],
    ['red', 'M17 23l-8 9v7l10-5h10l10 5v-7l-8-9z'],
    ['steel', 'M24 2q13 12 6 33H18Q11 14 24 2z'],
    spots('white', 9, 24, 18),
    spots('cyan', 6, 24, 18),
  ],
  balloon: [
    ['stone', 'M24 34q-5 5 0 7t-2 5', 1.4],
    ['pink', 'M24 32C4 24 10 3 24 3s20 21 0 29l3 3h-6z'],
    ['white', 'M17 14q0-4 4-6', 2.5],
  ],
  key: [['brass', `${oval(15, 15, 8)}M21 21l19 19M32 32l-5 5M38 38l-5 5`, 4.5]],
  crown: [
    ['yellow', 'M8 36L5 15l11 9 8-15 8 15 11-9-3 21z'],
    ['orange', 'M9 38h30', 4],
    spots('red', 5, 5, 14, 24, 8, 43, 14),
    spots('blue', 5, 24, 28),
  ],
  snowman: [
    ['earth', 'M15 30l-10-6M33 30l10-6', 1.8],
    ['cyan', oval(24, 34, 11) + oval(24, 18, 8)],
    ['black', 'M19 3h10v7h4v2H15v-2h4z'],
    spots('black', 2, 21, 16, 27, 16, 24, 32, 24, 38),
    ['orange', 'M23 18l9 2-9 2z'],
    ['red', 'M18 25q6 3 12 0', 3],
  ],
};

export const PICTURES = Object.values(NAMED);
