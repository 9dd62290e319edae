import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { onlinePresets } from '../../play/online/presets.ts';
import { RulesText } from '../dialogs/rules-text.tsx';
import type { PageProps } from '../game-ui.ts';
import { LessonLink } from '../lessons/link.tsx';
import { Page } from '../ui/page.tsx';

export default function RulesPage({ game }: PageProps): VNode {
  const { text } = game.messages;
  const play = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => play.current!.focus(), []);
  const action = (
    <>
      {onlinePresets(game.definition).length > 0 && (
        <a class="button rules-online" href={`#/${game.id}/online`}>
          {text('page-online')}
        </a>
      )}
      <a ref={play} class="button primary" href={`#/${game.id}`}>
        {text('play')}
      </a>
    </>
  );
  return (
    <Page title={text(`game-${game.id}`)} action={action}>
      <RulesText game={game}>
        <LessonLink game={game.id} class="button rules-lesson" />
      </RulesText>
    </Page>
  );
}
