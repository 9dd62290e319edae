// The sandbox's side of the connection. It runs in a worker, which is terminated if the bot hangs.
import type { Interpreter, Language, Program, StartInterpreter } from './interpreter.ts';
import { startJavaScript } from './javascript.ts';
import { startPython } from './python.ts';

/** So many characters of what a bot prints are kept for each move. */
const MAX_LOG_LENGTH = 4000;
const MAX_OUTPUT_LENGTH = 2 ** 20;

const INTERPRETERS: Readonly<Record<Language, StartInterpreter>> = {
  javascript: startJavaScript,
  python: startPython,
};

/** The first request starts an interpreter. Each later one is a message for the bot, as JSON. */
export type SandboxRequest = Omit<Program, 'code'> | string;
export type SandboxEvent = { readonly log: string } | { readonly reply: string };

export function serve(
  post: (event: SandboxEvent) => void,
): (request: SandboxRequest) => Promise<void> {
  let interpreter: Interpreter;
  let printed = 0;
  const fail = (fault: object): void => post({ reply: JSON.stringify({ fault }) });

  // The log is sent at once, since an endless loop may follow.
  const print = (text: string): void => {
    const room = MAX_LOG_LENGTH - printed;
    const wasFlooded = printed > MAX_OUTPUT_LENGTH;
    printed += text.length;
    if (room >= 0 && text) post({ log: text.length > room ? `${text.slice(0, room)}…\n` : text });
    if (printed > MAX_OUTPUT_LENGTH && !wasFlooded) fail({ kind: 'flood' });
  };

  return async (request) => {
    printed = 0;
    if (typeof request !== 'string') {
      interpreter = await INTERPRETERS[request.language](request.wasm, print);
      return post({ reply: '{}' });
    }
    try {
      const reply = interpreter(request);
      if (reply.length > MAX_OUTPUT_LENGTH) fail({ kind: 'flood' });
      else post({ reply });
    } catch (error) {
      // Deep recursion can overflow the browser's stack before the interpreter's own.
      fail({ kind: 'threw', error: String(error) });
    }
  };
}
