import { Competition, type GameResult } from '../../arena/competition.ts';
import { type Contest, loadContest, scaleOf, seated } from '../../arena/contest.ts';
import { playBatch } from '../../arena/play-batch.ts';
import { builtInPlayer } from '../../arena/players.ts';
import { type Batch, roundRobin, solos } from '../../arena/schedules.ts';
import { range } from '../../engine/grid.ts';
import { formatOf, offerOf } from './offer.ts';
import type { Format, Reply, Request, TournamentTerms } from './requests.ts';
import { type Results, resultsOf } from './results.ts';

const REPORT_EVERY_MS = 100;
/** Summing up takes longer as the games add up. Play goes on for this many times as long. */
const PLAY_PER_SUMMARY = 10;

/** A league's games, one to a batch, in rounds that are each fair to every bot. */
function scheduleOf(format: Format, bots: number, rounds: number): Batch[] {
  const alone = format === 'duels' ? [] : solos(bots, rounds, 1);
  const duels = format === 'solos' ? [] : roundRobin(bots, rounds + (rounds % 2), 1);
  // A round robin has each pair play a deal from both seats. Each seating goes into its own round.
  const perDeal = bots * (bots - 1);
  return range(rounds).flatMap((round) => {
    const deal = Math.floor(round / 2);
    return [
      ...alone.slice(round * bots, (round + 1) * bots),
      ...duels.slice(deal * perDeal, (deal + 1) * perDeal).filter((_, at) => at % 2 === round % 2),
    ];
  });
}

function withTournamentCap(contest: Contest): Contest {
  const { arena } = contest;
  const cap = (setup: object): number => arena.tournament?.cap?.(setup) ?? arena.cap(setup);
  return { ...contest, arena: { ...arena, cap } };
}

/**
 * Plays a tournament, and yields its results from time to time. They come after each game of the
 * first round, so that slow bots show something early, and from then on only after whole rounds.
 */
export async function* playTournament(terms: TournamentTerms): AsyncGenerator<Results> {
  const { bots, rounds } = terms;
  const contest = withTournamentCap(await loadContest(terms));
  const players = await Promise.all(bots.map((id) => builtInPlayer(contest, id)));
  const format = bots.length > 1 ? formatOf(contest) : 'solos';
  const scale = scaleOf(seated(contest, format === 'duels' ? 2 : 1));
  const competition = new Competition(scheduleOf(format, bots.length, rounds));
  const perRound = competition.games / rounds;
  const summary = (): Results => {
    const { results } = competition;
    return resultsOf({ ...terms, format, scale }, results, Math.floor(results.length / perRound));
  };

  let dueAt = 0;
  for (let batch; (batch = competition.next());) {
    const results: GameResult[] = [];
    for await (const { result } of playBatch(contest, batch, players)) results.push(result);
    competition.record(batch, results);
    const games = competition.results.length;
    const now = performance.now();
    const isDue = games <= perRound || (games % perRound === 0 && now >= dueAt);
    if (!isDue || games === competition.games) continue;
    yield summary();
    dueAt = now + Math.max(REPORT_EVERY_MS, PLAY_PER_SUMMARY * (performance.now() - now));
  }
  yield summary();
}

/** The work of either front end's worker. */
export async function serve(request: Request, reply: (reply: Reply) => void): Promise<void> {
  if (request.kind === 'offer')
    return reply({ kind: 'offer', offer: await offerOf(request.game, request.choice) });
  for await (const results of playTournament(request.terms)) reply({ kind: 'results', results });
}
