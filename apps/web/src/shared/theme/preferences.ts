import { useMemo } from 'react';
import { create } from 'zustand';
import { readText, writeText } from '../browser/storage';
import { useSiteTraits } from '../site/traits';
import { paletteOf, type Palette, type Skin, type UpColour } from './palette';

interface Preferences {
  skin: Skin;
  upColour: UpColour;
}

export const usePreferences = create<Preferences>(() => ({
  skin: readText('SKIN') === 'day' ? 'day' : 'night',
  upColour: readText('UP_COLOUR') === 'red' ? 'red' : 'green',
}));

export function setSkin(skin: Skin): void {
  writeText('SKIN', skin);
  usePreferences.setState({ skin });
  applyPreferences();
}

export function setUpColour(upColour: UpColour): void {
  writeText('UP_COLOUR', upColour);
  usePreferences.setState({ upColour });
  applyPreferences();
}

/** For what cannot read CSS variables, such as a canvas. */
export function usePalette(): Palette {
  const { skin, upColour } = usePreferences();
  const accentColour = useSiteTraits((traits) => traits.accentColour);
  return useMemo(() => paletteOf(skin, upColour, accentColour), [skin, upColour, accentColour]);
}

export function applyPreferences(): void {
  const { skin, upColour } = usePreferences.getState();
  const { accentColour } = useSiteTraits.getState();
  const palette = paletteOf(skin, upColour, accentColour);
  const root = document.documentElement;
  root.dataset.skin = skin;
  root.style.colorScheme = skin === 'night' ? 'dark' : 'light';
  for (const [name, colour] of Object.entries(palette)) root.style.setProperty(`--${name}`, colour);
  root.style.setProperty('--progress', accentColour ? palette.accent : 'orange');
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', palette.panel);
}
