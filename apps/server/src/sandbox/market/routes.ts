import { sandboxMarketEndpoints } from '@partbook/contracts';
import type { Services } from '../../modules/services';
import { implement, type Route } from '../../platform/http/routes';
import { addOwnCandles, addRandomHistory } from './history';
import type { Makers } from './makers';

export function sandboxMarketRoutes(services: Services, makers: Makers): Route[] {
  return implement(sandboxMarketEndpoints, {
    sandboxMaker: (terms) => makers.start(terms),
    sandboxReadMaker: ({ symbol }) => makers.read(symbol),
    sandboxMakerPrice: ({ symbol, price, steps }) => makers.setPrice(symbol, price, steps),
    sandboxMakerPath: (path) => makers.follow(path),
    sandboxMakerPause: ({ symbol }) => makers.setPaused(symbol, true),
    sandboxMakerResume: ({ symbol }) => makers.setPaused(symbol, false),
    sandboxMakerStep: ({ symbol, steps }) => makers.step(symbol, steps),
    sandboxMakerStop: ({ symbol }) => makers.stop(symbol),
    sandboxHistory: (history) => addRandomHistory(services, history),
    sandboxCandles: (candles) => addOwnCandles(services, candles),
  });
}
