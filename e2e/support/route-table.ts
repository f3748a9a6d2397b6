import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

interface Route {
  path?: string;
  handle?: { membersOnly?: boolean };
  children?: Route[];
}

export interface SiteRoute {
  /** As the table has it, such as `/announcement/:id`. */
  pattern: string;
  membersOnly: boolean;
}

const SOURCE = fileURLToPath(new URL('../../apps/web/src', import.meta.url));

function flatten(routes: Route[], parent: SiteRoute): SiteRoute[] {
  return routes.flatMap(({ path, handle, children = [] }) => {
    // An index route shares its parent's path.
    if (path === undefined) return flatten(children, parent);
    const route = {
      pattern: path.startsWith('/') ? path : `${parent.pattern}/${path}`,
      membersOnly: handle?.membersOnly ?? parent.membersOnly,
    };
    return [route, ...flatten(children, route)];
  });
}

/** Every route of the member site, read from the table that its router is built from. */
export async function readRouteTable() {
  const { module } = await runnerImport<{ featureRoutes: Route[] }>(`${SOURCE}/app/routes.ts`, {
    resolve: { alias: { '@': SOURCE } },
  });
  return flatten(module.featureRoutes, { pattern: '', membersOnly: false });
}
