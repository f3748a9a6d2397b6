import type { Endpoint } from './endpoint';
import { endpoints, type EndpointName } from './table';

/** All that a caller needs to know of an endpoint, without its schemas. */
export interface EndpointOutline extends Pick<Endpoint, 'method' | 'path' | 'access'> {
  takesFile: boolean;
  givesFile: boolean;
}

function outlineOf({ method, path, access, uploadBytes, output }: Endpoint): EndpointOutline {
  return { method, path, access, takesFile: uploadBytes !== undefined, givesFile: output.type === 'file' };
}

/** Plain data. The site's build replaces this module with its value, so a first visit loads no schema. */
export const endpointOutlines = Object.fromEntries(
  Object.entries(endpoints).map(([name, endpoint]) => [name, outlineOf(endpoint)]),
) as Record<EndpointName, EndpointOutline>;
