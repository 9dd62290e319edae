import type { MessagePort, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';

/** Wraps one end of a Node worker in the browser-style interface that Comlink expects. */
export function endpointOf(port: Worker | MessagePort): Endpoint {
  const events = new EventTarget();
  port.on('message', (data: unknown) =>
    events.dispatchEvent(new MessageEvent('message', { data })),
  );
  return {
    postMessage: (message: unknown, ports?: unknown[]) =>
      port.postMessage(message, ports as MessagePort[]),
    addEventListener: events.addEventListener.bind(events),
    removeEventListener: events.removeEventListener.bind(events),
  };
}
