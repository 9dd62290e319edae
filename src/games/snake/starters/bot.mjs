// A bot for Snake. A point is [x, y], from the top left.
//   view.you.body     your points, the head first
//   view.others       the other snake, in a duel
//   view.raspberries  their points
// An action is "up", "right", "down" or "left".
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

// Called before each step. `legal` lists the actions open to you.
export function turn(view, legal) {
  const [x, y] = view.you.body[0];
  const [goalX, goalY] = view.raspberries[0];
  const distances = legal.map((way) => {
    const [stepX, stepY] = STEPS[way];
    return Math.abs(x + stepX - goalX) + Math.abs(y + stepY - goalY);
  });

  // Next step: keep out of the walls and of your own body.
  return legal[distances.indexOf(Math.min(...distances))];
}
