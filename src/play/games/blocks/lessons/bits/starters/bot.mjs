// piece and well are one row each, as numbers.
// AND is written &, and OR is written |.
export function turn({ piece, well }) {
  if (piece === well) return 'hit'; // Mend this test.
  if (well === 255) return 'full'; // And this one.
  return 'free';
}
