// What a lesson consists of, besides its texts and its picture. docs/extending.md has an example.
import type { Message, Values } from '../../engine/message.ts';
import type { Cache } from '../../engine/search.ts';
import type { Language } from '../workshop/sandbox/interpreter.ts';
import type { PupilsCode } from './pupils-code.ts';

/** One moment of a trace. It is plain data, and is never changed once it has been made. */
export interface Frame<Scene = unknown> {
  /** All that the picture needs. */
  readonly scene: Scene;
  /** The caption under the picture, which a screen reader speaks and `octet learn` prints. */
  readonly say: Message;
  /** The line of the step's pseudocode that has just run, from 1. */
  readonly line?: number | undefined;
  /** Each is labelled by the message `variables.<name>`. */
  readonly variables?: Values | undefined;
}

/** Adds a frame to the trace. */
export type Show<Scene = unknown> = (frame: Frame<Scene>) => void;

/** A number is shown as it is, and a name as the message `step-<id>.<name>`. */
export type Choice = number | string;

export interface Guess<Scene> {
  readonly choices: readonly Choice[];
  /** The truth, as the end of the trace shows it. Of numbers, the nearest choice is right. */
  answer(end: Scene): Choice;
}

export interface Verdict {
  readonly isPassed: boolean;
  readonly say: Message;
}

/** The pupil arranges something in the picture, and presses Check. */
export interface PictureExercise<Scene> {
  check(end: Scene): Verdict;
}

/** The pupil changes some code, which runs in the workshop's sandbox. */
export interface CodeExercise<Position, Scene> {
  readonly starters: Readonly<Record<Language, string>>;
  /** Whether the code is a whole bot for the game, and so can be opened in the workshop. */
  readonly isBot: boolean;
  run(code: PupilsCode, position: Position, show: Show<Scene>): Promise<Verdict>;
}

/** Its texts are the message `step-<id>` and that message's attributes. */
export interface Step<Position = unknown, Scene = unknown> {
  readonly id: string;
  /** At least one frame. It runs at every touch, so it should take no more than some 20 ms. */
  trace(position: Position): Iterable<Frame<Scene>>;
  /** Frames that follow those of `trace` and take long. A worker makes them, and may be stopped. */
  longTrace?(position: Position, show: Show<Scene>, cache: Cache): void | Promise<void>;
  /** How long a frame stays, in ms. Playing begins with the first, and quickens to the second. */
  readonly pace?: readonly [first: number, later: number];
  /** The values for `.text` and `.question`. */
  values?(first: Scene): Values;
  /** The trace stays at its first frame until the pupil has answered `.question`. */
  readonly guess?: Guess<Scene>;
  /** The values for `.reveal`, which appears once the trace has been played to its end. */
  figures?(end: Scene): Values;
  /** The last step has one. */
  readonly exercise?: PictureExercise<Scene> | CodeExercise<Position, Scene>;
}

/** A position is all that the pupil can change in the pictures. The steps share it. */
export interface Lesson<Position = unknown, Scene = unknown> {
  readonly start: Position;
  /** Writes a position for a link, at best in letters, digits and `.-_` alone. */
  write(position: Position): string;
  /** Throws a Problem that says what is wrong, if the text is damaged or cannot be played. */
  read(text: string): Position;
  readonly steps: readonly Step<Position, Scene>[];
}
