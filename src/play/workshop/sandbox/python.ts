import type { StartInterpreter } from './interpreter.ts';
import { startMicroPython } from './micropython.ts';
import HOST from './python-host.py?raw';
import LIBRARY from './python-library.py?raw';

/** The file descriptors by which `python-host.py` takes a message and gives its reply. */
const [MESSAGES, REPLIES] = [3, 4];

export const startPython: StartInterpreter = (wasm, print) => {
  const decoder = new TextDecoder();
  let unread = new Uint8Array();
  let reply = '';

  const run = startMicroPython(wasm, {
    read(descriptor, bytes) {
      const part = unread.subarray(0, descriptor === MESSAGES ? bytes.length : 0);
      bytes.set(part);
      unread = unread.subarray(part.length);
      return part.length;
    },
    write(descriptor, bytes) {
      const text = decoder.decode(bytes, { stream: true });
      if (descriptor === REPLIES) reply = text;
      else print(text);
    },
  });
  run(LIBRARY);
  run(HOST);

  return (message) => {
    unread = new TextEncoder().encode(message);
    // The host catches every error, unless it has no memory left to report one.
    reply = JSON.stringify({ fault: { kind: 'memory' } });
    run(`serve(${unread.length})`);
    return reply;
  };
};
