import type { MessageTexts } from './message-texts';

export const userCentreMessages = {
  monthFormat: { zh: '月份应写作 2026-03 的形式', en: 'Write a month like 2026-03' },
  realNameRequired: { zh: '请输入真实姓名', en: 'Please input your real name' },
  idNumberRequired: { zh: '请输入证件号码', en: 'Please input your ID number' },
  idNumberWrong: { zh: '证件号码不正确，请核对', en: 'This ID number is not right. Please check it' },
  companyNameRequired: { zh: '请输入企业名称', en: 'Please input the company name' },
  licenceNumberRequired: { zh: '请输入营业执照号码', en: 'Please input the licence number' },
  licenceNumberWrong: {
    zh: '营业执照号码不正确，请核对',
    en: 'This licence number is not right. Please check it',
  },
  photoRequired: { zh: '请上传照片', en: 'Please upload this photo' },
  verificationInReview: { zh: '已有申请正在审核中', en: 'An application is already under review' },
  alreadyVerified: { zh: '已通过认证，无需再次申请', en: 'This verification has already passed' },
  verificationDecided: { zh: '该申请已审核', en: 'This application has already been decided' },
  personalVerificationPassed: {
    zh: '您的个人认证已通过，现在可以交易了。',
    en: 'Your personal verification has passed. You can trade now.',
  },
  businessVerificationPassed: {
    zh: '您的企业认证已通过，现在可以交易了。',
    en: 'Your business verification has passed. You can trade now.',
  },
  personalVerificationFailed: {
    zh: '您的个人认证未通过，可修改后重新提交。{reason}',
    en: 'Your personal verification has failed. You can apply again. {reason}',
  },
  businessVerificationFailed: {
    zh: '您的企业认证未通过，可修改后重新提交。{reason}',
    en: 'Your business verification has failed. You can apply again. {reason}',
  },

  kycFirst: { zh: '请先完成实名认证', en: 'Finish KYC First' },
  bankRequired: { zh: '请输入开户银行', en: 'Please input the bank' },
  branchRequired: { zh: '请输入开户支行', en: 'Please input the branch' },
  cardNumberRequired: { zh: '请输入银行卡号', en: 'Please input the card number' },
  cardNumberAgain: { zh: '请再次输入银行卡号', en: 'Please input the card number again' },
  cardNumberWrong: { zh: '银行卡号不正确，请核对', en: 'This card number is not right. Please check it' },
  cardNumbersDiffer: { zh: '两次输入的卡号不一致', en: 'The two card numbers do not match' },
  ibanRequired: { zh: '请输入 IBAN', en: 'Please input the IBAN' },
  ibanWrong: { zh: 'IBAN 不正确，请核对', en: 'This IBAN is not right. Please check it' },
  bicRequired: { zh: '请输入 BIC', en: 'Please input the BIC' },
  bicWrong: { zh: 'BIC 应为 8 位或 11 位字母和数字', en: 'A BIC has 8 or 11 letters and digits' },
  routingNumberRequired: { zh: '请输入银行清算号', en: 'Please input the routing number' },
  routingNumberWrong: {
    zh: '银行清算号不正确，请核对',
    en: 'This routing number is not right. Please check it',
  },
  accountNumberRequired: { zh: '请输入账号', en: 'Please input the account number' },
  accountNumberAgain: { zh: '请再次输入账号', en: 'Please input the account number again' },
  accountNumberWrong: { zh: '账号不正确，请核对', en: 'This account number is not right. Please check it' },
  accountNumbersDiffer: { zh: '两次输入的账号不一致', en: 'The two account numbers do not match' },
  paymentAccountRequired: { zh: '请输入收款账号', en: 'Please input the account' },
  qrImageRequired: { zh: '请上传收款二维码', en: 'Please upload the receiving QR code' },
  paymentAccountBound: {
    zh: '您的账户绑定了收款账号 {number}。如非本人操作，请立即修改密码并联系客服。',
    en: 'The payment account {number} was bound. If this was not you, change your passwords and contact support at once.',
  },
  paymentAccountRemoved: {
    zh: '您的收款账号 {number} 已解绑。如非本人操作，请立即修改密码并联系客服。',
    en: 'The payment account {number} was removed. If this was not you, change your passwords and contact support at once.',
  },

  recipientRequired: { zh: '请输入收件人', en: 'Please input the recipient' },
  recipientPhoneRequired: { zh: '请输入联系电话', en: 'Please input a phone number' },
  recipientPhoneWrong: { zh: '联系电话格式不正确', en: 'This phone number is not valid' },
  regionRequired: { zh: '请选择省、市、区', en: 'Please choose the province, city and district' },
  cityRequired: { zh: '请输入城市', en: 'Please input the city' },
  postcodeWrong: { zh: '邮政编码格式不正确', en: 'This postcode is not valid' },
  addressDetailRequired: { zh: '请输入详细地址', en: 'Please input the street address' },
  tooManyPostalAddresses: {
    zh: '最多保存 {limit} 个收货地址',
    en: {
      count: 'limit',
      one: 'You can keep at most {limit} address',
      other: 'You can keep at most {limit} addresses',
    },
  },

  exportTooLarge: {
    zh: '一次最多导出 {limit} 行，请缩小日期范围',
    en: {
      count: 'limit',
      one: 'An export has at most {limit} row. Please choose fewer days',
      other: 'An export has at most {limit} rows. Please choose fewer days',
    },
  },
} as const satisfies Record<string, MessageTexts>;
