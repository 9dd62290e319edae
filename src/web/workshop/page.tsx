// Every first visit fetches the list of files that a page imports, so this one imports next to none.
import type { VNode } from 'preact';
import { loadMessages } from '../../i18n/messages.ts';
import type { PageProps } from '../game-ui.ts';
import { MessagesContext, useLoaded } from '../ui/hooks.ts';
import { Failure } from '../ui/lazy.tsx';

export default function WorkshopPage({ game, route }: PageProps): VNode {
  const { value, error } = useLoaded(
    () => Promise.all([import('./workshop.tsx'), loadMessages(game.id, 'workshop')]),
    [],
  );
  if (!value) return <Failure error={error} />;
  const [{ Workshop }, messages] = value;
  return (
    <MessagesContext.Provider value={messages}>
      <Workshop game={{ ...game, messages }} route={route} />
    </MessagesContext.Provider>
  );
}
