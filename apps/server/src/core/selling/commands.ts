import { previewOffers } from './preview-offers';
import { setOffers } from './set-offers';

export const sellingHandlers = { setOffers, previewOffers };
