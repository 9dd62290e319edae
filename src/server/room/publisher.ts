import type { Board } from '../../engine/protocol.ts';
import type { Replay } from '../../engine/replay.ts';
import { sendUpdates } from './match-updates.ts';
import { type Member, packed } from './member.ts';
import { seesAll, sendOverviews } from './overviews.ts';
import type { RoomGame } from './room-game.ts';
import type { RoomMatch } from './room-match.ts';

/** How often the standings and the small boards are sent. */
const OVERVIEW_EVERY_MS = 500;
/** Friends are pinged often, because their match pauses when one of them falls silent. */
const PING_EVERY_MS = { friends: 150, hosted: 1000 };

/** Decides who is sent what, and when. It is called only with a state that has been saved. */
export class Publisher {
  /** Members who need an overview at once, because they have just come or changed something. */
  readonly waiting = new Set<Member>();
  /** The replays that members have asked for, each with the number of its match. */
  readonly replays: [Member, number, Replay][] = [];
  /** The last board that was sent for each match. */
  readonly #boards = new WeakMap<RoomMatch, string>();
  /** The last match whose replay each member was sent unasked. */
  readonly #replayed = new WeakMap<Member, number>();
  #stage = '';
  #overviewAt = Infinity;
  #pingAt = Infinity;

  get wakeAt(): number {
    return Math.min(this.#overviewAt, this.#pingAt);
  }

  /** Whether pings are due. A friend who has not answered them may have to be counted as gone. */
  isPingDue(now: number): boolean {
    return now >= this.#pingAt;
  }

  publish(game: RoomGame, now: number): void {
    this.#sendOverviews(game, now);
    for (const match of game.changed) {
      if (!game.context.room.isHosted) this.#sendReplay(game, match);
      sendUpdates(game.context, match, audienceOf(game, match), now);
    }
    game.changed.clear();
    for (const [member, match, replay] of this.replays.splice(0))
      member.send({ kind: 'replay', match, replay });
    this.#ping(game, now);
    this.waiting.clear();
  }

  /** Two friends get the replay just before the result, so that the end screen can show it at once. */
  #sendReplay(game: RoomGame, { record }: RoomMatch): void {
    if (!game.hasReplay(record)) return;
    for (const member of game.context.roster.members) {
      if (this.#replayed.get(member) === record.id) continue;
      this.#replayed.set(member, record.id);
      member.send({ kind: 'replay', match: record.id, replay: game.replayOf(record) });
    }
  }

  #sendOverviews(game: RoomGame, now: number): void {
    const { room, roster } = game.context;
    const { isLocked, isPaused, isClosed } = room.switches;
    const stage = `${room.game.number} ${room.phase} ${room.round} ${isLocked} ${isPaused} ${isClosed}`;
    const isDue = stage !== this.#stage || now >= this.#overviewAt;
    const newcomers = [...this.waiting].filter((member) => roster.members.has(member));
    this.#stage = stage;
    if (isDue || newcomers.length > 0) sendOverviews(game, isDue ? roster.members : newcomers, now);
    if (!room.isHosted) return;
    if (isDue) this.#sendBoards(game, [...roster.members], true);
    this.#sendBoards(game, newcomers, false);
    // Whatever has just happened is shown with the next overview.
    if (isDue) this.#overviewAt = Infinity;
    else this.#overviewAt = Math.min(this.#overviewAt, now + OVERVIEW_EVERY_MS);
  }

  #sendBoards(game: RoomGame, members: readonly Member[], isOnlyChanges: boolean): void {
    const { room, game: loaded } = game.context;
    const watchers = members.filter(seesAll);
    if (watchers.length === 0 || room.phase !== 'playing') return;
    const boards = game.matches.flatMap((roomMatch): Board[] => {
      const { match, record } = roomMatch;
      const sketch = loaded.room!.sketch(
        match.view('spectator'),
        match.setup,
        room.plan.format === 'race',
      );
      const winners = record.end?.result.winners;
      const board = { match: record.id, players: [...record.players], winners, sketch };
      if (!isOnlyChanges) {
        this.#boards.delete(roomMatch);
        return [board];
      }
      const text = JSON.stringify(board);
      const isSame = this.#boards.get(roomMatch) === text;
      this.#boards.set(roomMatch, text);
      return isSame ? [] : [board];
    });
    if (boards.length === 0) return;
    const bytes = packed({ kind: 'boards', boards });
    for (const { socket } of watchers) socket.send(bytes);
  }

  #ping(game: RoomGame, now: number): void {
    const { room, roster, game: loaded } = game.context;
    if (!loaded.definition.realTime) return void (this.#pingAt = Infinity);
    if (now < this.#pingAt && this.#pingAt < Infinity && this.waiting.size === 0) return;
    const isDue = now >= this.#pingAt || this.#pingAt === Infinity;
    const isPlaying = ({ player }: Member): boolean => {
      const match = game.matchOf(player);
      return match !== undefined && !match.result;
    };
    const players = [...(isDue ? roster.members : this.waiting)].filter(isPlaying);
    for (const member of players) member.send({ kind: 'ping', sentAt: now });
    if (!isDue) return;
    const everyMs = PING_EVERY_MS[room.isHosted ? 'hosted' : 'friends'];
    this.#pingAt = players.length > 0 ? now + everyMs : Infinity;
  }
}

/** A match's players and its spectators. Between two friends there is only one match to watch. */
function audienceOf(game: RoomGame, match: RoomMatch): Iterable<Member> {
  const { room, roster } = game.context;
  if (!room.isHosted) return roster.members;
  const players = match.record.players.flatMap((_, seat) => match.memberAt(seat) ?? []);
  if (room.plan.format === 'race') return players;
  // A member follows one match at a time: the one that they have chosen, or else their own.
  const followed = (member: Member): RoomMatch | undefined =>
    game.matches.find(({ record }) => record.id === member.watches) ?? game.matchOf(member.player);
  const watchers = [...roster.members].filter(({ watches }) => watches === match.record.id);
  return new Set([...players, ...watchers].filter((member) => followed(member) === match));
}
