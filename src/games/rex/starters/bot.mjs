// A bot for Rex billiards. Points have an x from the left and a y from the top.
//   view.cue    the ball that you strike, which must hit another
//   view.balls  the other balls on the table
//   view.holes  the holes, each with its value
// An action is an aim in whole numbers, and a strength from 1 to 100.
const between = (least, most) => least + Math.floor(Math.random() * (most - least + 1));

// Called for each shot. `legal` is only a sample here: any aim is allowed.
export function turn(view, legal) {
  const { cue, balls } = view;
  if (balls.length === 0) return legal[between(0, legal.length - 1)];
  const target = balls[between(0, balls.length - 1)];

  // Next step: hit the ball on the side that sends it to a hole, and spare view.mushroom.
  return {
    x: Math.round(10 * (target.x - cue.x)) + between(-200, 200),
    y: Math.round(10 * (target.y - cue.y)) || 1,
    strength: between(40, 80),
  };
}
