export type ScanTone = 'good' | 'doubtful' | 'bad';

const NOTES: Record<ScanTone, { hertz: number; seconds: number }> = {
  good: { hertz: 1760, seconds: 0.07 },
  doubtful: { hertz: 660, seconds: 0.25 },
  bad: { hertz: 200, seconds: 0.6 },
};
const VOLUME = 0.08;

let audio: AudioContext | undefined;

/** Whoever scans looks at the reel, and not at the screen. */
export function beep(tone: ScanTone): void {
  audio ??= new AudioContext();
  const { hertz, seconds } = NOTES[tone];
  const oscillator = new OscillatorNode(audio, { type: 'square', frequency: hertz });
  oscillator.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
  oscillator.start();
  oscillator.stop(audio.currentTime + seconds);
}
