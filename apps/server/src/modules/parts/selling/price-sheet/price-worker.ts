import { serveReader } from '../../../../platform/tables/serve-reader';
import { parsePriceSheet } from './parse-price-sheet';

serveReader(parsePriceSheet);
