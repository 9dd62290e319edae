export const LANGUAGES = ['javascript', 'python'] as const;
export type Language = (typeof LANGUAGES)[number];

export const MAX_MEGABYTES = 256;

/** Takes one message of the protocol and returns the reply, both as JSON. */
export type Interpreter = (message: string) => string;

/** Starts an interpreter whose only ways out are its replies and `print`. */
export type StartInterpreter = (
  wasm: WebAssembly.Module,
  print: (text: string) => void,
) => Interpreter | Promise<Interpreter>;

/** All that is needed to run a bot. It can be sent to a worker. */
export interface Program {
  readonly language: Language;
  readonly code: string;
  /** The language's interpreter. */
  readonly wasm: WebAssembly.Module;
}
