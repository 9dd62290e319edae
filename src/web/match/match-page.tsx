import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MAX_SEED_LENGTH, restore } from '../../engine/replay.ts';
import { choosePreset } from '../../play/choice.ts';
import { Table } from '../../play/table.ts';
import { device } from '../device.ts';
import { go, type Route, settleAt } from '../route.ts';
import type { Kit, PageProps } from '../screen.ts';
import { Confirm } from '../ui/dialog.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { Failure } from '../ui/later.tsx';
import { Page } from '../ui/page.tsx';
import { MatchScreen } from './match-screen.tsx';

/** A tab tells the others here which game it has taken, so that only one writes its save. */
const tabs = new BroadcastChannel('octet');

interface Arrival {
  readonly table: Table;
  /** Starts the match that a link or a file has brought, once the player agrees to leave theirs. */
  readonly pending?: () => void;
}

/** Starts what the route asks for, or else takes up the saved game. */
async function arrive({ id, definition }: Kit, route: Route): Promise<Arrival> {
  const replay =
    route.page === 'play'
      ? await (await import('../../play/sharing.ts')).replayFromLink(route.data)
      : route.replay;
  const preset = route.query.get('preset') ?? undefined;
  const seed = route.query.get('seed')?.slice(0, MAX_SEED_LENGTH);
  const asked = (preset ?? seed) ? choosePreset(definition, preset) : undefined;
  if (replay) restore(definition.rules, replay);
  const table = await Table.open(definition, device, route.isReturn);
  tabs.postMessage(id);
  const start =
    route.page === 'daily'
      ? await (await import('../../play/daily.ts')).dailyStarter(table, route.data || undefined)
      : (replay ?? asked) &&
        ((): void =>
          replay
            ? table.adopt(replay, { isWatched: route.page !== 'play' })
            : table.start(asked, seed));
  if (start) {
    if (table.isUnderWay) return { table, pending: start };
    start();
  } else if (route.choice) table.choose(route.choice);
  else table.sit();
  return { table };
}

export function MatchPage({ kit, route }: PageProps): VNode {
  const { text } = kit.messages;
  const { value, error } = useLoaded(
    () => arrive(kit, route),
    [],
    (late) => late.table.close(),
  );
  const table = value?.table;
  const [isAnswered, setAnswered] = useState(false);
  const [isElsewhere, setElsewhere] = useState(false);

  useLayoutEffect(() => {
    if (!table) return undefined;
    settleAt(kit.id);
    const yieldTo = ({ data }: MessageEvent<unknown>): void => {
      if (data !== kit.id) return;
      table.abandon();
      setElsewhere(true);
    };
    tabs.addEventListener('message', yieldTo);
    return () => {
      tabs.removeEventListener('message', yieldTo);
      table.close();
    };
  }, [table]);

  if (!table) return <Failure error={error} />;
  if (value.pending && !isAnswered && !isElsewhere) {
    const answer = (yes: boolean): void => {
      if (yes) value.pending!();
      else table.sit();
      setAnswered(true);
    };
    return <Confirm title={text('confirm-new')} note={text('confirm-new.note')} answer={answer} />;
  }
  if (!isElsewhere) return <MatchScreen kit={kit} table={table} />;
  return (
    <Page title={text(`game-${kit.id}`)}>
      <div class="panel stack" role="alert">
        <p>{text('open-elsewhere')}</p>
        <div class="row">
          <button class="button primary" onClick={() => go(kit.id)}>
            {text('play-here')}
          </button>
        </div>
      </div>
    </Page>
  );
}
