import { launch } from './launch';
import type { StartExchange } from './public';

export * from './public';

export const startExchange: StartExchange = async (options = {}) => (await launch(options)).exchange;
