import { Match } from '../../../../../engine/match.ts';
import type { Message } from '../../../../../engine/message.ts';
import { seeded } from '../../../../../engine/seed.ts';
import { botModule } from '../../../../../games/battleship/bots.ts';
import { chancesOf } from '../../../../../games/battleship/bots/admiral/index.ts';
import { logicianScores } from '../../../../../games/battleship/bots/logician.ts';
import { cellsMarked, nameOf, shotsAt } from '../../../../../games/battleship/chart.ts';
import { lastShotAt, newsOf } from '../../../../../games/battleship/news.ts';
import { type Battleship, rules, type Waters } from '../../../../../games/battleship/rules.ts';
import type { Ship } from '../../../../../games/battleship/ship.ts';
import type { Frame } from '../../../../lessons/lesson.ts';
import { HARBOUR, SETUP } from './position.ts';
import type { Hunter, Scene } from './scene.ts';

export const SEED = 'hunting';
/** In a game for one, seat 0 shoots at the waters of this seat. */
const TARGET = 1;

type Battle = Match<Battleship>;

/** Replaces the fleet that a match has dealt, before the first shot. */
export function hide(match: Battle, ships: readonly Ship[]): Battle {
  match.state.sides[TARGET]!.ships = ships;
  return match;
}

export function battleAt(ships: readonly Ship[]): Battle {
  return hide(new Match(rules, SETUP, SEED), ships);
}

/** A function that has one of the game's own computers take its next shot. It sees only its view. */
export function gunner(hunter: Hunter, match: Battle): () => void {
  const choose = botModule.bots[hunter]!.join({
    setup: SETUP,
    seat: 0,
    rng: seeded(`${match.seed}/bot/0`),
  });
  return () => void match.act(0, choose(match.view(0), match.state));
}

function watersOf(match: Battle): Waters {
  return structuredClone(match.view(TARGET).waters[TARGET]!);
}

function frameOf(
  match: Battle,
  line: number | undefined,
  say: Message,
  more?: Partial<Scene>,
): Frame<Scene> {
  const waters = watersOf(match);
  const variables = { shots: shotsAt(waters.marks), hits: cellsMarked(waters.marks, 'hit').length };
  return { scene: { waters, ...more }, line, say, variables };
}

export function openingFrame(ships: readonly Ship[]): Frame<Scene> {
  return frameOf(battleAt(ships), undefined, { id: 'say-fleet' });
}

/** The frame after a shot. */
export function shotFrame(match: Battle, line?: number, more?: Partial<Scene>): Frame<Scene> {
  const view = match.view(TARGET);
  const shot = lastShotAt(view, TARGET)!;
  const news = newsOf(view, view.waters[TARGET]!, shot);
  const shots = match.log.length;
  const say = match.result
    ? { id: 'say-sunk', values: { shots } }
    : { id: 'say-shot', values: { ...news.values, reason: news.id, shots } };
  return frameOf(match, line, say, { ...more, shot: shot.cell });
}

/** Says which untried cell has the highest number. */
function heatFrame(match: Battle, line: number, id: string, heat: number[]): Frame<Scene> {
  const untried = cellsMarked(watersOf(match).marks, 'untried');
  const best = untried.reduce((most, cell) => (heat[cell]! > heat[most]! ? cell : most));
  const values = { cell: nameOf(HARBOUR, best), count: heat[best]! };
  return frameOf(match, line, { id, values }, { heat });
}

export function* luckyTrace(ships: readonly Ship[]): Generator<Frame<Scene>> {
  yield openingFrame(ships);
  const match = battleAt(ships);
  for (const shoot = gunner('lucky', match); !match.result;) {
    shoot();
    yield shotFrame(match, 2);
  }
}

export function* logicianTrace(ships: readonly Ship[]): Generator<Frame<Scene>> {
  yield openingFrame(ships);
  const match = battleAt(ships);
  for (const shoot = gunner('logician', match); !match.result;) {
    const { marks } = watersOf(match);
    const missesAlone = marks.map((mark) => (mark === 'hit' ? 'untried' : mark));
    const heat = logicianScores(HARBOUR, marks);
    yield heatFrame(match, 2, 'say-counted', logicianScores(HARBOUR, missesAlone));
    if (marks.includes('hit')) yield heatFrame(match, 4, 'say-pulled', heat);
    shoot();
    yield shotFrame(match, 5, { heat: match.result ? undefined : heat });
  }
}

export function* admiralTrace(ships: readonly Ship[]): Generator<Frame<Scene>> {
  const match = battleAt(ships);
  let firstChance: number | undefined;
  for (const shoot = gunner('admiral', match); !match.result;) {
    const heat = chancesOf(match.view(0), 0, SETUP).map((chance) => Math.round(100 * chance));
    firstChance ??= Math.max(...heat);
    yield heatFrame(match, 4, 'say-chances', heat);
    shoot();
    yield shotFrame(match, 5, { heat: match.result ? undefined : heat, firstChance });
  }
}
