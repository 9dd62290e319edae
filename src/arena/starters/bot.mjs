// Called for each move. `view` is the position, and `legal` lists the actions open to you.
export function turn(view, legal) {
  return legal[Math.floor(Math.random() * legal.length)];
}
