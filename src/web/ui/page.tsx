import type { ComponentChildren, VNode } from 'preact';
import { useScreenChange } from '../devices/guard.ts';
import { navigate } from '../route.ts';
import { catchFocus } from './focus.ts';
import { useMessages, useWindowEvent } from './hooks.ts';
import { IconButton } from './icons.tsx';

interface PageProps {
  title: string;
  /** Where Esc and the back arrow go: a game's id, or empty for the launcher. */
  back?: string;
  wide?: boolean;
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** The layout of a content page, as opposed to a game. */
export function Page({ title, back = '', wide, action, children }: PageProps): VNode {
  const { text } = useMessages();
  useScreenChange();
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && navigate(back));
  return (
    <main class={wide ? 'page wide' : 'page'}>
      <header>
        <IconButton glyph="back" label={text('back')} onClick={() => navigate(back)} />
        <h1 ref={catchFocus} tabIndex={-1}>
          {title}
        </h1>
        {action}
      </header>
      {children}
    </main>
  );
}
