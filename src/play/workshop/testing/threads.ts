import { readFileSync } from 'node:fs';
import { climb, playRungs } from '../ladder-games.ts';
import { recordGame } from '../record-game.ts';
import type { Language, Program } from '../sandbox/interpreter.ts';
import type { StartThread } from '../sandbox/sandbox.ts';
import { serve } from '../sandbox/serve.ts';
import type { Runtime } from '../workshop-screen.ts';

const compile = (path: string): WebAssembly.Module =>
  new WebAssembly.Module(readFileSync(`node_modules/${path}`));

export const INTERPRETERS = {
  javascript: compile('@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm'),
  python: compile('@micropython/micropython-webassembly-pyscript/micropython.wasm'),
};

export function programIn(language: Language, code: string): Program {
  return { language, code, wasm: INTERPRETERS[language] };
}

/** Runs the sandbox in the test's own thread, where an endless loop could not be stopped. */
export const inThisThread: StartThread = (listen) => {
  const handle = serve(listen);
  return { post: (request) => void handle(request), terminate() {} };
};

export const testRuntime: Runtime = {
  startThread: inThisThread,
  loadInterpreter: async (language) => INTERPRETERS[language],
  referee: {
    playGame: (job, report) => recordGame(job, report, inThisThread),
    climb: (job, report) => climb(job, report, inThisThread),
    playRungs,
  },
};
