import { settings } from './device.ts';

const LOUDEST = 0.065;
/** What a `slide` of 1 adds to the pitch in a second. */
const SLIDE_HZ = 500;
const LOWEST_HZ = 20;

/** One short, synthesised note. Times are in milliseconds. */
export interface Sound {
  /** Noise has none. */
  readonly hz?: number;
  readonly shape?: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  readonly volume?: number;
  readonly attackMs?: number;
  readonly holdMs?: number;
  readonly fadeMs?: number;
  /** The pitch rises, or falls if this is negative; 1 is a gentle bend. */
  readonly slide?: number;
  /** Frequencies above this are cut. */
  readonly muffleHz?: number;
  readonly delayMs?: number;
  /** A phone vibrates for this long. */
  readonly buzzMs?: number;
}

/** Notes one after another. */
export function tune(notes: readonly number[], gapMs: number, more: Partial<Sound> = {}): Sound[] {
  return notes.map((hz, index) => ({
    shape: 'triangle',
    fadeMs: 220,
    ...more,
    hz,
    delayMs: (more.delayMs ?? 0) + index * gapMs,
  }));
}

export const WIN = tune([523, 659, 784, 1047], 90);
export const END = tune([392, 330, 262], 120, { volume: 0.4 });
export const REFUSED: Sound[] = [{ hz: 150, shape: 'triangle', volume: 0.4, fadeMs: 70 }];

let context: AudioContext | undefined;
let noise: AudioBuffer;

/** What is slow the first time is done here, as a game is chosen, and not at its first move. */
function openStudio(): AudioContext {
  const studio = new AudioContext();
  const oscillator = studio.createOscillator();
  for (const type of ['triangle', 'sawtooth'] as const) oscillator.type = type;
  noise = whiteNoise(studio);
  return studio;
}

/** Browsers keep audio locked until a key or a tap, and may lock it again: so ask on every one. */
export function unlockAudioOnInput(): void {
  const unlock = async (): Promise<void> => {
    context ??= openStudio();
    if (context.state !== 'running') await context.resume();
  };
  for (const type of ['keydown', 'pointerdown', 'pointerup']) {
    addEventListener(type, () => void unlock().catch(() => {}), { capture: true });
  }
}

/** For music. There is none before the first input. */
export function audioContext(): AudioContext | undefined {
  return context;
}

/** Even a sound with no delay waits for a timer, so that it holds up no picture. */
export function play(sounds: readonly Sound[], speed = 1): void {
  for (const sound of sounds) setTimeout(() => playNow(sound), (sound.delayMs ?? 0) / speed);
}

function playNow(sound: Sound): void {
  if (sound.buzzMs && settings.value.vibration && context) navigator.vibrate?.(sound.buzzMs);
  if (settings.value.sound && context?.state === 'running') synthesise(context, sound);
}

/** At twice full scale, since muffling takes most of it away. */
function whiteNoise({ sampleRate }: BaseAudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate / 4, sampleRate });
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => 4 * Math.random() - 2),
    0,
  );
  return buffer;
}

/** The browser's audio thread works the samples out, so that a new sound costs no frame. */
function synthesise(studio: AudioContext, sound: Sound): void {
  const { hz = 0, shape = 'sine', volume = 0.5, slide = 0, muffleHz } = sound;
  const { attackMs = 2, holdMs = 10, fadeMs = 80 } = sound;
  const start = studio.currentTime;
  const seconds = (attackMs + holdMs + fadeMs) / 1000;
  const end = start + seconds;

  let voice: OscillatorNode | AudioBufferSourceNode;
  if (shape === 'noise') {
    voice = new AudioBufferSourceNode(studio, { buffer: noise, loop: true });
  } else {
    voice = new OscillatorNode(studio, { type: shape });
    voice.frequency
      .setValueAtTime(hz, start)
      .linearRampToValueAtTime(Math.max(LOWEST_HZ, hz + slide * SLIDE_HZ * seconds), end);
  }
  // A hair out of tune, so that a sound that repeats does not drone.
  voice.detune.value = 34 * Math.random() - 17;

  const level = new GainNode(studio);
  level.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume * LOUDEST, start + attackMs / 1000)
    .setValueAtTime(volume * LOUDEST, end - fadeMs / 1000)
    .linearRampToValueAtTime(0, end);
  const muffled = muffleHz
    ? voice.connect(new BiquadFilterNode(studio, { frequency: muffleHz }))
    : voice;
  muffled.connect(level).connect(studio.destination);
  voice.start(start);
  voice.stop(end);
}
