import type { MessageTexts } from './message-texts';

export const scanningMessages = {
  linesNotAsConfirmed: {
    zh: '待处理的明细已变化，可能有同事正在处理同一寄售单。请核对最新数字后重新确认',
    en: 'The lines have changed since you looked, perhaps through a colleague. Check the new figures and confirm again',
  },
  dateCodeMissing: { zh: '缺少批号', en: 'It has no date code' },
  labelNotInConsignment: {
    zh: '寄售单 {number} 中没有型号 {mpn}',
    en: '{mpn} is not in consignment {number}',
  },
  labelUnmatched: {
    zh: '该标签与寄售单 {number} 中的型号都不符',
    en: 'This label names no part of consignment {number}',
  },
  labelLineClosed: { zh: '{mpn} 的明细已处理完毕', en: 'The line of {mpn} is already closed' },
  notALotLabel: {
    zh: '这不是批次标签。请扫描本仓库的标签（如 L000123），或输入 # 和批次号',
    en: "This is no lot's label. Scan our own, such as L000123, or type # and the lot's number",
  },
  wrongLot: {
    zh: '批次 {lot} 不属于提货单 {number}，请放回',
    en: 'Lot {lot} is not in {number}. Put it back',
  },
  wrongLotOfPart: {
    zh: '型号正确，但批次 {lot} 不对。请放回，改拣 {wanted}',
    en: 'Right part, wrong lot. Put {lot} back and take {wanted}',
  },
  lotsNotPicked: {
    zh: '还有 {count} 个批次未扫描',
    en: {
      count: 'count',
      one: '{count} lot has not been scanned',
      other: '{count} lots have not been scanned',
    },
  },
} as const satisfies Record<string, MessageTexts>;
