type Channels = [red: number, green: number, blue: number];

/** WCAG asks for 4.5. The rest is for text on a surface that is tinted with its own colour. */
const READABLE_CONTRAST = 5.2;
const STEPS = 50;

function channelsOf(colour: string): Channels {
  const channel = (start: number): number => Number.parseInt(colour.slice(start, start + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

function colourOf(channels: number[]): string {
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

/** `share` of the way from one #rrggbb to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return colourOf(channelsOf(from).map((value, index) => value + ((target[index] ?? 0) - value) * share));
}

/** As WCAG 2 defines it. */
function luminance(colour: string): number {
  const linear = (channel: number): number => {
    const value = channel / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  const [red, green, blue] = channelsOf(colour);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The same hue at its brightest. */
export function brightest(colour: string): string {
  const channels = channelsOf(colour);
  const highest = Math.max(...channels);
  return highest === 0 ? colour : colourOf(channels.map((value) => (value * 255) / highest));
}

/** The colour, moved towards each of `stops` in turn, and no further than it takes to read it on every surface. */
export function madeReadable(colour: string, surfaces: string[], [next, ...stops]: string[]): string {
  if (next === undefined) return colour;
  for (let step = 0; step < STEPS; step += 1) {
    const candidate = mix(colour, next, step / STEPS);
    if (surfaces.every((surface) => contrast(candidate, surface) >= READABLE_CONTRAST)) return candidate;
  }
  return madeReadable(next, surfaces, stops);
}
