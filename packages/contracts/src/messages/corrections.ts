import { LIMITS } from '../limits';
import type { MessageTexts } from './message-texts';

export const correctionMessages = {
  nothingToCorrect: { zh: '与现有记录相同，无需更正', en: 'That is what the records already say' },
  tooManyDifferences: {
    zh: `一次最多记录 ${LIMITS.stockTakeDifferences} 处差异。请先清空部分批次的实点数量，记录后再盘点这些批次`,
    en: `At most ${LIMITS.stockTakeDifferences} differences can be recorded at once. Leave some lots empty, and count them in a second stock-take`,
  },
  lineNotCounted: { zh: '该明细尚未点收，或已关闭', en: 'This line has not been counted in' },
  lineChanged: {
    zh: '该明细刚被他人改动，未作更正。请重新打开查看',
    en: 'Somebody has just changed this line, so nothing was corrected. Open it again',
  },
  fewerThanAccepted: {
    zh: '不能少于已入库的 {limit} 片。如入库数量也有误，请先更正批次 {lotId} 的数量',
    en: 'No fewer than the {limit} accepted. If that is wrong too, recount lot {lotId} first',
  },
  regradeTheLot: {
    zh: '该明细已检验，请对其批次调整等级',
    en: 'This line has been inspected. Regrade its lot instead',
  },
  lotIsWrittenOff: { zh: '批次 {lotId} 已整批核销', en: 'Lot {lotId} has been written off whole' },
  moreThanHeld: { zh: '不能多于在库数量 {limit}', en: 'No more than the {limit} in the warehouse' },
  regradeWholePacks: {
    zh: 'A 级按整包变动，数量须是 {size} 的整数倍',
    en: 'Grade A changes in whole packs, so enter a multiple of {size}',
  },
  tooFewWholePacks: {
    zh: '每包只能属于一位持有人，因此最多 {limit} 片可转为 A 级',
    en: 'A pack has one holder, so at most {limit} can become grade A',
  },
  packSizeRequired: { zh: '请填写每包片数', en: 'Enter the size of a sealed pack' },
  correctionChanged: {
    zh: '批次 {lotId} 在预览之后有变动，未作更正。请核对新的结果',
    en: 'Lot {lotId} has changed since the preview, so nothing was corrected. Check the new result',
  },
  lotEditedMeanwhile: {
    zh: '批次 {lotId} 刚被他人改动，未作更正。请重新打开查看',
    en: 'Somebody has just changed lot {lotId}, so nothing was corrected. Open it again',
  },
  lotChangedSinceCount: {
    zh: '批次 {lotId} 在清点之后有出入库或移位，请重新清点该批次',
    en: 'Lot {lotId} was shipped, moved or corrected after you counted it. Count it again',
  },
  lotNamedTwice: { zh: '批次 {lotId} 重复出现', en: 'Lot {lotId} is listed twice' },
  termsWhileShipping: {
    zh: '提货单 {number} 含有该批次，发出或取消后才能更改仓储条款',
    en: 'Delivery {number} has this lot. Its storage terms can change once that is sent or cancelled',
  },
  lossSettled: {
    zh: '其中有损失已获赔偿或已找回，本次未付款。请核对名单',
    en: 'One of these losses has been compensated or found since, so nothing was paid. Check the list',
  },

  returnRecounted: {
    zh: '寄售单 {number}：{mpn} 的点收数量已由 {before} 更正为 {after}，退回数量为 {returned}，而非 {returnedBefore}。原因：{reason}',
    en: 'Consignment {number}: the count of {mpn} was corrected from {before} to {after}. The number going back to you is {returned}, not {returnedBefore}. Reason: {reason}',
  },
  holdingCorrected: {
    zh: '更正 {number}：您持有的 {unit}（批次 {lotId}）已由 {before} 片变为 {after} 片。原因：{reason}',
    en: 'Correction {number}: your holding of {unit} in lot {lotId} went from {before} to {after}. Reason: {reason}',
  },
  holdingRegraded: {
    zh: '更正 {number}：您持有的 {unit}（批次 {lotId}）已由 {before} 片变为 {after} 片，另有 {regraded} 片转为 {grade} 级（批次 {newLotId}）。原因：{reason}',
    en: 'Correction {number}: your holding of {unit} in lot {lotId} went from {before} to {after}, and you now hold {regraded} as grade {grade} in lot {newLotId}. Reason: {reason}',
  },
  holdingsCorrected: {
    zh: '盘点后，您有 {count} 个批次的持有量已更正，明细见资产页的“库存更正”。原因：{reason}',
    en: {
      count: 'count',
      one: 'A stock-take changed your holding in {count} lot. See Corrections on your assets page. Reason: {reason}',
      other:
        'A stock-take changed your holdings in {count} lots. See Corrections on your assets page. Reason: {reason}',
    },
  },
  asksUncovered: {
    zh: '库存更正后数量不足，您有 {count} 笔卖单已撤销。剩余元器件可重新挂单',
    en: {
      count: 'count',
      one: 'A correction of your stock left {count} ask uncovered, and it was cancelled. You can offer the rest again',
      other:
        'A correction of your stock left {count} asks uncovered, and they were cancelled. You can offer the rest again',
    },
  },
  lotEdited: {
    zh: '更正 {number}：您持有的 {unit}（批次 {lotId}）的资料或仓储条款已更正，明细见资产页的“库存更正”。原因：{reason}',
    en: 'Correction {number}: the details or storage terms of your {unit} in lot {lotId} were corrected. See Corrections on your assets page. Reason: {reason}',
  },
  lotRedated: {
    zh: '更正 {number}：您持有的 {unit}（批次 {lotId}）的批号是 {after}，而非 {before}。原因：{reason}',
    en: 'Correction {number}: the date code of your {unit} in lot {lotId} is {after}, not {before}. Reason: {reason}',
  },
  shippedLotRelabelled: {
    zh: '提货单 {number} 中的 {unit}（批次 {lotId}）资料已更正：批号 {dateCode}，原厂批次号 {makerLotCode}。原因：{reason}',
    en: "The record of {unit} from lot {lotId} in your delivery {number} was corrected. Date code: {dateCode}. Manufacturer's lot code: {makerLotCode}. Reason: {reason}",
  },
  lossCompensated: {
    zh: '更正 {number}：您损失的 {quantity} 片已获赔偿 {amount} {unit}',
    en: 'Correction {number}: you were paid {amount} {unit} in compensation for the {quantity} that you lost',
  },
} as const satisfies Record<string, MessageTexts>;
