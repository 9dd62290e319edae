import { settings } from './device.ts';

const MAX_GAIN = 0.065;
/** How many hertz per second a `slide` of 1 adds to the pitch. */
const SLIDE_HZ = 500;
const LOWEST_HZ = 20;
const FRAME_MS = 17;

/** One short, synthesised note. Times are in milliseconds. */
export interface Sound {
  /** The pitch. Noise has none. */
  readonly hz?: number;
  readonly shape?: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  readonly volume?: number;
  readonly attackMs?: number;
  readonly holdMs?: number;
  readonly fadeMs?: number;
  /** The pitch rises, or falls if this is negative; 1 is a gentle bend. */
  readonly slide?: number;
  /** The cutoff frequency of a low-pass filter. */
  readonly muffleHz?: number;
  readonly delayMs?: number;
  /** A phone vibrates for this long. */
  readonly buzzMs?: number;
}

/** A sequence of notes, `gapMs` apart. */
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

/** Does the slow first-time audio setup while a game is being chosen, not on its first move. */
function createContext(): AudioContext {
  const audio = new AudioContext();
  const oscillator = audio.createOscillator();
  for (const type of ['triangle', 'sawtooth'] as const) oscillator.type = type;
  noise = whiteNoise(audio);
  return audio;
}

/** Browsers block audio until a key press or tap, and may block it again, so retry on each one. */
export function unlockAudioOnInput(): void {
  const unlock = async (): Promise<void> => {
    context ??= createContext();
    if (context.state !== 'running') await context.resume();
  };
  for (const type of ['keydown', 'pointerdown', 'pointerup']) {
    addEventListener(type, () => void unlock().catch(() => {}), { capture: true });
  }
}

/** The audio context, for music. It is undefined before the first input. */
export function audioContext(): AudioContext | undefined {
  return context;
}

/** A sound starts a frame late, when its move is on the screen, so that it never delays that. */
export function play(sounds: readonly Sound[], speed = 1): void {
  for (const sound of sounds)
    setTimeout(() => playNow(sound), FRAME_MS + (sound.delayMs ?? 0) / speed);
}

function playNow(sound: Sound): void {
  if (sound.buzzMs && settings.value.vibration && context) navigator.vibrate?.(sound.buzzMs);
  if (settings.value.sound && context?.state === 'running') synthesise(context, sound);
}

/** The noise is at twice full scale, since the low-pass filter removes most of it. */
function whiteNoise({ sampleRate }: BaseAudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate / 4, sampleRate });
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => 4 * Math.random() - 2),
    0,
  );
  return buffer;
}

/** The browser's audio thread computes the samples, so a new sound never drops a frame. */
function synthesise(audio: AudioContext, sound: Sound): void {
  const { hz = 0, shape = 'sine', volume = 0.5, slide = 0, muffleHz } = sound;
  const { attackMs = 2, holdMs = 10, fadeMs = 80 } = sound;
  const start = audio.currentTime;
  const seconds = (attackMs + holdMs + fadeMs) / 1000;
  const end = start + seconds;

  let source: OscillatorNode | AudioBufferSourceNode;
  if (shape === 'noise') {
    source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  } else {
    source = new OscillatorNode(audio, { type: shape });
    source.frequency
      .setValueAtTime(hz, start)
      .linearRampToValueAtTime(Math.max(LOWEST_HZ, hz + slide * SLIDE_HZ * seconds), end);
  }
  // Detune slightly at random, so that a repeated sound is not monotonous.
  source.detune.value = 34 * Math.random() - 17;

  const gainNode = new GainNode(audio);
  gainNode.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume * MAX_GAIN, start + attackMs / 1000)
    .setValueAtTime(volume * MAX_GAIN, end - fadeMs / 1000)
    .linearRampToValueAtTime(0, end);
  const muffled = muffleHz
    ? source.connect(new BiquadFilterNode(audio, { frequency: muffleHz }))
    : source;
  muffled.connect(gainNode).connect(audio.destination);
  source.start(start);
  source.stop(end);
}
