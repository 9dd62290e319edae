// What a file says of a set or a cave beyond its rules: its texts, and how lives are won and lost.
import { plainText } from '../../../engine/text.ts';
import { type Colours, coloursOf } from './colours.ts';
import { isYes, type Settings } from './document.ts';
import { type Entry, settingFor, textOf } from './entry.ts';
import type { CaveSet } from './set.ts';

const MOST_LIVES = 99;
const MOST_PARAGRAPHS = 200;

/** Each text is empty where the file has none. */
interface Texts {
  readonly title: string;
  readonly author: string;
  readonly date: string;
  readonly description: string;
  /** These two are lists of paragraphs. The story is for before play; a remark may give the cave away. */
  readonly story: readonly string[];
  readonly remark: readonly string[];
}

export interface AboutSet extends Texts {
  readonly lives: number;
  readonly mostLives: number;
  /** A life is won each time the score passes a multiple of this. */
  readonly bonusLifeScore: number;
}

export interface AboutCave extends Texts {
  /** An intermission costs no life, and has only one try. */
  readonly isIntermission: boolean;
  /** Whether a run may begin here. */
  readonly isSelectable: boolean;
  /** Whether an intermission gives a life for reaching it, and for winning it. */
  readonly givesLifeOnArrival: boolean;
  readonly givesLifeOnExit: boolean;
  readonly colours: Colours | undefined;
}

/** Long texts are on one line, with the escapes of C. Those in octal are the bytes of UTF-8. */
function paragraphsOf(settings: Settings, key: string): string[] {
  const text = (settings.get(key)?.value ?? '').replaceAll(
    /((?:\\[0-3][0-7]{2})+)|\\(.)/g,
    (_, octal: string | undefined, letter: string) => {
      if (!octal) return letter === 'n' ? '\n' : 'trbf'.includes(letter) ? ' ' : letter;
      const digits = octal.split('\\').slice(1);
      return new TextDecoder().decode(Uint8Array.from(digits, (each) => parseInt(each, 8)));
    },
  );
  return text
    .split('\n')
    .map((paragraph) => plainText(paragraph))
    .filter(Boolean)
    .slice(0, MOST_PARAGRAPHS);
}

function textsOf({ name, author, description }: CaveSet | Entry, settings: Settings): Texts {
  const [story, remark] = [paragraphsOf(settings, 'story'), paragraphsOf(settings, 'remark')];
  return { title: name, author, date: textOf(settings, 'date'), description, story, remark };
}

export function aboutSet(set: CaveSet): AboutSet {
  const { settings } = set.common;
  const number = (key: string, index: number, usual: number, most = MOST_LIVES): number => {
    const value = Number(settings.get(key)?.words[index]);
    return Number.isInteger(value) && value > 0 ? Math.min(value, most) : usual;
  };
  const lives = number('lives', 0, 3);
  return {
    ...textsOf(set, settings),
    lives,
    mostLives: Math.max(lives, number('lives', 1, 9)),
    bonusLifeScore: number('bonuslife', 0, 500, Number.MAX_SAFE_INTEGER),
  };
}

export function aboutCave(entry: Entry): AboutCave {
  const flag = (key: string, usual: boolean): boolean => {
    const setting = settingFor(entry, key);
    return setting ? isYes(setting) : usual;
  };
  const isIntermission = flag('Intermission', false);
  return {
    ...textsOf(entry, entry.settings),
    isIntermission,
    isSelectable: flag('Selectable', true),
    givesLifeOnArrival: isIntermission && flag('IntermissionProperties.instantlife', false),
    givesLifeOnExit: isIntermission && flag('IntermissionProperties.rewardlife', true),
    colours: coloursOf(entry),
  };
}
