// The service worker leaves the interpreters out, since most visitors never write a bot. The
// workshop stores them for offline use when it is opened.
import javascript from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import python from '@micropython/micropython-webassembly-pyscript/micropython.wasm?url';
import { type Language, LANGUAGES } from '../../play/workshop/sandbox/interpreter.ts';

const URLS: Readonly<Record<Language, string>> = { javascript, python };
const compiled = new Map<Language, Promise<WebAssembly.Module>>();

/** A plain `http:` page has no caches, and a private window may refuse them. */
async function openCache(): Promise<Cache | undefined> {
  return 'caches' in globalThis
    ? caches.open(`octet-interpreters ${location.pathname}`).catch(() => undefined)
    : undefined;
}

async function compile(url: string): Promise<WebAssembly.Module> {
  const cache = await openCache();
  const stored = await cache?.match(url, { ignoreVary: true });
  const response = stored ?? (await fetch(url));
  const module = await WebAssembly.compile(await response.clone().arrayBuffer());
  if (!stored) await cache?.put(url, response).catch(() => {});
  return module;
}

export function loadInterpreter(language: Language): Promise<WebAssembly.Module> {
  const module = compiled.get(language) ?? compile(URLS[language]);
  compiled.set(language, module);
  module.catch(() => compiled.delete(language));
  return module;
}

/** Stores both interpreters, and drops those of earlier versions. */
export async function storeInterpreters(): Promise<void> {
  await Promise.all(LANGUAGES.map(loadInterpreter));
  const cache = await openCache();
  const wanted = Object.values(URLS).map((url) => new URL(url, location.href).href);
  for (const request of (await cache?.keys()) ?? [])
    if (!wanted.includes(request.url)) await cache?.delete(request);
}
