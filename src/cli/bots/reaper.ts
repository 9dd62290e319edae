// A process that cleans up after a run of bots. Its input ends when the command ends, even if the
// command is killed.
import { rmSync } from 'node:fs';
import { killTagged } from './process-list.ts';

const [tag, folder] = process.argv.slice(2);

process.stdin.resume().on('close', () => {
  killTagged(tag!);
  rmSync(folder!, { recursive: true, force: true, maxRetries: 5 });
});
