import type { ComponentType } from 'react';
import { useMatches, type RouteObject } from 'react-router-dom';

export type NavEntry = 'nav-index' | 'nav-exchange' | 'nav-service' | 'nav-about' | 'nav-other';

/** A nested page inherits these from its parents. */
export interface PageSettings {
  /** The active navigation entry, which also decides the browser title. */
  nav?: NavEntry;
  /** Sends a visitor to the login page, and back afterwards. */
  membersOnly?: boolean;
  /** The page takes the whole window below the header, and has no footer. */
  fillsWindow?: boolean;
}

interface PageDefinition extends PageSettings {
  /** Without one, the page is its parent's index. */
  path?: string;
  load: () => Promise<ComponentType>;
  children?: RouteObject[];
}

/** A route whose code is downloaded when it is first visited. */
export function page({ path, load, children, ...settings }: PageDefinition): RouteObject {
  const route = { handle: settings, lazy: async () => ({ Component: await load() }) };
  return path === undefined ? { ...route, index: true } : { ...route, path, children };
}

export function usePageSettings(): Required<PageSettings> {
  const settings: Required<PageSettings> = { nav: 'nav-index', membersOnly: false, fillsWindow: false };
  for (const match of useMatches()) Object.assign(settings, match.handle);
  return settings;
}
