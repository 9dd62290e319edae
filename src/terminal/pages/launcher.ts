import type { Grid } from '../../engine/grid.ts';
import { GAME_IDS } from '../../games/catalogue.ts';
import { COURSE_IDS } from '../../games/course-ids.ts';
import { cardWords } from '../../i18n/option-wording.ts';
import { longestStreak } from '../../play/daily.ts';
import { listProfiles, type Profile } from '../../play/profiles/profiles.ts';
import { leadingSheet } from '../../play/records.ts';
import { gamesUnderWay } from '../../play/saves.ts';
import type { App, Layer } from '../app.ts';
import { type Area, type Span, spansWidth } from '../canvas.ts';
import { GREY } from '../colours.ts';
import { launcherCardOf } from '../games/catalogue.ts';
import { type Key, nameOf } from '../input.ts';
import { shorten, widthOf } from '../text.ts';
import { drawFoot } from '../ui/foot.ts';
import { type HelpItem, helpLines, helpWidth } from '../ui/help.ts';
import { menu } from '../ui/menu.ts';
import type { Line } from '../wrap-spans.ts';
import { inkOf } from './profiles.ts';

const WIDTH = 78;

/** The player's choice in the launcher. `game` is the game that was selected at the time. */
export interface LauncherChoice {
  readonly verb:
    | 'play'
    | 'rules'
    | 'daily'
    | 'records'
    | 'settings'
    | 'profiles'
    | 'open-file'
    | 'paste-code'
    | 'menu-more'
    | 'page-course'
    | 'learn'
    | 'room-join'
    | 'room-host'
    | 'quit';
  readonly game: string;
  /** Text pasted directly into the launcher. */
  readonly pasted?: string | undefined;
}

/** These have digit shortcuts, because letters select games. */
const EXTRAS = ['records', 'settings', 'open-file', 'daily', 'paste-code', 'menu-more'] as const;

interface SavedSummary {
  /** Who is playing, if there are several profiles. */
  readonly player: Profile | undefined;
  readonly streak: number;
  readonly waiting: readonly string[];
  readonly bests: readonly (string | undefined)[];
}

class Launcher implements Layer {
  readonly staysBehindDialogs = true;
  readonly #app: App;
  readonly #stored: SavedSummary;
  readonly #done: (wish: LauncherChoice) => void;
  #selected: number;
  #verb: 'play' | 'rules' = 'play';

  constructor(
    app: App,
    stored: SavedSummary,
    selected: number,
    done: (wish: LauncherChoice) => void,
  ) {
    this.#app = app;
    this.#stored = stored;
    this.#selected = selected;
    this.#done = done;
  }

  minSize(): Grid {
    return { width: 40, height: GAME_IDS.length + 5 };
  }

