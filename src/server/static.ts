import { createServer, type RequestListener, type Server } from 'node:http';
import compression from '@polka/compression';
import sirv from 'sirv';

const SECURITY_HEADERS = {
  'Content-Security-Policy':
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** Serves only the files that are in a folder at startup. */
export function pageFiles(folder: string): RequestListener {
  const serve = sirv(folder, {
    etag: true,
    setHeaders(response, path) {
      // The name of an asset holds a hash of its content.
      const isAsset = path.startsWith('/assets/');
      response.setHeader('Cache-Control', isAsset ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
  const compress = compression();
  return (request, response) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    compress(request, response, () => serve(request, response));
  };
}

/** Listens on the first of the ports that is free, or throws the last one's error. */
export async function listen(
  listener: RequestListener | undefined,
  host: string,
  ports: readonly number[],
): Promise<Server> {
  const [port, ...others] = ports;
  const server = createServer(listener);
  try {
    await new Promise<void>((resolve, reject) => {
      server.once('error', reject).listen(port, host, resolve);
    });
    return server;
  } catch (error) {
    const isBusy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    if (isBusy && others.length > 0) return listen(listener, host, others);
    throw error;
  }
}
