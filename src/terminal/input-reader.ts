import { StringDecoder } from 'node:string_decoder';
import { parseInput, type TerminalEvent } from './input.ts';

const OLD_MOUSE = '\u001b[M';
const PASTE = { start: '\u001b[200~', end: '\u001b[201~' };
const KEYS_WITHOUT_RELEASE = ['Enter', 'Tab', 'Backspace'];

/** Makes events of a terminal's bytes, however they are split into chunks. */
export class InputReader {
  readonly #decoder = new StringDecoder();
  /** The last three bytes, and how many of an old-style mouse report are still to come. */
  #recent = '';
  #mouseBytes = 0;
  #unfinished = '';
  /** The text so far of a paste that has not ended. */
  #pasted: string | undefined;
  #lacksSomeReleases = false;

  /** Whether the input so far ends in what may be half of a sequence. */
  get isWaiting(): boolean {
    return this.#unfinished !== '';
  }

  read(chunk: Buffer): TerminalEvent[] {
    return this.#split(this.#textOf(chunk));
  }

  /** The events of what was waiting, now that no more has come. */
  flush(): TerminalEvent[] {
    this.#mouseBytes = 0;
    this.#recent = '';
    return this.#parse('', true);
  }

  /** All is UTF-8 but the numbers of an old-style mouse report, which are single bytes. */
  #textOf(chunk: Buffer): string {
    let [text, start] = ['', 0];
    for (const [at, byte] of chunk.entries()) {
      const character = String.fromCharCode(byte);
      this.#recent = this.#recent.slice(-2) + character;
      if (this.#mouseBytes > 0) {
        text += this.#decoder.write(chunk.subarray(start, at)) + character;
        start = at + 1;
        this.#mouseBytes--;
      } else if (this.#recent === OLD_MOUSE) {
        this.#mouseBytes = 3;
      }
    }
    return text + this.#decoder.write(chunk.subarray(start));
  }

  /** Takes pastes out of the input, and parses what is round them. */
  #split(text: string): TerminalEvent[] {
    const isPasting = this.#pasted !== undefined;
    const all = (this.#pasted ?? this.#unfinished) + text;
    const mark = isPasting ? PASTE.end : PASTE.start;
    const at = all.indexOf(mark);
    if (at < 0 && !isPasting) return this.#parse(text, false);
    if (at < 0) {
      this.#pasted = all;
      return [];
    }
    this.#unfinished = '';
    this.#pasted = isPasting ? undefined : '';
    const before = all.slice(0, at);
    const events = isPasting
      ? [{ kind: 'paste', text: before } as const]
      : this.#parse(before, true);
    return [...events, ...this.#split(all.slice(at + mark.length))];
  }

  #parse(text: string, isFinal: boolean): TerminalEvent[] {
    const { events, rest } = parseInput(this.#unfinished + text, isFinal);
    this.#unfinished = rest;
    return events.flatMap((event): TerminalEvent[] => {
      if (event.kind === 'releases') this.#lacksSomeReleases = !event.ofAllKeys;
      if (!this.#lacksSomeReleases || event.kind !== 'key') return [event];
      const staysDown = event.action === 'press' && KEYS_WITHOUT_RELEASE.includes(event.code);
      return staysDown ? [event, { ...event, action: 'release' }] : [event];
    });
  }
}
