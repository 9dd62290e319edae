/** The colour token for each piece colour. */
export const TINTS = ['', 'cyan', 'green', 'red', 'yellow', 'blue', 'orange', 'purple', 'steel'];
