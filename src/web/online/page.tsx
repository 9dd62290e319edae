import type { VNode } from 'preact';
import type { PageProps } from '../game-ui.ts';
import { OpenRoomPage } from './opening.tsx';
import { RoomPage } from './room.tsx';
import './online.css';

/** `#/<game>/online` opens a room, and `#/<game>/online/<room>` is in one. */
export default function OnlinePage(props: PageProps): VNode {
  return props.route.data ? <RoomPage {...props} /> : <OpenRoomPage {...props} />;
}
