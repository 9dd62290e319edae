import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Libraries, type LibraryEntry, search } from '../../../../play/games/caves/libraries.ts';
import { store } from '../../../device.ts';
import { frontEnd } from '../../../front-end.tsx';
import type { PageProps } from '../../../game-ui.ts';
import { navigate, redirect, replaceUrl } from '../../../route.ts';
import { useLoaded, useMessages } from '../../../ui/hooks.ts';
import { Failure } from '../../../ui/lazy.tsx';
import { notifyOfFile } from '../../../ui/notices.tsx';
import { Page } from '../../../ui/page.tsx';
import { libraryPath, pathOf } from './sets.ts';
import '../../../ui/fields.css';
import '../styles/library.css';

interface LibraryProps {
  name: string;
  entries: readonly LibraryEntry[];
  query: URLSearchParams;
}

function Library({ name, entries, query }: LibraryProps): VNode {
  const messages = useMessages();
  const { text } = messages;
  const [sought, setSought] = useState(query.get('find') ?? '');
  const found = useMemo(() => search(entries, sought), [sought]);

  const find = (words: string): void => {
    setSought(words);
    replaceUrl(libraryPath(name, { find: words }));
  };
  const open = async ({ path, title }: LibraryEntry): Promise<void> => {
    try {
      const set = await new Libraries(store).open(name, path);
      const back = libraryPath(name, { find: sought, at: path });
      replaceUrl(back);
      navigate(pathOf(set), { back });
    } catch (error) {
      notifyOfFile(messages, { name: title }, error);
    }
  };
  const remove = async (): Promise<void> => {
    if (!(await frontEnd.confirm(text('confirm-remove', { name }), text('library-remove-note'))))
      return;
    await new Libraries(store).remove(name);
    redirect('caves/choose');
  };
  return (
    <Page title={name} back="caves/choose" wide>
      <div class="library-search">
        <input
          class="input"
          type="search"
          aria-label={text('library-search')}
          placeholder={text('library-search')}
          value={sought}
          onInput={({ currentTarget }) => find(currentTarget.value)}
        />
        <span class="soft" role="status">
          {text('library-size', { count: found.length })}
        </span>
        <button class="button" onClick={() => void remove()}>
          {text('library-remove')}
        </button>
      </div>
      <ul class="library">
        {found.map((entry) => (
          <li key={entry.path}>
            <button
              ref={entry.path === query.get('at') ? focusOnce : null}
              onClick={() => void open(entry)}
            >
              <strong>{entry.title}</strong> <span class="soft">{entry.folder}</span>
            </button>
          </li>
        ))}
      </ul>
    </Page>
  );
}

/** Brings the player back to the set that they came from, unless they are typing. */
function focusOnce(button: HTMLElement | null): void {
  if (!document.activeElement?.matches('input')) queueMicrotask(() => button?.focus());
}

export default function LibraryPage({ route: { query } }: PageProps): VNode {
  const name = query.get('name') ?? '';
  const { value: entries, error } = useLoaded(() => new Libraries(store).entries(name), []);
  return entries ? (
    <Library name={name} entries={entries} query={query} />
  ) : (
    <Failure error={error} />
  );
}
