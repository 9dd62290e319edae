// 1 is a peg, and 0 an empty hole.
function solve(pegs, jumps) {
  if (pegs.filter(Boolean).length === 1) return [];
  for (const [start, over, end] of jumps) {
    if (!pegs[start] || !pegs[over] || pegs[end]) continue;
    [pegs[start], pegs[over], pegs[end]] = [0, 0, 1];
    const rest = solve(pegs, jumps);
    if (rest) return [[start, over, end], ...rest];
    // That jump has failed. Your code goes here.
  }
  return null;
}

export const turn = (view) => solve(view.pegs, view.jumps) ?? [];
