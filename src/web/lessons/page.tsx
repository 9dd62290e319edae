// Every first visit fetches the list of files that a page imports, so this one imports next to none.
import type { VNode } from 'preact';
import { loadMessages } from '../../i18n/messages.ts';
import { route } from '../route.ts';
import { MessagesContext, useLoaded } from '../ui/hooks.ts';
import { Failure } from '../ui/lazy.tsx';

/** Serves `#/learn`, `#/GAME/learn` and `#/GAME/learn/ID`. */
export default function LearnPage(): VNode {
  const { section, page, data, query } = route.peek();
  const { value, error } = useLoaded(async () => {
    if (data) return (await import('./lesson-page.tsx')).openLesson(section, data, query);
    const [{ openList }, messages] = await Promise.all([
      import('./list.tsx'),
      loadMessages('learn'),
    ]);
    return { messages, content: await openList(page ? section : undefined) };
  }, []);
  if (!value) return <Failure error={error} />;
  return (
    <MessagesContext.Provider value={value.messages}>{value.content}</MessagesContext.Provider>
  );
}
