import { createInterface } from 'node:readline';
import { computed, effect } from '@preact/signals-core';
import { type Contest, loadContest } from '../../arena/contest.ts';
import {
  checkPlan,
  presetsFor,
  USUAL_FIRST_TO,
  USUAL_TURN_SECONDS,
} from '../../arena/room-plans.ts';
import type { HostCommand } from '../../engine/protocol.ts';
import type { Plan } from '../../engine/room-terms.ts';
import type { Messages } from '../../i18n/messages.ts';
import { parseLink, serverAt } from '../../play/online/link.ts';
import { narrowed } from '../../play/online/offer.ts';
import { createRoom, probe } from '../../play/online/requests.ts';
import { RoomClient } from '../../play/online/room-client.ts';
import { freshToken } from '../../play/online/seats.ts';
import { standingsFile } from '../../play/room/standings.ts';
import { checkWritable, saveFile } from '../../terminal/files.ts';
import { withContest } from '../bots/options.ts';
import type { HostOptions } from '../host.ts';
import { print, printJson, withErrorReport } from '../output.ts';
import { printStandings, reportOutages, waitFor } from './report.ts';

function planOf(contest: Contest, options: HostOptions): Plan {
  const { definition, preset, setup } = contest;
  const {
    format,
    minutes = 0,
    firstTo = USUAL_FIRST_TO,
    clock: turnSeconds = USUAL_TURN_SECONDS,
  } = options;
  const { id: game, version: rules } = definition.rules;
  const own = { ...contest, setup: narrowed(definition, setup) };
  return checkPlan(own, {
    game,
    rules,
    preset,
    format,
    minutes,
    firstTo,
    turnSeconds,
    setup: own.setup,
  });
}

/** Sends a command until it has had its effect, since an outage may swallow it. */
async function insist(
  client: RoomClient,
  command: HostCommand,
  isDue: () => boolean,
  isDone: () => boolean,
): Promise<void> {
  const maySend = computed(() => client.connection === 'connected' && isDue() && !isDone());
  const stop = maySend.subscribe((may) => may && client.command(command));
  await waitFor(client, isDone).finally(stop);
}

function announce({ text }: Messages, client: RoomClient, { json, players }: HostOptions): void {
  const { link, overview } = client;
  if (json) return printJson({ link, code: overview.code });
  print(text('host-way-in', { server: parseLink(link).server, code: overview.code! }));
  print(link);
  if (client.isLinkLocal) print(text('host-is-local'));
  print(players === undefined ? text('host-keys') : text('host-starts-with', { count: players }));
  const greeted = new Set<number>();
  effect(() => {
    for (const { player, name } of client.overview.lines) {
      if (!greeted.has(player)) print(text('online-joined', { name }));
      greeted.add(player);
    }
  });
  computed(() => client.overview.round).subscribe(
    (round) => round > 0 && print(text('room-round', { round })),
  );
}

/** Enter starts the game, ends a round, and opens the same game again. */
function followKeyboard(messages: Messages, client: RoomClient, plan: Plan): () => void {
  const lines = createInterface({ input: process.stdin, terminal: false });
  lines.on('line', () => {
    const { phase, round } = client.overview;
    if (phase === 'lobby') client.command({ do: 'start' });
    else if (phase === 'playing') client.command({ do: 'end-round', round });
    else if (phase === 'over') client.command({ do: 'plan', plan });
  });
  client.refusal.subscribe((reason) => reason && console.error(messages.format(reason)));
  return () => lines.close();
}

async function host(contest: Contest, messages: Messages, options: HostOptions): Promise<void> {
  const { players, csv, json } = options;
  const plan = planOf(contest, options);
  if (csv !== undefined) await checkWritable(csv);
  const server = serverAt(options.online);
  const linkServer = await probe(server);
  // The token is this command's own, so that `octet join` on the same machine is somebody else.
  const token = freshToken();
  const invitation = await createRoom(server, plan, token);
  const client = await RoomClient.connect({
    invitation,
    linkServer,
    token,
    name: '',
    isKnown: true,
  });
  const phaseIs = (phase: string) => (): boolean => client.overview.phase === phase;
  const report = async (): Promise<void> => {
    await waitFor(client, phaseIs('over'));
    const { overview } = client;
    printStandings(messages, overview, json);
    if (csv !== undefined)
      await withErrorReport(messages, () => saveFile(csv, standingsFile(overview).text), csv);
  };
  announce(messages, client, options);
  reportOutages(messages, client);
  const stopReading = players === undefined ? followKeyboard(messages, client, plan) : undefined;
  try {
    while (players === undefined) {
      await report();
      await waitFor(client, () => !phaseIs('over')());
    }
    await insist(
      client,
      { do: 'start' },
      () => client.overview.players >= players,
      () => !phaseIs('lobby')(),
    );
    await report();
    await insist(
      client,
      { do: 'close' },
      () => true,
      () => client.overview.isClosed,
    );
  } finally {
    stopReading?.();
    client.close();
  }
}

export async function hostRoom(game: string, options: HostOptions): Promise<void> {
  const preset =
    options.preset ?? presetsFor(await loadContest({ game, seed: '' }), options.format)[0];
  await withContest(game, { ...options, preset }, (contest, messages) =>
    host(contest, messages, options),
  );
}
