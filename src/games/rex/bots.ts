import type { BotContext, BotModule, FairBot } from '../../engine/bot.ts';
import { range } from '../../engine/grid.ts';
import { fraction, pick, type Rng } from '../../engine/random.ts';
import { type Aim, angleOf, DEGREE, shotOf } from './controls/aim.ts';
import { FULL_STRENGTH, type Knock, Roll } from './physics.ts';
import type { Rex, View } from './rules.ts';
import { judge, pointsFor, stakeAfter } from './series.ts';
import { BALL_RADIUS, distance } from './tables.ts';

interface Skill {
  /** The standard deviation of the hand, in degrees; the strength strays by as many per cent. */
  readonly shake: number;
  /** How many shots it thinks of, and how often it first tries each. */
  readonly ideas: number;
  readonly care: number;
  /** How many rebounds from cushions it can see a pot through, as a person might. */
  readonly sight: number;
  /** What it expects to add to a series, if it may shoot again. */
  readonly hope: number;
}

const SKILLS = {
  novice: { shake: 4, ideas: 16, care: 12, sight: 1, hope: 10 },
  regular: { shake: 1.5, ideas: 24, care: 5, sight: 1, hope: 40 },
  champion: { shake: 0.5, ideas: 512, care: 1, sight: Infinity, hope: 150 },
} satisfies Record<string, Skill>;

/** A series that is still running may yet be lost. */
const SAFE_SHARE = 0.95;
/** The share of ideas that go any way at all, and so find shots off a cushion. */
const WILD_SHARE = 0.2;
/** A safety shot is at most this much stronger than it takes to reach a ball. */
const GENTLE = 15;

function between(rng: Rng, least: number, most: number): number {
  return least + (most - least) * fraction(rng);
}

function gaussian(rng: Rng): number {
  return Math.sqrt(-2 * Math.log(1 - fraction(rng))) * Math.cos(2 * Math.PI * fraction(rng));
}

function shaken({ angle, strength }: Aim, shake: number, rng: Rng): Aim {
  return {
    angle: angle + shake * gaussian(rng),
    strength: strength * (1 + (shake * gaussian(rng)) / 100),
  };
}

function anyAim(rng: Rng): Aim {
  return { angle: between(rng, -180, 180), strength: between(rng, 1, FULL_STRENGTH) };
}

/** At some part of some ball, hard enough to reach it. */
export function aimAtABall(view: View, rng: Rng, isGentle = false): Aim {
  const { setup } = view;
  const { balls, struck } = view.position;
  const from = balls[struck]!;
  const others = balls.filter((ball) => ball && ball !== from);
  const ball = pick(rng, others)!;
  const apart = distance(from, ball);
  const spread = Math.asin(Math.min(1, (2 * BALL_RADIUS) / apart)) / DEGREE;
  const least = (FULL_STRENGTH * Math.sqrt(2 * setup.friction * apart)) / setup.topSpeed;
  return {
    angle: angleOf(ball, from) + between(rng, -spread, spread),
    strength: between(rng, 0.9 * least, isGentle ? least + GENTLE : FULL_STRENGTH),
  };
}

/** The points of a shot that come before too many cushions have been met. */
function pointsInSight(knocks: readonly Knock[], sight: number): number {
  let [points, cushions] = [0, 0];
  for (const knock of knocks) {
    if (knock.kind === 'cushion' && ++cushions > sight) break;
    points += pointsFor(knock);
  }
  return points;
}

/** What the shooter would be left with, in points. */
function worthOf(view: View, aim: Aim, { sight, hope }: Skill): number {
  const { setup, position, scores, series, onTurn } = view;
  const roll = new Roll(setup, position, shotOf(aim)).finish();
  const verdict = judge(roll);
  if (setup.trick) return Number(verdict.points >= setup.trick.points);
  const { score } = stakeAfter({ score: scores[onTurn]!, series }, verdict);
  if (score >= setup.target) return 2 * setup.target;
  if (verdict.outcome !== 'grown') return score;
  const points = pointsInSight(roll.knocks, sight);
  // Points beyond the target are worth nothing, but reaching it leaves only a safe touch to play.
  const sure = Math.min(series + points, setup.target - score);
  return score + SAFE_SHARE * (sure + (points > 0 ? hope : 0));
}

/** In each round the best quarter of the ideas is tried three times as often, with the bot's own hand. */
function bestAim(view: View, skill: Skill, rng: Rng): Aim {
  const { shake, ideas, care } = skill;
  const field = range(ideas).map((index) => ({
    aim: fraction(rng) < WILD_SHARE ? anyAim(rng) : aimAtABall(view, rng, index % 4 === 0),
    worth: 0,
  }));
  for (let tries = care; field.length > 1; tries *= 3) {
    for (const idea of field) {
      for (let done = 0; done < tries; done++) {
        idea.worth += worthOf(view, shaken(idea.aim, shake, rng), skill);
      }
    }
    field.sort((one, other) => other.worth - one.worth).splice(Math.ceil(field.length / 4));
  }
  return field[0]!.aim;
}

function playing(skill: Skill): FairBot<Rex> {
  return {
    join:
      ({ rng }: BotContext<Rex>) =>
      (view) =>
        shotOf(shaken(bestAim(view, skill, rng), skill.shake, rng)),
  };
}

export const botModule: BotModule<Rex> = {
  bots: {
    random: {
      join:
        ({ rng }) =>
        () =>
          shotOf(anyAim(rng)),
    },
    novice: playing(SKILLS.novice),
    regular: playing(SKILLS.regular),
    champion: playing(SKILLS.champion),
  },
  // A plain shot, which still works when it is copied by eye.
  hint: (view, { rng }) => shotOf(bestAim(view, { ...SKILLS.champion, shake: 1, sight: 2 }, rng)),
};
