// The Tetris Bot Protocol: https://github.com/tetris-bot-protocol/tbp-spec
import { setTimeout as sleep } from 'node:timers/promises';
import type { Contest } from '../../arena/contest.ts';
import { interpreted } from '../../arena/players.ts';
import { Problem } from '../../engine/message.ts';
import type { Player, Seating } from '../../engine/player.ts';
import { TbpGame } from '../../games/blocks/bots/tbp.ts';
import type { BlocksGame } from '../../games/blocks/rules.ts';
import { BotProcess, type Launch } from './bot-process.ts';

/** Such a bot thinks between messages and answers at once. It gets this share of a move's time. */
const THINKING_SHARE = 0.01;

function ofType(...types: string[]): (data: object) => Record<string, unknown> | undefined {
  return (data) => ('type' in data && types.includes(data.type as string) ? data : undefined);
}

/**
 * Starts a program without input, to see whether it introduces itself. It cannot simply be sent
 * Octet's first message, since both protocols have a `start`.
 */
export async function speaksTbp(launch: Launch, tag: string): Promise<boolean> {
  const probe = new BotProcess(launch, tag, () => {});
  probe.endInput();
  const info = await probe.receive(ofType('info'), 0).catch(() => undefined);
  await probe.stop(0);
  return info !== undefined;
}

/** Seats such a bot in Blocks. `running` gives its process, and starts one if there is none. */
export function tbpPlayer(contest: Contest, running: () => BotProcess, ms: number): Player {
  let greeted: BotProcess | undefined;
  let seating: Seating<BlocksGame>;
  let game: TbpGame;

  const greet = async (): Promise<BotProcess> => {
    const bot = running();
    if (greeted === bot) return bot;
    await bot.receive(ofType('info'), ms, true);
    bot.send(game.rules());
    const { type } = await bot.receive(ofType('ready', 'error'), ms, true);
    if (type === 'error') throw new Problem('tbp-unsupported');
    return (greeted = bot);
  };

  const player: Player<BlocksGame> = {
    start(given) {
      seating = given;
      game = new TbpGame(given.setup);
    },
    async turn({ wells }) {
      if (!game.isSupported) throw new Problem('tbp-unsupported');
      const bot = await greet();
      const well = wells[seating.seat]!;
      for (const message of game.catchUp(well)) bot.send(message);
      // A bot that has only just begun may have nothing to suggest yet.
      const until = performance.now() + ms;
      let moves: unknown;
      do {
        await sleep(ms * THINKING_SHARE);
        bot.send({ type: 'suggest' });
        ({ moves } = await bot.receive(ofType('suggestion'), ms));
      } while (Array.isArray(moves) && moves.length === 0 && performance.now() < until);
      return { action: game.choose(well, moves) };
    },
    end() {
      if (game.hasStarted) greeted?.send({ type: 'stop' });
    },
  };
  return interpreted(contest, player);
}
