import type { Grid } from '../../engine/grid.ts';
import type { GameChoice } from '../../play/choice.ts';
import {
  type OnlineMatchFrontEnd,
  OnlineMatchScreen,
} from '../../play/online/online-match-screen.ts';
import type { FrontEnd } from '../../play/screens/front-end.ts';
import type { Outcome } from '../../play/screens/match-screen.ts';
import type { Area } from '../canvas.ts';
import { contextFor } from '../front-end.ts';
import type { Key } from '../input.ts';
import type { EndText } from '../pages/end.ts';
import { matchFrontEnd, MatchLayer } from '../pages/match-layer.ts';
import { watch } from '../pages/watch.ts';
import { drawLink } from '../ui/link.ts';
import {
  handleSharedLinkKey,
  invitationOf,
  type RoomContext,
  showWatchLink,
} from './invitation.ts';
import { askForName } from './opening.ts';

const LOBBY_SIZE: Grid = { width: 40, height: 12 };

/** An online room, from the wait for the friend through every rematch. */
export class OnlineMatchLayer extends MatchLayer<OnlineMatchScreen> {
  readonly #context: RoomContext;
  readonly #quit: () => void;
  readonly #unsubscribe: () => void;

  /** `leave` gets a choice if the player wants another online game. */
  constructor(context: RoomContext, leave: (next: GameChoice | undefined) => void) {
    const { app, game, client } = context;
    const frontEnd: Omit<OnlineMatchFrontEnd, keyof FrontEnd> = {
      ...matchFrontEnd(app, game),
      alert: () => app.ring(),
      askName: (name) => askForName(app, game, name),
      showWatchLink: () => showWatchLink(context),
      watch: (replay) => watch(app, game, replay, { offersPlay: false }),
      leave,
    };
    super(app, game, new OnlineMatchScreen(contextFor(app, game, frontEnd), client));
    this.#context = context;
    this.#quit = () => leave(undefined);
    this.#unsubscribe = this.screen.closedBy.subscribe((reason) => {
      if (!reason) return;
      app.notify(game.messages.format(reason), { stays: true });
      queueMicrotask(this.#quit);
    });
  }

  override minSize(): Grid {
    return this.screen.lobby.value ? LOBBY_SIZE : super.minSize();
  }

  override close(): void {
    this.#unsubscribe();
    super.close();
  }

  override draw(area: Area): void {
    const lobby = this.screen.lobby.value;
    if (lobby) drawLink(area, this.app, invitationOf(this.#context, lobby), this.#quit);
    else super.draw(area);
  }

  override key(key: Key): boolean {
    const lobby = this.screen.lobby.value;
    if (!lobby) return super.key(key);
    return handleSharedLinkKey(this.#context, invitationOf(this.#context, lobby), key, this.#quit);
  }

  /** The most pressing part comes first, since the end may be cut off. */
  protected override get subtitle(): string {
    const { clock, spectators } = this.screen;
    const watchers =
      spectators.value > 0 &&
      this.game.messages.text('online-watchers', { count: spectators.value });
    return [clock.value?.text, super.subtitle, watchers].filter(Boolean).join(' · ');
  }

  /** There is no room for an overlay at the end, so a lost connection takes the place of the note. */
  protected override endText(outcome: Outcome): EndText {
    const overlay = this.screen.overlay.value;
    return super.endText(
      overlay?.kind === 'interruption' ? { ...outcome, note: overlay.title } : outcome,
    );
  }
}
