// (vx, vy) is the red ball's velocity.
// (nx, ny) points along the line of centres. Its length is 1.
export function turn({ vx, vy, nx, ny }) {
  // Return the white ball's velocity.
  return [vx, vy];
}
