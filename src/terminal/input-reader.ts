import { StringDecoder } from 'node:string_decoder';
import { parseInput, type TerminalEvent } from './input.ts';

const LEGACY_MOUSE = '\u001b[M';
const PASTE = { start: '\u001b[200~', end: '\u001b[201~' };
const KEYS_WITHOUT_RELEASE = ['Enter', 'Tab', 'Backspace'];

/** Parses a terminal's bytes into events, however they are split into chunks. */
export class InputReader {
  readonly #decoder = new StringDecoder();
  /** The last three bytes, and how many bytes of a legacy mouse report are still to come. */
  #recent = '';
  #mouseBytes = 0;
  #unfinished = '';
  /** The text so far of a paste that has not ended. */
  #pasted: string | undefined;
  #lacksSomeReleases = false;

  /** Whether the input so far may end in an incomplete escape sequence. */
  get isWaiting(): boolean {
    return this.#unfinished !== '';
  }

  read(chunk: Buffer): TerminalEvent[] {
    return this.#split(this.#decode(chunk));
  }

  /** Parses the buffered input as it is. Call this when no more input has arrived. */
  flush(): TerminalEvent[] {
    this.#mouseBytes = 0;
    this.#recent = '';
    return this.#parse('', true);
  }

  /** Decodes UTF-8, except for the numbers in a legacy mouse report, which are raw bytes. */
  #decode(chunk: Buffer): string {
    let [text, start] = ['', 0];
    for (const [at, byte] of chunk.entries()) {
      const character = String.fromCharCode(byte);
      this.#recent = this.#recent.slice(-2) + character;
      if (this.#mouseBytes > 0) {
        text += this.#decoder.write(chunk.subarray(start, at)) + character;
        start = at + 1;
        this.#mouseBytes--;
      } else if (this.#recent === LEGACY_MOUSE) {
        this.#mouseBytes = 3;
      }
    }
    return text + this.#decoder.write(chunk.subarray(start));
  }

  /** Extracts bracketed pastes from the input, and parses the text around them. */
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
