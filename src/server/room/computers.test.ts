import { expect, test, vi } from 'vitest';
import { restore } from '../../engine/replay.ts';
import { loadGame } from '../../games/catalogue.ts';
import { LIMITS } from '../limits.ts';
import choose from './bot-worker.ts';
import { driveTheClock, pass, planOf, TestRoom } from './testing/test-room.ts';

const thread = vi.hoisted(() => ({ run: vi.fn() }));
vi.mock('tinypool', () => ({
  Tinypool: class {
    run = thread.run;
  },
}));

driveTheClock();

test('a chosen computer thinks in another thread, and the room does not wait for it', async () => {
  let answer;
  thread.run.mockImplementation(choose);
  thread.run.mockImplementationOnce(() => new Promise((resolve) => (answer = resolve)));
  const plan = await planOf('blocks', 'race', { computer: 'veteran', minutes: 0.25 });
  const room = await TestRoom.open(plan);
  await room.host.command({ do: 'add-computer', name: 'Computer' });
  await room.restart();
  await room.start();
  await pass(1000);
  await vi.dynamicImportSettled();
  await pass(1000);
  await room.host.command({ do: 'lock', isOn: true });
  expect(room.pages.at(-1)).toContain('"isLocked":true');
  expect(thread.run).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ bot: 'veteran' }));

  answer(undefined);
  await pass(300);
  await vi.dynamicImportSettled();
  await pass(15_000 + LIMITS.finalBoardMs);
  await room.host.send({ kind: 'replay', match: 0 });
  const match = restore((await loadGame('blocks')).rules, room.host.last('replay').replay);
  expect(match.view(0).wells[0].pieces).toBeGreaterThan(5);
});

test('a computer that the game does not offer is refused', async () => {
  await expect(
    TestRoom.open(await planOf('blocks', 'race', { computer: 'published' })),
  ).rejects.toMatchObject({
    id: 'bad-value',
    values: { name: 'computer' },
  });
});
