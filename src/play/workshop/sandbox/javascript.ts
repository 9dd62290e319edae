import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import { MAX_MEGABYTES, type StartInterpreter } from './interpreter.ts';
// oxlint-disable-next-line import/default -- With `?raw`, the default export is the file's text.
import HOST from './javascript-host.js?raw';

const PAGES_PER_MEGABYTE = 16;
const INITIAL_MEGABYTES = 16;
const STACK_BYTES = 256 * 1024;

/** QuickJS has only the language itself: no timers, no files and no network. */
export const startJavaScript: StartInterpreter = async (wasmModule, print) => {
  const wasmMemory = new WebAssembly.Memory({
    initial: INITIAL_MEGABYTES * PAGES_PER_MEGABYTE,
    maximum: MAX_MEGABYTES * PAGES_PER_MEGABYTE,
  });
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmModule, wasmMemory }),
  );
  const runtime = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES });
  const context = runtime.newContext();
  let code = '';
  let reply: string | undefined;
  runtime.setModuleLoader((name) =>
    name === 'bot.mjs' ? code : { error: Object.assign(new Error(name), { name: 'ImportError' }) },
  );

  const outlets = [print, (text: string) => (code = text), (text: string) => (reply = text)].map(
    (take) =>
      context.newFunction('outlet', (text) => {
        take(context.getString(text));
      }),
  );
  const host = context.evalCode(HOST, 'host.mjs', { type: 'module' }).unwrap();
  const connect = context.getProp(host, 'connect');
  const handle = context.callFunction(connect, context.undefined, outlets).unwrap();

  return (message) => {
    reply = undefined;
    context
      .newString(message)
      .consume((text) => context.callFunction(handle, context.undefined, text).dispose());
    runtime.executePendingJobs().dispose();
    if (reply !== undefined) return reply;
    // With no memory left, the host cannot even report the error.
    const isFull = wasmMemory.buffer.byteLength > 0.8 * MAX_MEGABYTES * 2 ** 20;
    return JSON.stringify({ fault: { kind: isFull ? 'memory' : 'unanswered' } });
  };
};
