import { withPrefetch, type RowsNeeded } from '../prefetch';
import {
  correctLot,
  previewCorrection,
  previewStockTake,
  takeStock,
  type BinDifferences,
} from './correct-pieces';
import { editLot } from './edit-lot';
import { compensateLosses } from './losses';
import { recountLine } from './recount-line';

function countedLots({ differences }: BinDifferences): RowsNeeded {
  return { correctedLots: differences.map(({ lotId }) => lotId) };
}

export const correctionHandlers = {
  recountLine: withPrefetch(recountLine, ({ lineId }) => ({ lineId })),
  editLot: withPrefetch(editLot, ({ lotId }) => ({ correctedLots: [lotId] })),
  previewCorrection: withPrefetch(previewCorrection, ({ lotId }) => ({ correctedLots: [lotId] })),
  correctLot: withPrefetch(correctLot, ({ lotId, lineId }) => ({
    correctedLots: [lotId],
    lineId: lineId ?? undefined,
  })),
  previewStockTake: withPrefetch(previewStockTake, countedLots),
  takeStock: withPrefetch(takeStock, countedLots),
  compensateLosses: withPrefetch(compensateLosses, ({ correctionId }) => ({ lossesOf: correctionId })),
};
