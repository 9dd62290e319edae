// Octet's end of the pipe to `module-host.ts`.
import { serialize } from 'node:v8';
import type { Contest } from '../../arena/contest.ts';
import { interpreted } from '../../arena/players.ts';
import { answerIn, startMessage, turnMessage } from '../../arena/protocol.ts';
import { type Message, Problem } from '../../engine/message.ts';
import type { Player, Seating } from '../../engine/player.ts';
import type { BotProcess } from './bot-process.ts';
import type { BotForm, HostMessage } from './module-host.ts';

/** The engine's own data has typed arrays, which JSON cannot carry. */
function pack(data: unknown): string {
  return serialize(data).toString('base64');
}

function formIn(data: object): BotForm | undefined {
  return 'form' in data ? (data.form as BotForm) : undefined;
}

/** Seats a JavaScript module. `running` gives its process, and starts one if there is none. */
export function modulePlayer(contest: Contest, running: () => BotProcess, ms: number): Player {
  let loaded: { host: BotProcess; form: BotForm } | undefined;
  let seating: Seating;
  let lastEvent = 0;

  const send = (message: HostMessage): void => running().send(message);
  const receive = async <T>(
    read: (data: object) => T | undefined,
    isGreeting = false,
  ): Promise<T> => {
    const { problem, value } = await running().receive(
      (data) => {
        const line = { problem: (data as { problem?: Message }).problem, value: read(data) };
        return (line.problem ?? line.value) ? line : undefined;
      },
      ms,
      isGreeting,
    );
    if (problem) throw new Problem(problem.id, problem.values);
    return value!;
  };

  return interpreted(contest, {
    start(given) {
      seating = given;
      lastEvent = 0;
      const packed = pack(given);
      send({ ...startMessage(contest, given), packed });
    },
    async turn(view) {
      if (loaded?.host !== running()) {
        send({ type: 'form' });
        loaded = { host: running(), form: await receive(formIn, true) };
      }
      if (loaded.form === 'turn') {
        send(turnMessage(contest, { view, seat: seating.seat, setup: seating.setup }, ms));
      } else {
        // Some views hold every event of the game. Sending only the new ones keeps long games quick.
        const events = view.events.filter(({ n }) => n > lastEvent);
        lastEvent = events.at(-1)?.n ?? lastEvent;
        send({ type: 'view', packed: pack({ ...view, events }), eventCount: view.events.length });
      }
      return receive(answerIn);
    },
    end: (result) => send({ type: 'end', result }),
  });
}
