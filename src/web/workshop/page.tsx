import type { VNode } from 'preact';
import type { PageProps } from '../game-ui.ts';
import { Page } from '../ui/page.tsx';

export default function WorkshopPage({ game }: PageProps): VNode {
  return <Page title={game.messages.text('page-workshop')} back={game.id} children={null} />;
}
