export interface PictureProps<Position = unknown, Scene = unknown> {
  /** The id of the step. */
  readonly step: string;
  readonly scene: Scene;
  readonly position: Position;
  /** Whether the trace waits for a guess. */
  readonly isLocked: boolean;
  /** Whether the exercise has just been passed. */
  readonly isPassed: boolean;
  /**
   * Traces another position. It plays on from the first scene that `playFrom` accepts. Without
   * that it stays at the same frame, or at the end.
   */
  readonly change: (position: Position, playFrom?: (scene: Scene) => boolean) => void;
}
