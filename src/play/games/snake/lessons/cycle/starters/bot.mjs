export function turn(view) {
  const [x, y] = view.you.body[0]; // From 0, at the top left.
  const [right, bottom] = [view.width - 1, view.height - 1];
  if (x === 0) return y === 0 ? 'right' : 'up';
  if (y % 2 === 0) return x === right ? 'down' : 'right';
  // The rows 1, 3, 5 and 7. Your code goes here.
  return 'left';
}