  draw(area: Area): void {
    const help = this.#helpIn(area.width);
    const room = area.height - help.length;
    const rowsPerGame = Math.max(1, Math.min(3, Math.floor((room - 3) / GAME_IDS.length)));
    const height = Math.min(room, rowsPerGame * GAME_IDS.length + 3);
    const page = area.part(0, 0, area.width, room).centred(Math.min(WIDTH, area.width - 2), height);
    this.#drawHeader(page.part(0, 0, page.width));
    page.part(0, 1, page.width).fill('─', GREY);
    GAME_IDS.forEach((_, index) =>
      this.#drawGame(
        page.part(
          0,
          2 + Number(rowsPerGame > 2) + index * rowsPerGame,
          page.width,
          Math.min(2, rowsPerGame),
        ),
        index,
      ),
    );
    drawFoot(area, help);
  }

  #drawHeader(line: Area): void {
    const { text } = this.#app.messages;
    const { player, streak } = this.#stored;
    const about =
      streak > 0
        ? `${text('daily.short')}: ${text('daily-streak', { streak })}`
        : text('octet.about');
    const dots = GAME_IDS.map((id): Span => ['■ ', { fg: launcherCardOf(id).accent }]);
    const name = player ? ` ${shorten(player.name, line.width >> 1)} ` : '';
    const room = line.width - widthOf(text('octet')) - 2 - (player ? widthOf(name) + 1 : 0);
    line.spans(0, 0, [
      [`${text('octet')}  `, { bold: true }],
      [shorten(about, room), GREY],
    ]);
    if (player) {
      const badge = line.part(line.width - widthOf(name), 0, widthOf(name));
      badge.put(0, 0, name, { fg: inkOf(player), inverse: true, bold: true });
      badge.onClick(() => this.#submit('profiles'));
    } else if (line.width >= widthOf(about) + 24) {
      line.spans(line.width + 1 - spansWidth(dots), 0, dots);
    }
  }

  /** Digit shortcuts cannot be guessed, so they may wrap. The arrow hint is dropped first. */
  #helpIn(width: number): Line[] {
    const { text, find } = this.#app.messages;
    const shortcuts: HelpItem[] = [
      ...EXTRAS.map(
        (verb, index) =>
          [`${index + 1}`, find(`${verb}.short`) ?? text(verb), () => this.#submit(verb)] as const,
      ),
      ...(this.#stored.player
        ? [['Tab', text('profiles'), () => this.#submit('profiles')] as const]
        : []),
      [text('key-Escape'), text('quit'), () => this.#submit('quit')],
    ];
    const all: HelpItem[] = [['↑↓←→', text('choose')], ...shortcuts];
    return helpLines(helpWidth(all) <= width ? all : shortcuts, width);
  }

  key(key: Key): boolean {
    if (key.action === 'release') return true;
    const { code } = key;
    const count = GAME_IDS.length;
    const nextIndexes = GAME_IDS.map((_, index) => (this.#selected + 1 + index) % count);
    const matching = nextIndexes.find(
      (index) =>
        this.#app.messages.text(`game-${GAME_IDS[index]}`)[0]!.toLowerCase() ===
        key.text.toLowerCase(),
    );
    const extra = EXTRAS[Number(nameOf(key)) - 1];
    if (code === 'ArrowDown') this.#selected = nextIndexes[0]!;
    else if (code === 'ArrowUp') this.#selected = nextIndexes.at(-2)!;
    else if (code === 'ArrowLeft' || code === 'ArrowRight')
      this.#verb = code === 'ArrowLeft' ? 'play' : 'rules';
    else if (matching !== undefined) this.#selected = matching;
    else if (key.action === 'repeat') return true;
    else if (code === 'Enter' || code === 'Space') this.#submit(this.#verb);
    else if (code === 'Escape') this.#submit('quit');
    else if (code === 'Tab' && this.#stored.player) this.#submit('profiles');
    else if (extra) this.#submit(extra);
    else return false;
    return true;
  }

  paste(text: string): void {
    this.#submit('paste-code', text);
  }

  #submit(verb: LauncherChoice['verb'], pasted?: string): void {
    this.#done({ verb, pasted, game: GAME_IDS[this.#selected]! });
  }

  #drawGame(card: Area, index: number): void {
    const { messages } = this.#app;
    const { text } = messages;
    const game = GAME_IDS[index]!;
    const { accent, emblem } = launcherCardOf(game);
    const isSelected = index === this.#selected;
    const bindMouse = (spot: Area, verb: 'play' | 'rules'): void =>
      spot.onMouse(({ action }) => {
        [this.#selected, this.#verb] = [index, verb];
        if (action === 'down') this.#submit(verb);
      });
    bindMouse(card, 'play');

    const hasEmblem = card.height > 1 && card.width > 60;
    if (hasEmblem) emblem.forEach((spans, y) => card.spans(2, y, spans));
    const x = hasEmblem ? 12 : 2;
    if (isSelected) card.put(0, 0, '▸', { fg: accent, bold: true });
    const end = card.put(x, 0, text(`game-${game}`), { fg: accent, bold: true });
    card.put(x, 1, shorten(text(`game-${game}.about`), card.width - x), isSelected ? {} : GREY);

    const labels = {
      rules: text('rules'),
      play: text(this.#stored.waiting.includes(game) ? 'continue' : 'play'),
    };
    let left = card.width + 1;
    for (const verb of ['rules', 'play'] as const) {
      const isOn = isSelected && verb === this.#verb;
      const label = isOn ? `[ ${labels[verb]} ]` : `  ${labels[verb]}  `;
      left -= widthOf(label) + 1;
      card.put(
        left,
        0,
        label,
        isOn ? { fg: accent, inverse: true, bold: true } : isSelected ? {} : GREY,
      );
      bindMouse(card.part(left, 0, widthOf(label)), verb);
    }
    const best = this.#stored.bests[index];
    if (best && left - end > 8) card.put(end + 2, 0, shorten(best, left - end - 3), GREY);
  }
}

/** Offers what the launcher's last line has no room for. A course is that of `game`. */
export function chooseMore(app: App, game: string): Promise<LauncherChoice['verb'] | undefined> {
  const { text } = app.messages;
  const labels: [LauncherChoice['verb'], string][] = [
    ['learn', text('learn.lessons')],
    ['room-join', text('room-joining')],
    ['room-host', text('room-host')],
  ];
  if (COURSE_IDS.includes(game))
    labels.unshift(['page-course', `${text(`game-${game}`)}: ${text('page-course')}`]);
  return menu<LauncherChoice['verb']>(app, {
    title: text('menu-more'),
    width: 36,
    rows: (close) => labels.map(([verb, label]) => ({ label, act: () => close(verb) })),
  });
}

export async function launcher(app: App, selected: string | undefined): Promise<LauncherChoice> {
  const profiles = await listProfiles(app.store);
  const own = profiles.find(({ id }) => id === app.store.profile);
  // This terminal's profile has been deleted in another.
  if (!own) await app.switchProfile(profiles[0]!.id);
  const player = profiles.length > 1 ? (own ?? profiles[0]) : undefined;
  const bestOf = async (game: string): Promise<string | undefined> => {
    const sheet = await leadingSheet(app.store, game);
    const words = sheet && (await cardWords(game, sheet));
    return words && `${words.summary} (${words.title})`;
  };
  const bests = await Promise.all(GAME_IDS.map(bestOf));
  const stored = {
    player,
    bests,
    streak: await longestStreak(app.store),
    waiting: await gamesUnderWay(app.store),
  };
  return app.show(
    (done) => new Launcher(app, stored, Math.max(0, GAME_IDS.indexOf(selected ?? '')), done),
  );
}
