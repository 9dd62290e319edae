import type { VNode } from 'preact';
import type { Plan } from '../../engine/room-terms.ts';
import { GAME_IDS } from '../../games/catalogue.ts';
import { serverAt } from '../../play/online/link.ts';
import { openRoom, probe } from '../../play/online/requests.ts';
import { store } from '../device.ts';
import { redirect } from '../route.ts';
import { Dialogs } from '../ui/dialog-stack.tsx';
import { useLoaded, useMessages } from '../ui/hooks.ts';
import { Page } from '../ui/page.tsx';
import { Obstacle } from './obstacle.tsx';
import { PlanFields } from './plan-fields.tsx';

/** Asks what a new room is to play, once it is known that this address can host one. */
export function HostPage(): VNode {
  const { text } = useMessages();
  const server = serverAt(location.href);
  const { value, error } = useLoaded(() => probe(server), []);
  const open = async (plan: Plan): Promise<void> =>
    redirect(new URL(await openRoom(store, server, plan)).hash.slice(2));
  if (value === undefined) return <Obstacle error={error} />;
  return (
    <Page title={text('room-host')}>
      <section class="panel">
        <PlanFields
          first={{ game: GAME_IDS[0]!, format: 'race' }}
          button={text('room-open')}
          submit={open}
        />
      </section>
      <Dialogs />
    </Page>
  );
}
