import type { RoundScreen } from '../../play/room/round-screen.ts';
import { MatchLayer } from '../pages/match-layer.ts';

/** One match of a room, for a player or a spectator. */
export class RoundLayer extends MatchLayer<RoundScreen> {
  protected override get subtitle(): string {
    return [this.screen.clock.value?.text, super.subtitle].filter(Boolean).join(' · ');
  }
}
