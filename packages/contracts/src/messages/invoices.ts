import type { MessageTexts } from './message-texts';

export const invoiceMessages = {
  neededForSpecialInvoice: { zh: '开具专用发票须填写此项', en: 'A special VAT invoice needs this' },
  invoiceAccountWrong: {
    zh: '银行账号为 6 至 34 位数字或字母',
    en: 'An account number has 6 to 34 digits and letters',
  },
  invoiceEmpty: { zh: '请至少选择一张采购单', en: 'Choose at least one purchase' },
  invoiceDetailsMissing: { zh: '请先填写开票信息', en: 'Give your invoice details first' },
  invoiceUnknownPurchase: { zh: '未找到采购单 {number}', en: 'Purchase {number} was not found' },
  invoicePurchaseTaken: {
    zh: '采购单 {number} 已开票或已申请开票',
    en: 'Purchase {number} is already on an invoice, or on a request for one',
  },
  invoicePurchaseRunning: { zh: '采购单 {number} 尚未完成', en: 'Purchase {number} has not finished yet' },
  invoicePurchaseEmpty: { zh: '采购单 {number} 没有成交', en: 'Purchase {number} bought nothing' },
  invoicePurchaseWithoutVat: {
    zh: '采购单 {number} 按不含税价成交，本站不为其开具发票',
    en: 'Purchase {number} was made at prices without VAT, so this site issues no invoice for it',
  },
  invoiceForNothing: {
    zh: '扣除退款后没有可开票的金额',
    en: 'After refunds, there is nothing left to invoice',
  },
  invoiceDecided: { zh: '该开票申请已处理或已撤回', en: 'This request was already decided or cancelled' },
  invoiceNotIssued: { zh: '该发票未开具或已作废', en: 'This invoice is not issued, or is already void' },
  invoiceAmountChanged: {
    zh: '因有退款，开票金额已变为 {currencySign}{amount}',
    en: 'A refund has changed the amount to {currencySign}{amount}',
  },
  invoiceNumberRequired: { zh: '请输入发票号码', en: "Enter the invoice's number" },
  invoiceNumberTaken: {
    zh: '该号码已登记在 {number} 上',
    en: 'This number is already recorded for {number}',
  },
  invoiceFileRequired: { zh: '请上传发票文件', en: "Attach the invoice's file" },
  invoiceFileTooLarge: { zh: '发票文件必须小于 8 MB', en: "The invoice's file must be under 8 MB" },
  notADocument: { zh: '只支持 PDF、JPG 或 PNG 文件', en: 'The file must be a PDF, or a JPG or PNG image' },

  invoiceIssued: {
    zh: '开票申请 {number} 已开具，发票号码 {invoiceNumber}，可在“发票”页下载',
    en: 'Invoice {invoiceNumber} was issued on your request {number}. Download it under Invoices',
  },
  invoiceRefused: {
    zh: '开票申请 {number} 未通过，其中的采购单可以重新申请。原因：{reason}',
    en: 'Invoice request {number} was refused, and you can ask again for its purchases. Reason: {reason}',
  },
  invoiceVoided: {
    zh: '发票 {invoiceNumber}（{number}）已作废，其中的采购单如有未退款的金额，可以重新申请。原因：{reason}',
    en: 'Invoice {invoiceNumber} ({number}) is void. You can ask again for what was not refunded of its purchases. Reason: {reason}',
  },
  invoiceReplaced: {
    zh: '发票 {invoiceNumber} 已作废，将按申请 {number} 重新开具，您无需操作。原因：{reason}',
    en: 'Invoice {invoiceNumber} is void. A new one will be issued as request {number}, and you need do nothing. Reason: {reason}',
  },
} as const satisfies Record<string, MessageTexts>;
