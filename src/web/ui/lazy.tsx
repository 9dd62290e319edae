import type { VNode } from 'preact';
import { Problem } from '../../engine/message.ts';
import { loadAllMessages, type Messages } from '../../i18n/messages.ts';
import type { Loader } from '../game-ui.ts';
import { catchFocus } from './focus.ts';
import { useLoaded, useMessages } from './hooks.ts';

/** The message to show the player for a thrown error. */
export function explain(messages: Messages, error: unknown): string {
  if (error instanceof Problem) return messages.format(error);
  console.error(error);
  return messages.text('load-failed');
}

/** An error page for something that could not be opened. Renders nothing if there is no error. */
export function Failure({ error }: { error: unknown }): VNode | null {
  const messages = useMessages();
  if (error === undefined) return null;
  return (
    <main class="page">
      <div class="panel stack" role="alert">
        <h1>{messages.text('cannot-open')}</h1>
        <p>{explain(messages, error)}</p>
        <div class="row">
          <a ref={catchFocus} class="button primary" href="#/">
            {messages.text('all-games')}
          </a>
          {!(error instanceof Problem) && (
            <button class="button" onClick={() => location.reload()}>
              {messages.text('reload')}
            </button>
          )}
        </div>
      </div>
    </main>
  );
}

/** Makes a component whose code is fetched when it is first rendered. */
export function lazy<Props extends object>(load: Loader<Props>): (props: Props) => VNode {
  return (props) => {
    const { value, error } = useLoaded(
      async () => (await Promise.all([load(), loadAllMessages()]))[0],
      [],
    );
    return value ? <value.default {...props} /> : <Failure error={error} />;
  };
}
