import path from 'node:path';
import { type Contest, loadContest } from '../../arena/contest.ts';
import { builtInPlayer } from '../../arena/players.ts';
import { type Message, Problem } from '../../engine/message.ts';
import type { Overview } from '../../engine/protocol.ts';
import { loadMessages } from '../../i18n/messages.ts';
import type { Invitation } from '../../play/online/link.ts';
import { termsAt } from '../../play/online/requests.ts';
import type { RoomClient } from '../../play/online/room-client.ts';
import { joinAsProgram, playAsBot } from '../../play/room/bot-seat.ts';
import { type Entrant, entriesNamed, prepare } from '../bots/entrants.ts';
import { logLines } from '../bots/forfeits.ts';
import { Program } from '../bots/program.ts';
import { inWorkspace, type Workspace } from '../bots/workspace.ts';
import { messages, print, printError } from '../output.ts';
import { checkStillIn, printStandings, reportOutages } from './report.ts';

export interface BotOptions {
  /** A built-in id, a path, or `NAME=COMMAND`. */
  readonly bot: string;
  readonly name?: string | undefined;
  readonly ms: number;
  readonly json?: boolean | undefined;
}

function printFailure(name: string, cause: string, reason: Message, log: string): void {
  printError(`${name}: ${cause}`);
  for (const line of logLines({ reason, log })) printError(`  | ${line}`);
}

/** Finds and compiles the bot, so that a mistake shows before it has taken a seat. */
async function entrantFor(contest: Contest, bot: string, workspace: Workspace): Promise<Entrant> {
  const [, name, command] = /^([^=/\\]+)=(.+)$/s.exec(bot) ?? [];
  const commands = new Map(command === undefined ? [] : [[name!, command]]);
  const entries = await entriesNamed(contest, [name ?? bot], commands);
  if (entries.length !== 1) throw new Problem('check-one-bot', { count: entries.length });
  if (contest.definition.bots?.cheats?.includes(bot)) throw new Problem('no-cheating');
  const entrant = (await prepare(entries, contest, workspace))[0]!;
  if (typeof entrant.bot === 'string' || entrant.bot.speaks !== 'nothing') return entrant;
  for (const line of logLines(entrant.bot)) printError(`  | ${line}`);
  throw new Problem(entrant.bot.reason.id, entrant.bot.reason.values);
}

/** The bot's own line. Between two friends it is made from the match's result. */
function ownStanding({ overview, isHosted, state }: RoomClient): Overview {
  if (isHosted)
    return {
      ...overview,
      lines: overview.lines.filter(({ player }) => player === overview.player),
    };
  const { viewer, seats, result } = state;
  const seat = Number(viewer);
  const { winners, scores } = result!;
  const rank = winners.length === 0 || winners.includes(seat) ? 1 : 2;
  const own = { player: 0, name: seats[seat]!.name, rank, score: scores[seat], total: 0 };
  return { ...overview, lines: [{ ...own, kind: 'program', isHere: true, isPlaying: false }] };
}

export async function joinWithBot(invitation: Invitation, options: BotOptions): Promise<void> {
  const { game, preset } = await termsAt(invitation);
  await inWorkspace(async (workspace) => {
    const { name, bot } = await entrantFor(
      await loadContest({ game, preset, seed: '' }),
      options.bot,
      workspace,
    );
    const client = await joinAsProgram(invitation, options.name ?? path.parse(name).name);
    let program: Program | undefined;
    if (!options.json) print(messages.text('bot-in-room', { bot: name }));
    reportOutages(messages, client);
    try {
      await playAsBot(client, {
        async playerFor(contest) {
          if (typeof bot === 'string') return builtInPlayer(contest, bot);
          await program?.stop(false);
          program = new Program(contest, bot, { tag: workspace.tag, ms: options.ms });
          return program.player;
        },
        async onFailure(reason) {
          await program?.stop(true);
          const cause = (await loadMessages(client.terms.game)).format(reason);
          printFailure(name, cause, reason, program?.takeLog() ?? '');
        },
      });
      checkStillIn(client);
      printStandings(messages, ownStanding(client), options.json);
    } finally {
      client.leave();
      await program?.stop(false);
    }
  });
}
