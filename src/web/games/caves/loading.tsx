import './styles/chooser.css';
import './styles/dialogs.css';
import './styles/editor.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loadMessages, type Messages } from '../../../i18n/messages.ts';
import { MessagesContext, useLoaded, useMessages } from '../../ui/hooks.ts';
import { Failure } from '../../ui/later.tsx';

const CATALOGUES = ['file-kinds', 'caves-files', 'caves-campaign', 'caves-chooser', 'caves-editor'];

interface LoadingProps<T> {
  load: (messages: Messages) => Promise<T>;
  children?: (value: NonNullable<T>) => ComponentChildren;
}

/** Fetches the texts of the chooser and the editor, and then a value, which may fail in their words. */
export function Loading<T>({ load, children }: LoadingProps<T>): VNode {
  const [messages, setMessages] = useState(useMessages());
  const { value, error } = useLoaded(async () => {
    let own = messages;
    for (const part of CATALOGUES) own = await loadMessages(part, own);
    setMessages(own);
    return load(own);
  }, []);
  return (
    <MessagesContext.Provider value={messages}>
      {value ? children?.(value) : <Failure error={error} />}
    </MessagesContext.Provider>
  );
}
