import { audioContext } from '../../audio.ts';

const EIGHTH_SECONDS = 0.22;
const SAMPLE_RATE = 32_000;
const TAIL_SECONDS = 1;
const FADE_SECONDS = 0.02;

/** Sixteen bars in D minor: a chord, then eight eighth notes. `-` holds a note and `.` rests. */
const BARS = [
  'D3 F3 A3 | D5 - A4 D5 F5 - E5 D5',
  'Bb2 D3 F3 | F5 - D5 Bb4 D5 - - .',
  'F3 A3 C4 | C5 - A4 C5 F5 - G5 A5',
  'C3 E3 G3 | G5 - E5 C5 E5 - - .',
  'D3 F3 A3 | D5 - A4 D5 F5 - G5 A5',
  'Bb2 D3 F3 | Bb5 - A5 G5 F5 - D5 F5',
  'G2 Bb2 D3 | G5 - D5 G5 F5 E5 D5 E5',
  'A2 Db3 E3 | Db5 - E5 - A4 - - .',
  'F3 A3 C4 | A5 - - F5 C5 F5 A5 C6',
  'C3 E3 G3 | G5 - - E5 C5 E5 G5 .',
  'G2 Bb2 D3 | Bb5 - - G5 D5 G5 Bb5 A5',
  'D3 F3 A3 | F5 - - E5 D5 - - .',
  'Bb2 D3 F3 | D5 F5 Bb5 - A5 - F5 D5',
  'F3 A3 C4 | C5 F5 A5 - G5 - F5 C5',
  'G2 Bb2 D3 | Bb4 D5 G5 - F5 - E5 D5',
  'A2 Db3 E3 | E5 - Db5 - A4 - B4 Db5',
];
const LOOP_SECONDS = BARS.length * 8 * EIGHTH_SECONDS;

function hertzOf(note: string): number {
  const semitone = 'C D EF G A B'.indexOf(note[0]!) - Number(note[1] === 'b');
  return 440 * 2 ** (Number(note.at(-1)) - 4 + (semitone - 9) / 12);
}

function scheduleNotes(context: OfflineAudioContext): void {
  const pluck = (hz: number, eighth: number, length: number, volume: number): void => {
    const at = eighth * EIGHTH_SECONDS;
    const voice = new OscillatorNode(context, { type: 'triangle', frequency: hz });
    const gainNode = new GainNode(context, { gain: 0 });
    gainNode.gain.setTargetAtTime(volume, at, 0.003);
    gainNode.gain.setTargetAtTime(0, at + 0.02, length * EIGHTH_SECONDS * 0.5);
    gainNode.gain.setTargetAtTime(0, at + length * EIGHTH_SECONDS, 0.04);
    voice.connect(gainNode).connect(context.destination);
    voice.start(at);
    voice.stop(at + length * EIGHTH_SECONDS + 0.4);
  };
  BARS.forEach((bar, number) => {
    const [chord, melody] = bar.split(' | ').map((part) => part.split(' ')) as [string[], string[]];
    const [root, third, fifth] = chord.map(hertzOf) as [number, number, number];
    melody.forEach((note, beat) => {
      const eighth = number * 8 + beat;
      if (beat % 2 === 0) pluck(beat % 4 === 0 ? root : fifth / 2, eighth, 1.6, 0.09);
      else for (const hz of [third, fifth]) pluck(2 * hz, eighth, 0.6, 0.022);
      if (note === '-' || note === '.') return;
      const length = 1 + [...melody.slice(beat + 1), '.'].findIndex((next) => next !== '-');
      pluck(hertzOf(note), eighth, length, 0.08);
      pluck(hertzOf(note), eighth + 1.5, 1, 0.016);
    });
  });
}

/** Renders the tune. The tail after the last bar is mixed into the first, for a clean loop. */
async function renderLoop(): Promise<AudioBuffer> {
  const length = Math.round(LOOP_SECONDS * SAMPLE_RATE);
  const context = new OfflineAudioContext(1, length + TAIL_SECONDS * SAMPLE_RATE, SAMPLE_RATE);
  scheduleNotes(context);
  const samples = (await context.startRendering()).getChannelData(0);
  samples.subarray(length).forEach((sample, index) => (samples[index]! += sample));
  const loop = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
  loop.copyToChannel(samples.subarray(0, length), 0);
  return loop;
}

let recording: Promise<AudioBuffer> | undefined;
let position = 0;

/** Plays the tune from where it last stopped, until `signal` aborts. */
export async function playUntil(signal: AbortSignal): Promise<void> {
  const buffer = await (recording ??= renderLoop());
  const context = audioContext();
  if (!context || signal.aborted) return;
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const gainNode = new GainNode(context, { gain: 0 });
  const began = context.currentTime;
  gainNode.gain.setTargetAtTime(1, began, FADE_SECONDS);
  source.connect(gainNode).connect(context.destination);
  source.start(began, position);
  signal.addEventListener('abort', () => {
    const now = context.currentTime;
    position = (position + now - began) % LOOP_SECONDS;
    gainNode.gain.setTargetAtTime(0, now, FADE_SECONDS);
    source.stop(now + 8 * FADE_SECONDS);
  });
}
