import type { VNode } from 'preact';
import { route } from '../route.ts';
import { HostPage } from './host-page.tsx';
import { JoinPage } from './join-page.tsx';
import { RoomPage } from './room-page.tsx';
import '../online/online.css';
import './room.css';
import './forms.css';
import './live.css';
import './lobby.css';
import './podium.css';

/** `#/room` asks for a code, `#/room/new` opens a room, and `#/room/<id or code>` is in one. */
export default function RoomSection(): VNode {
  const { page, visit } = route.value;
  if (page === '') return <JoinPage key={visit} />;
  return page === 'new' ? <HostPage key={visit} /> : <RoomPage key={visit} />;
}
