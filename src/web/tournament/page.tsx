import type { VNode } from 'preact';
import type { PageProps } from '../game-ui.ts';
import { Page } from '../ui/page.tsx';

export default function TournamentPage({ game }: PageProps): VNode {
  return <Page title={game.messages.text('page-tournament')} back={game.id} children={null} />;
}
