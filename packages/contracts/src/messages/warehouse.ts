import type { MessageTexts } from './message-texts';

export const warehouseMessages = {
  wholePieces: { zh: '请输入整数片数', en: 'Enter a whole number of pieces' },
  feeOutOfShape: { zh: '金额过大或小数位过多', en: 'That is too large, or has too many decimals' },
  partNeedsLot: {
    zh: '{unit} 是元器件，只能通过寄售入库',
    en: '{unit} is a part, and comes in only as an inspected lot',
  },
  partTradesInCurrency: {
    zh: '元器件只能以 {currency} 计价交易',
    en: 'A part trades only against {currency}',
  },
  siteCurrencyFixed: {
    zh: '已有元器件上架，本站货币固定为 {currency}',
    en: 'Parts are listed, so the site’s currency stays {currency}',
  },
  sandboxIsPartsOnly: {
    zh: '本沙盒仅有元器件，除 {currency} 外不能上架其他资产',
    en: 'This sandbox is parts only, and lists no asset but {currency}',
  },
  currencyScale: { zh: '货币固定保留 8 位小数', en: 'A currency is kept to 8 decimals' },
  wholePacks: {
    zh: '{unit} 为原厂整包，数量须是 {size} 的整数倍',
    en: '{unit} comes in sealed packs, so the quantity must be a multiple of {size}',
  },
  tooManyOpenLines: {
    zh: '待入库的寄售明细最多 {limit} 条',
    en: {
      count: 'limit',
      one: 'At most {limit} consigned line can be waiting at once',
      other: 'At most {limit} consigned lines can be waiting at once',
    },
  },
  nothingToCancel: {
    zh: '仓库已点收，不能再取消',
    en: 'The warehouse has counted these in, so they cannot be cancelled',
  },
  partStillProposed: { zh: '请先处理该型号的新增申请', en: 'Decide on the proposed part first' },
  notYetCounted: { zh: '请先点收', en: 'Count the pieces in first' },
  moreThanCounted: {
    zh: '不能多于点收数量 {limit}',
    en: {
      count: 'limit',
      one: 'No more than the {limit} that was counted',
      other: 'No more than the {limit} that were counted',
    },
  },
  returnReasonRequired: { zh: '请填写退回原因', en: 'Say why pieces go back' },
  lotNotAvailable: { zh: '该批次已隔离或已核销', en: 'This lot is already in quarantine or written off' },
  lotNotQuarantined: { zh: '该批次不在隔离中', en: 'This lot is not in quarantine' },
  shipmentAddressRequired: { zh: '请选择收货地址', en: 'Choose a postal address' },
  shipmentEmpty: { zh: '请至少选择一种元器件', en: 'Choose at least one part' },
  notEnoughPieces: {
    zh: '{unit} 可提货数量只有 {limit}',
    en: {
      count: 'limit',
      one: 'Only {limit} of {unit} is free to ship',
      other: 'Only {limit} of {unit} are free to ship',
    },
  },
  deliveryFeeUncovered: {
    zh: '{currency} 余额不足以支付 {currencySign}{amount} 的提货费',
    en: 'Your {currency} does not cover the delivery fee of {currencySign}{amount}',
  },
  deliveryFeeChanged: {
    zh: '提货费已调整为 {currencySign}{amount}，请确认后重试',
    en: 'The delivery fee is now {currencySign}{amount}. Check it and try again',
  },
  storageInArrears: {
    zh: '仓储费尚未结清，充值后即可提货',
    en: 'Storage fees are in arrears. Delivery opens again once they are paid',
  },
  shipmentNotApproved: { zh: '该提货单尚未通过审核', en: 'This delivery has not been approved' },
  shipmentBeingPicked: { zh: '{operator} 正在拣货', en: '{operator} is already picking this delivery' },
  invoiceTitleRequired: { zh: '请输入发票抬头', en: 'Enter the name on the invoice' },
  invoiceTaxNumberWrong: {
    zh: '税号格式不正确。中国的税号为 15 至 20 位数字或字母',
    en: 'Check the tax number. A VAT ID starts with its country, as in DE123456789',
  },
  carrierRequired: { zh: '请输入承运商', en: 'Enter the carrier' },
  trackingNumberRequired: { zh: '请输入运单号', en: 'Enter the tracking number' },

  stockNoParts: {
    zh: '文件中没有找到型号，请确认有“型号”一列',
    en: 'No part numbers were found. Check that the file has a column of them',
  },
  stockRowsSkipped: {
    zh: '已略过 {count} 行非物料内容（第 {rows} 行）',
    en: 'Rows that name no part were left out: {rows}',
  },
  stockQuantityUnreadable: {
    zh: '无法识别数量“{cell}”，请填写',
    en: 'The quantity "{cell}" cannot be read. Please fill it in',
  },
  stockGradeUnreadable: {
    zh: '无法识别等级“{cell}”，暂按 B 级',
    en: 'The grade "{cell}" cannot be read, so it is taken as B',
  },
  stockSealUnknown: {
    zh: '有 {count} 行的包装未写明是否原厂整包，暂按 B 级',
    en: 'Lines taken as grade B because their packaging does not say "sealed" or "full": {count}',
  },
  stockPriceUnreadable: {
    zh: '无法将“{cell}”识别为每片单价，已留空',
    en: '"{cell}" cannot be read as the price of one piece, so it was left out',
  },
  stockPriceAmbiguous: {
    zh: '单价“{cell}”可作两种理解，已按 {price} 读取',
    en: 'The price "{cell}" can be read two ways. It was taken as {price}',
  },
  stockPriceCurrency: {
    zh: '表中单价的币种为 {currency}，未作换算',
    en: 'The list gives its prices in {currency}. They were not converted',
  },
  stockDateCodeDamaged: {
    zh: '批号“{cell}”像是被表格软件改成了日期，请核对',
    en: 'The date code "{cell}" looks like a date made by a spreadsheet. Please check it',
  },

  proposalApproved: {
    zh: '寄售单 {number}：{mpn} 已加入型号库，可以寄出',
    en: 'Consignment {number}: {mpn} is now in the catalogue, and you can send it',
  },
  lineDeclined: {
    zh: '寄售单 {number}：{mpn} 未予入库。原因：{reason}',
    en: 'Consignment {number}: {mpn} was not taken in. Reason: {reason}',
  },
  lineReceived: {
    zh: '寄售单 {number}：已点收 {mpn} {counted} 片，等待外观检验',
    en: {
      count: 'counted',
      one: 'Consignment {number}: {counted} of {mpn} was counted in and awaits visual inspection',
      other: 'Consignment {number}: {counted} of {mpn} were counted in and await visual inspection',
    },
  },
  lineAccepted: {
    zh: '寄售单 {number}：{mpn} {accepted} 片已通过外观检验，可以交易',
    en: {
      count: 'accepted',
      one: 'Consignment {number}: {accepted} of {mpn} was visually inspected and can be traded',
      other: 'Consignment {number}: {accepted} of {mpn} were visually inspected and can be traded',
    },
  },
  lineReturned: {
    zh: '寄售单 {number}：{mpn} 外观检验通过 {accepted} 片，退回 {returned} 片。原因：{reason}',
    en: {
      count: 'returned',
      one: 'Consignment {number}: {accepted} of {mpn} passed visual inspection and {returned} goes back to you. Reason: {reason}',
      other:
        'Consignment {number}: {accepted} of {mpn} passed visual inspection and {returned} go back to you. Reason: {reason}',
    },
  },
  shipmentRequested: {
    zh: '已收到提货申请 {number}。如非本人操作，请立即取消并修改密码',
    en: 'Delivery {number} was requested. If that was not you, cancel it and change your passwords now',
  },
  shipmentSent: {
    zh: '提货单 {number} 已由 {carrier} 发出，运单号 {trackingNumber}',
    en: 'Delivery {number} was sent by {carrier}, with tracking number {trackingNumber}',
  },
  shipmentFailed: {
    zh: '提货单 {number} 未发出，元器件和手续费已退回账户。{reason}',
    en: 'Delivery {number} was not sent. Its parts and its fee are back in your account. {reason}',
  },
  lotQuarantined: {
    zh: '您持有的 {unit}（批号 {dateCode}）{quantity} 片已被隔离，暂不能交易或提货，相关卖单和提货单已撤销。原因：{reason}',
    en: {
      count: 'quantity',
      one: 'Your {quantity} of {unit} dated {dateCode} is in quarantine. Asks and deliveries that needed it were cancelled. Reason: {reason}',
      other:
        'Your {quantity} of {unit} dated {dateCode} are in quarantine. Asks and deliveries that needed them were cancelled. Reason: {reason}',
    },
  },
  shippedLotQuarantined: {
    zh: '提货单 {number} 中的 {unit}（批号 {dateCode}）所属批次已被隔离，使用前请检查。原因：{reason}',
    en: 'The lot of {unit} dated {dateCode} in your delivery {number} is in quarantine. Check the pieces before you use them. Reason: {reason}',
  },
  lotReleased: {
    zh: '您持有的 {unit}（批号 {dateCode}）{quantity} 片已解除隔离',
    en: {
      count: 'quantity',
      one: 'Your {quantity} of {unit} dated {dateCode} is out of quarantine',
      other: 'Your {quantity} of {unit} dated {dateCode} are out of quarantine',
    },
  },
  lotWrittenOff: {
    zh: '您持有的 {unit}（批号 {dateCode}）{quantity} 片已核销。原因：{reason}',
    en: {
      count: 'quantity',
      one: 'Your {quantity} of {unit} dated {dateCode} was written off. Reason: {reason}',
      other: 'Your {quantity} of {unit} dated {dateCode} were written off. Reason: {reason}',
    },
  },
  storageArrearsBegan: {
    zh: '余额不足以支付仓储费。欠费将从之后的入账中扣除，结清前不能提货',
    en: 'Your balance did not cover the storage fee. It will be collected from the next money that you receive, and until then nothing can be delivered',
  },
} as const satisfies Record<string, MessageTexts>;
