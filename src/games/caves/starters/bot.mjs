// A bot for Caves.
//   view.rows   the cave: "." earth, "d" a diamond, "r" a stone, "Y" the open exit
//   view.miner  where you are, as [x, y] from the top left
// An action is "u", "r", "d" or "l" to walk, a capital to reach without walking, or "." to wait.
const STEPS = { u: [0, -1], r: [1, 0], d: [0, 1], l: [-1, 0] };
const choice = (list) => list[Math.floor(Math.random() * list.length)];

// Called before each step. `legal` lists the actions open to you.
export function turn(view, legal) {
  const [x, y] = view.miner;
  const signTowards = (way) => view.rows[y + STEPS[way][1]]?.[x + STEPS[way][0]];

  // Next step: find the shortest way to a diamond, and look out for stones above you.
  for (const wanted of 'Yd. ') {
    const ways = Object.keys(STEPS).filter((way) => signTowards(way) === wanted);
    if (ways.length > 0) return choice(ways);
  }
  return choice(legal);
}
