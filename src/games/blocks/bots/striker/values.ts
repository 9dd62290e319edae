/** What the search strives for. A hundred is about one row of garbage sent. */
export interface Values {
  // What a placement does.

  readonly sent: number;
  /** For each row cleared, since its cells can send nothing more. */
  readonly cleared: number;
  /** For a T that is placed without a spin that clears. */
  readonly wastedT: number;

  // What is kept for later.

  readonly backToBack: number;
  readonly heldT: number;
  readonly heldI: number;
  /** For a place that a T can spin into, by the rows that it would clear. */
  readonly emptySlot: number;
  readonly singleSlot: number;
  readonly doubleSlot: number;
  /** For each row, up to four, that lacks only its cell in the lowest column. */
  readonly readyRows: number;
  /** For the lowest column being at a wall, or next to that, where slots are hard to build. */
  readonly shaftAtWall: number;
  readonly shaftNearWall: number;

  // The shape of the stack, once a T has cleared its slot.

  readonly height: number;
  /** For the square of the rows above half of the well. */
  readonly danger: number;
  /** Empty cells with a filled one anywhere above. */
  readonly holes: number;
  /** Given back for each hole that a piece can slide into. */
  readonly openHoles: number;
  readonly rowsWithHoles: number;
  /** For the cells above each hole, up to a few. */
  readonly cover: number;
  /** Changes between filled and empty along the rows. */
  readonly transitions: number;
  /** The differences in height between neighbours, leaving out the lowest column, and their squares. */
  readonly steps: number;
  readonly squaredSteps: number;
}

/** Set by reasoning, and then refined by `bench/tune-striker.ts`. */
export const ATTACKING: Values = {
  sent: 100,
  cleared: -51,
  wastedT: -97,
  backToBack: 130,
  heldT: 36,
  heldI: 14,
  emptySlot: 42,
  singleSlot: 124,
  doubleSlot: 244,
  readyRows: 27,
  shaftAtWall: -28,
  shaftNearWall: -21,
  height: -7,
  danger: -13,
  holes: -62,
  openHoles: 50,
  rowsWithHoles: -73,
  cover: -7,
  transitions: -12,
  steps: -8,
  squaredSteps: -4,
};

/** For a race, in which only clearing counts. */
export const CLEARING: Values = {
  ...ATTACKING,
  sent: 0,
  cleared: 30,
  wastedT: 0,
  backToBack: 0,
  heldT: 0,
  emptySlot: 0,
  singleSlot: 0,
  doubleSlot: 0,
  readyRows: 0,
  shaftAtWall: 0,
  shaftNearWall: 0,
  cover: -25,
};
