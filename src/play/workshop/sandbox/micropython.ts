// MicroPython's own loader hands Python code the worker's `globalThis`, and with it the network and
// the storage. So the WebAssembly module is linked here, to the few imports that it cannot do without.
import { MAX_MEGABYTES } from './interpreter.ts';

const PAGE_BYTES = 0x1_0000;
const PYTHON_STACK_WORDS = 0x1_0000;
const C_STACK_BYTES = { built: 32 * 1024, wanted: 256 * 1024 };
const INITIAL_HEAP_BYTES = 8 * 2 ** 20;
/** Emscripten's number for "No such file or directory". */
const ENOENT = 44;
const LONG_JUMP = Symbol('longjmp');

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly __indirect_function_table: WebAssembly.Table;
  __wasm_call_ctors(): void;
  emscripten_stack_init(): void;
  emscripten_stack_get_current(): number;
  _emscripten_stack_restore(pointer: number): void;
  setThrew(threw: number, value: number): void;
  malloc(bytes: number): number;
  free(pointer: number): void;
  mp_js_init(stackWords: number, heapBytes: number): void;
  mp_js_do_exec(source: number, length: number, result: number): void;
  proxy_c_init(): void;
}

/** What lies behind Python's file descriptors. */
export interface Streams {
  /** Fills the start of `bytes`, and returns how many it has filled. */
  read(descriptor: number, bytes: Uint8Array): number;
  write(descriptor: number, bytes: Uint8Array): void;
}

type Import = (...values: number[]) => unknown;

/**
 * As it is built, MicroPython allows some 150 nested calls, too few for a flood fill. It has no
 * setting for that, but keeps the limit in the word after the address of the stack's top.
 */
function initWithLargeStack(python: Exports): void {
  const size = 2 * C_STACK_BYTES.wanted;
  const bottom = python.malloc(size);
  const top = (bottom + size) & ~15;
  python._emscripten_stack_restore(top);
  python.mp_js_init(PYTHON_STACK_WORDS, INITIAL_HEAP_BYTES);
  const statics = new Uint32Array(python.memory.buffer, 0, bottom >> 2);
  const at = statics.findIndex(
    (word, index) => word === C_STACK_BYTES.built && Math.abs(top - statics[index - 1]!) < 256,
  );
  if (at >= 0) statics[at] = C_STACK_BYTES.wanted;
}

/** Starts MicroPython, and returns a function that runs source code in its main module. */
export function startMicroPython(
  wasm: WebAssembly.Module,
  streams: Streams,
): (source: string) => void {
  /** Emscripten carries out C's `setjmp` by calling back through the host. */
  const invoke: Import = (index, ...values) => {
    const stack = python.emscripten_stack_get_current();
    try {
      return (python.__indirect_function_table.get(index) as Import)(...values);
    } catch (error) {
      python._emscripten_stack_restore(stack);
      if (error !== LONG_JUMP) throw error;
      return python.setThrew(1, 0);
    }
  };

  /** MicroPython passes one buffer at a time. */
  const transfer =
    (move: Streams['read']): Import =>
    (descriptor, vector, _count, moved) => {
      const { buffer } = python.memory;
      const [start, length] = new Uint32Array(buffer, vector, 2);
      const count = move(descriptor, new Uint8Array(buffer, start, length));
      new DataView(buffer).setUint32(moved, count, true);
      return 0;
    };

  const allowed: Readonly<Record<string, Import>> = {
    _emscripten_throw_longjmp() {
      throw LONG_JUMP;
    },
    _abort_js() {
      throw new Error('Python has crashed');
    },
    emscripten_resize_heap(bytes) {
      if (bytes >>> 0 > MAX_MEGABYTES * 2 ** 20) return 0;
      python.memory.grow(Math.ceil((bytes - python.memory.buffer.byteLength) / PAGE_BYTES));
      return 1;
    },
    mp_js_ticks_ms: () => performance.now(),
    mp_js_time_ms: () => Date.now(),
    fd_read: transfer((descriptor, bytes) => streams.read(descriptor, bytes)),
    fd_write: transfer((descriptor, bytes) => {
      streams.write(descriptor, bytes);
      return bytes.length;
    }),
  };

  const imports: Record<string, Record<string, Import>> = {};
  for (const { module, name } of WebAssembly.Module.imports(wasm)) {
    // Every other import does nothing: no file exists, and the `js` module has no attributes.
    const inert = (): number => (name.startsWith('__syscall_') ? -ENOENT : 0);
    (imports[module] ??= {})[name] = name.startsWith('invoke_') ? invoke : (allowed[name] ?? inert);
  }

  const python = new WebAssembly.Instance(wasm, imports).exports as unknown as Exports;
  python.emscripten_stack_init();
  python.__wasm_call_ctors();
  initWithLargeStack(python);
  python.proxy_c_init();
  const result = python.malloc(12);

  return (source) => {
    const bytes = new TextEncoder().encode(source);
    const pointer = python.malloc(bytes.length);
    new Uint8Array(python.memory.buffer).set(bytes, pointer);
    python.mp_js_do_exec(pointer, bytes.length, result);
    python.free(pointer);
  };
}
