import { isChange, requestIdFieldOf, type Endpoint } from './endpoint';
import { endpoints, type EndpointName } from './table';

/** All that a caller needs to know of an endpoint, without its schemas. */
export interface EndpointOutline extends Pick<Endpoint, 'method' | 'path' | 'access'> {
  takesFile: boolean;
  givesFile: boolean;
  isChange: boolean;
  /** Its input has a `requestId`, with which it can be repeated without being carried out twice. */
  takesRequestId: boolean;
}

function outlineOf(endpoint: Endpoint): EndpointOutline {
  const { method, path, access, uploadBytes, output } = endpoint;
  return {
    method,
    path,
    access,
    takesFile: uploadBytes !== undefined,
    givesFile: output.type === 'file',
    isChange: isChange(endpoint),
    takesRequestId: requestIdFieldOf(endpoint) === 'requestId',
  };
}

/** Plain data. The site's build replaces this module with its value, so a first visit loads no schema. */
export const endpointOutlines = Object.fromEntries(
  Object.entries(endpoints).map(([name, endpoint]) => [name, outlineOf(endpoint)]),
) as Record<EndpointName, EndpointOutline>;
