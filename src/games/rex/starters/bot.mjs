// Rex. An action is an aim and a strength from 1 to 100.
// x counts from the left, and y from the top.
//   view.cue: the ball that you strike
//   view.balls: the others; view.holes: their targets
const between = (least, most) => least + Math.floor(Math.random() * (most - least + 1));

// Called for each shot. `legal` is only a sample.
export function turn(view, legal) {
  const { cue, balls } = view;
  if (balls.length === 0) return legal[between(0, legal.length - 1)];
  const target = balls[between(0, balls.length - 1)];

  // Next step: hit the side that sends it to a hole.
  return {
    x: Math.round(10 * (target.x - cue.x)) + between(-200, 200),
    y: Math.round(10 * (target.y - cue.y)) || 1,
    strength: between(40, 80),
  };
}
