import { computed } from '@preact/signals-core';
import type { RoomScreen } from '../../play/room/room-screen.ts';
import type { App, Layer } from '../app.ts';
import type { Area } from '../canvas.ts';
import { GREY } from '../colours.ts';
import type { LoadedGame } from '../game-ui.ts';
import type { Key } from '../input.ts';
import { shorten, widthOf } from '../text.ts';
import { drawHelp, type HelpItem } from '../ui/help.ts';
import { menu, type Row } from '../ui/menu.ts';
import { drawLobby } from './lobby.ts';
import { drawPodium, drawStandings } from './standings.ts';

/** A room while it has no match to show: its lobby, its standings or its podium. */
export class RoomLayer implements Layer {
  readonly #app: App;
  readonly #game: LoadedGame;
  readonly #screen: RoomScreen;
  readonly #unsubscribe: () => void;

  constructor(app: App, game: LoadedGame, screen: RoomScreen) {
    this.#app = app;
    this.#game = game;
    this.#screen = screen;
    // A key that was meant for the game must not start or end anything here.
    this.#unsubscribe = computed(() => screen.phase.value).subscribe(() =>
      app.guard.noteSurprise(),
    );
  }

  close(): void {
    this.#unsubscribe();
  }

  draw(area: Area): void {
    const screen = this.#screen;
    const { accent, messages } = this.#game;
    const clock = screen.clock.value ?? '';
    const header = area.part(1, 0, area.width - widthOf(clock) - 3);
    const end = header.put(0, 0, screen.title, { fg: accent, bold: true });
    header.put(end + 2, 0, screen.round ?? screen.about, GREY);
    area.put(area.width - 1 - widthOf(clock), 0, clock, { bold: true });
    area.part(1, 1, area.width - 2).fill('─', GREY);

    const body = area.part(1, 2, area.width - 2, area.height - 5);
    const phase = screen.phase.value;
    if (phase === 'lobby') drawLobby(body, this.#game, screen);
    else if (phase === 'over') drawPodium(body, accent, screen.rows.value);
    else drawStandings(body, accent, screen.rows.value);
    area.centre(area.height - 3, shorten(screen.place.value ?? '', area.width), {
      fg: accent,
      bold: true,
    });
    area.centre(area.height - 2, shorten(screen.status.value, area.width));

    const main = this.#mainCommand;
    const help: HelpItem[] = [
      [messages.text('key-Escape'), messages.text('menu'), () => void this.#showMenu()],
    ];
    if (main)
      help.unshift([messages.text('key-Enter'), main.label, () => void screen.run(main.command)]);
    drawHelp(area, help);
  }

  key({ action, code }: Key): boolean {
    const main = this.#mainCommand;
    if (action === 'press' && code === 'Escape') void this.#showMenu();
    if (action === 'press' && code === 'Enter' && main) void this.#screen.run(main.command);
    return code === 'Escape' || code === 'Enter';
  }

  get #mainCommand(): RoomScreen['commands']['value'][number] | undefined {
    const { phase, commands } = this.#screen;
    return phase.value === 'lobby' || phase.value === 'over' ? commands.value[0] : undefined;
  }

  /** The rows are fixed as the menu opens, so that none comes or goes under the player's hand. */
  async #showMenu(): Promise<void> {
    const screen = this.#screen;
    const { client, showsTotal } = screen;
    const { text } = this.#game.messages;
    const phase = screen.phase.value;
    const duels = phase === 'playing' ? screen.tiles.value.filter(({ row }) => !row) : [];
    const labelOf = ({ players }: (typeof duels)[number]): string =>
      players.map(({ name }) => name).join(', ');
    const actions: ([string, () => unknown] | false)[] = [
      ...screen.commands.value.map(({ command, label }): [string, () => unknown] => [
        label,
        () => screen.run(command),
      ]),
      screen.seesAll && client.isLinkLocal && [text('open-network'), () => screen.openToNetwork()],
      screen.canChoosePlayers &&
        screen.rows.value.length > 0 && [
          text('room-choose-player'),
          () =>
            this.#pick(
              text('room-choose-player'),
              screen.rows.value.map((row) => [row.name, () => screen.choosePlayer(row)]),
            ),
        ],
      duels.length > 0 && [
        text('room-watch-match'),
        () =>
          this.#pick(
            text('room-watch-match'),
            duels.map((tile) => [labelOf(tile), () => screen.enlarge(tile.match)]),
          ),
      ],
      phase === 'over' &&
        client.overview.game > 0 && [
          text(showsTotal.value ? 'room-this-game' : 'room-all-games'),
          () => (showsTotal.value = !showsTotal.value),
        ],
      [text('room-leave'), () => screen.run('room-leave')],
    ];
    await this.#pick(
      screen.title,
      actions.filter((action) => action !== false),
    );
  }

  async #pick(title: string, actions: readonly [string, () => unknown][]): Promise<void> {
    const rows = (close: (act: () => unknown) => void): Row[] =>
      actions.map(([label, act]) => ({ label, act: () => close(act) }));
    const chosen = await menu(this.#app, { title, accent: this.#game.accent, width: 40, rows });
    await chosen?.();
  }
}
