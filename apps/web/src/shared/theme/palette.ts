import { brightest, madeReadable } from './colours';

export type Skin = 'night' | 'day';
export type UpColour = 'green' | 'red';

// Every text colour has a contrast of at least 4.5 on its skin's page, panel and raised surfaces.
const night = {
  page: '#0a0d12',
  panel: '#12161e',
  raised: '#1c222d',
  line: '#222936',
  outline: '#343d4e',
  text: '#e8ebf0',
  muted: '#929cae',
  accent: '#f7a234',
  /** Text on a filled accent, up or down surface. */
  ink: '#0a0d12',
  green: '#26c68c',
  red: '#ff6577',
};

const day: typeof night = {
  page: '#eff1f5',
  panel: '#ffffff',
  raised: '#f3f5f8',
  line: '#e3e7ed',
  outline: '#cbd2dc',
  text: '#171c26',
  muted: '#5b6576',
  accent: '#ad4f05',
  ink: '#ffffff',
  green: '#067552',
  red: '#c61f3b',
};

const SKINS = { night, day };

/** What stands out most on each skin. */
export const EXTREMES: Record<Skin, string> = { night: '#ffffff', day: '#000000' };

/** `accentColour` is the operator's, or empty for the skin's own. */
export function coloursOf(skin: Skin, accentColour: string): typeof night {
  const colours = SKINS[skin];
  if (accentColour === '') return colours;
  const surfaces = [colours.page, colours.panel, colours.raised];
  // White alone would wash a dark colour out.
  const stops = skin === 'night' ? [brightest(accentColour), EXTREMES.night] : [EXTREMES.day];
  return { ...colours, accent: madeReadable(accentColour, surfaces, stops) };
}

export type Palette = typeof night & { up: string; down: string };

/** Each entry is also a CSS variable of the same name, such as `var(--panel)`. */
export function paletteOf(skin: Skin, upColour: UpColour, accentColour: string): Palette {
  const colours = coloursOf(skin, accentColour);
  const [up, down] = upColour === 'green' ? [colours.green, colours.red] : [colours.red, colours.green];
  return { ...colours, up, down };
}
