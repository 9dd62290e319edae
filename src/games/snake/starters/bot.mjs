// Snake. A point is [x, y], from the top left.
//   view.you.body: your points, the head first
//   view.raspberries: their points
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

// Called for each step. `legal` lists your options.
export function turn(view, legal) {
  const [x, y] = view.you.body[0];
  const [goalX, goalY] = view.raspberries[0];
  const distances = legal.map((way) => {
    const [stepX, stepY] = STEPS[way];
    return Math.abs(x + stepX - goalX) + Math.abs(y + stepY - goalY);
  });

  // Next step: keep out of the walls and your own body.
  return legal[distances.indexOf(Math.min(...distances))];
}
