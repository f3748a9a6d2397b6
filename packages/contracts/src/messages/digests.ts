import type { MessageTexts } from './message-texts';

/** A digest is one of these, and then more of them as lines of detail. */
export const digestMessages = {
  salesDigest: {
    zh: '您有 {count} 笔卖出成交，货款共 {currencySign}{amount}（未扣手续费）。',
    en: {
      count: 'count',
      one: 'You made {count} sale for {currencySign}{amount}, before fees.',
      other: 'You made {count} sales for {currencySign}{amount}, before fees.',
    },
  },
  fillsDigest: {
    zh: '您的买单有 {count} 笔成交，货款共 {currencySign}{amount}（未含手续费）。货在仓库，可随时申请提货。',
    en: {
      count: 'count',
      one: 'Your bid was filled for {currencySign}{amount}, before fees. The pieces are in the warehouse, ready for delivery.',
      other:
        'Your bids had {count} fills for {currencySign}{amount}, before fees. The pieces are in the warehouse, ready for delivery.',
    },
  },
  digestPart: {
    zh: '· {unit}：{quantity} 片，{currencySign}{amount}',
    en: '· {unit}: {quantity} for {currencySign}{amount}',
  },
  digestMoreParts: {
    zh: '· 另有 {count} 种元器件，详见对账单',
    en: {
      count: 'count',
      one: '· {count} more part is on your statement',
      other: '· {count} more parts are on your statement',
    },
  },

  consignmentExpected: {
    zh: '寄售单 {number} 已审核，待点收的明细可以寄出。',
    en: 'Consignment {number} has been reviewed. You can send the lines that await counting.',
  },
  consignmentUnderWay: {
    zh: '寄售单 {number} 正在处理，全部完成后会再通知您。',
    en: 'Consignment {number} is under way. We will tell you when it is finished.',
  },
  consignmentCounted: {
    zh: '寄售单 {number} 已点收，等待外观检验。',
    en: 'Consignment {number} has been counted in, and awaits visual inspection.',
  },
  consignmentFinished: { zh: '寄售单 {number} 已处理完毕。', en: 'Consignment {number} is finished.' },
  digestAccepted: {
    zh: '{count} 条明细共 {quantity} 片已通过外观检验，可以交易。',
    en: {
      count: 'count',
      one: '{count} line ({quantity} pcs) passed visual inspection and can be traded.',
      other: '{count} lines ({quantity} pcs) passed visual inspection and can be traded.',
    },
  },
  digestReceived: {
    zh: '{count} 条明细共 {quantity} 片已点收。',
    en: {
      count: 'count',
      one: '{count} line ({quantity} pcs) was counted in.',
      other: '{count} lines ({quantity} pcs) were counted in.',
    },
  },
  digestAnnounced: {
    zh: '{count} 条明细待点收。',
    en: { count: 'count', one: '{count} line awaits counting.', other: '{count} lines await counting.' },
  },
  digestProposed: {
    zh: '{count} 条明细的型号待审核。',
    en: {
      count: 'count',
      one: '{count} line awaits the approval of its part.',
      other: '{count} lines await the approval of their parts.',
    },
  },
  digestNotOffered: {
    zh: '有 {count} 条明细（如 {mpn}）未能按所填单价上架。原因见寄售单，可在“我的库存”中重新定价。',
    en: {
      count: 'count',
      one: '{mpn} could not be offered at your price. The consignment says why, and you can price it under My stock.',
      other:
        '{count} lines, such as {mpn}, could not be offered at your prices. The consignment says why, and you can price them under My stock.',
    },
  },
  digestDeclined: {
    zh: '· {mpn} 未予入库。原因：{reason}',
    en: '· {mpn} was not taken in. Reason: {reason}',
  },
  digestReturned: {
    zh: '· {mpn} 退回 {quantity} 片。原因：{reason}',
    en: '· {mpn}: {quantity} to be returned to you. Reason: {reason}',
  },
  digestMiscounted: {
    zh: '· {mpn} 申报 {announced} 片，点收 {counted} 片',
    en: '· {mpn}: {announced} announced, {counted} counted',
  },
  digestMoreDifferences: {
    zh: '· 另有 {count} 处差异，详见寄售单',
    en: {
      count: 'count',
      one: '· The consignment shows {count} more difference',
      other: '· The consignment shows {count} more differences',
    },
  },
} as const satisfies Record<string, MessageTexts>;
