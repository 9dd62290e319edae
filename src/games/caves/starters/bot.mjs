// Caves. An action is "u", "r", "d", "l", or "." to wait.
//   view.rows: "." earth, "d" diamond, "Y" open exit
//   view.miner: where you are, as [x, y]
const STEPS = { u: [0, -1], r: [1, 0], d: [0, 1], l: [-1, 0] };
const choice = (list) => list[Math.floor(Math.random() * list.length)];

// Called for each step. `legal` lists your options.
export function turn(view, legal) {
  const [x, y] = view.miner;
  const signTowards = (way) => view.rows[y + STEPS[way][1]]?.[x + STEPS[way][0]];

  // Next step: find the shortest way to a diamond.
  for (const wanted of 'Yd. ') {
    const ways = Object.keys(STEPS).filter((way) => signTowards(way) === wanted);
    if (ways.length > 0) return choice(ways);
  }
  return choice(legal);
}
