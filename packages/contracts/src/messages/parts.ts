import type { MessageTexts } from './message-texts';

export const partMessages = {
  mpnRequired: { zh: '请输入型号', en: 'Enter the manufacturer part number' },
  makerRequired: { zh: '请输入品牌', en: 'Enter the manufacturer' },
  datasheetAddress: { zh: '请输入以 http 或 https 开头的网址', en: 'Enter an http or https address' },
  unknownPart: { zh: '目录中没有该型号', en: 'The catalogue has no such part' },
  unknownMaker: { zh: '目录中没有该品牌', en: 'The catalogue has no such manufacturer' },
  partExists: { zh: '目录中已有 {maker} 的 {mpn}', en: 'The catalogue already has {mpn} from {maker}' },
  listedPartFixed: {
    zh: '已上架型号的品牌和型号不能修改',
    en: 'The manufacturer and number of a listed part cannot change',
  },
  makerNameTaken: { zh: '“{name}”已是 {maker} 的名称', en: '"{name}" is already a name of {maker}' },
  partCurrencyMissing: {
    zh: '请先上架元器件的计价货币',
    en: 'First list the currency in which parts are priced',
  },
  catalogueNoParts: {
    zh: '没有找到型号列和品牌列，请手动选择',
    en: 'No columns for the part number and the manufacturer were found. Choose them yourself',
  },
  catalogueNoMakerNames: {
    zh: '这是 jlcparts 的 components 表，其中没有品牌名称。请导入它的数据库文件，或导出 v_components 视图',
    en: "This is jlcparts' table components, which has no manufacturers' names. Import its database file, or export the view v_components",
  },
  catalogueOtherDatabase: {
    zh: '这个 SQLite 数据库不是 jlcparts 的，或已损坏。请将元器件导出为 CSV',
    en: 'This SQLite database is damaged, or is not that of jlcparts. Export its parts as CSV',
  },
  catalogueCellUnreadable: { zh: '无法识别“{cell}”', en: '"{cell}" cannot be read' },
  parameterNeedsKind: { zh: '请先选择元件类型', en: 'Choose the kind of part first' },
  catalogueFileGone: {
    zh: '服务器上已没有这个文件，请重新上传',
    en: 'The server no longer has this file. Upload it again',
  },
  catalogueImportChanged: {
    zh: '这次导入已在别处更改，请查看它现在的状态',
    en: 'This import has been changed somewhere else. Look at how it stands now',
  },
  catalogueImportsBusy: {
    zh: '正在处理的文件过多，请稍后再试',
    en: 'Too many files are being read. Try again later',
  },
  tradeNameIsSignIn: {
    zh: '商号会公开显示，不能使用您的用户名、邮箱或手机号',
    en: 'A trade name is public, so it cannot be your username, e-mail or phone number',
  },
  nameOfListing: { zh: '{mpn}（{maker}，{grade} 级）', en: '{mpn} ({maker}, Grade {grade})' },
  valueUnreadable: {
    zh: '无法识别该数值，请写成 4.7k、100nF 或 10uH 的形式',
    en: 'This value cannot be read. Write it like 4.7k, 100nF or 10uH',
  },
  packSizeUnknown: { zh: '该型号的整包数量未知', en: 'The pack size of this part is not known' },
  tooManyNewMarkets: {
    zh: '每天最多为 {limit} 个尚未上架的型号开设市场，请明天再试',
    en: {
      count: 'limit',
      one: 'You can open {limit} new market a day. Try this part again tomorrow',
      other: 'You can open {limit} new markets a day. Try this part again tomorrow',
    },
  },
  unknownQuote: { zh: '报价单不存在', en: 'There is no such quote' },
  listIsFull: {
    zh: '清单已满（上限 {limit} 行），请先购买或删除一些',
    en: 'The list is full, at its limit of {limit}. Buy or remove something first',
  },
  quoteChangedElsewhere: {
    zh: '这份报价单已在别处修改',
    en: 'This quote has been changed somewhere else',
  },
  unknownQuoteLink: {
    zh: '该链接不存在或已被撤回',
    en: 'This link does not exist, or has been withdrawn',
  },
  tooManyQuotes: {
    zh: '最多保存 {limit} 份报价单，请先删除一份',
    en: {
      count: 'limit',
      one: 'At most {limit} quote can be saved. Delete one first',
      other: 'At most {limit} quotes can be saved. Delete one first',
    },
  },
  purchaseCostsMore: {
    zh: '费率已变动，这些订单最多需要 {currencySign}{cost}。请重新报价',
    en: 'Fees have changed, and these orders could now cost {currencySign}{cost}. Get a new quote',
  },
  purchaseRepeatsMarket: { zh: '{symbol} 出现了不止一次', en: '{symbol} appears more than once' },
  singleLotNeedsLot: {
    zh: '单一批次的行须指定批次，请使用报价选出的批次',
    en: 'A single-lot line must name its lot. Use the one that the quote chose',
  },
  bidTakesAnyLot: {
    zh: '挂单求购不能指定批号或批次，任何批号都可能成交',
    en: 'A bid cannot name a date code or a lot. It takes any',
  },
  onlyForPurchases: { zh: '仅适用于立即购买，不适用于挂单', en: 'Only a purchase takes this, and not a bid' },
  purchaseNotCovered: {
    zh: '{symbol} 需要 {amount} 片，目前符合条件的只有 {available} 片，因此没有购买任何型号',
    en: 'Only {available} of the {amount} wanted of {symbol} can be bought now, so nothing was bought',
  },
  purchaseTooLongForAllOrNothing: {
    zh: '“全部买齐才下单”最多支持 {lines} 行、{fills} 笔成交，请分开购买',
    en: 'This is too large for all or nothing (most lines: {lines}; most fills: {fills}). Split it up',
  },
  purchaseTooLongToShip: {
    zh: '一个包裹的型号上限为 {limit}。请分开购买，或先存入仓库再提货',
    en: 'The limit of parts in one parcel is {limit}. Split the purchase, or keep it in the warehouse',
  },
  purchaseFeeRose: {
    zh: '费率已上调，这一行会超出您确认的金额',
    en: 'Fees have risen, and this line would take the purchase past what you confirmed',
  },
  purchasedPiecesGone: {
    zh: '所购库存已不可提货',
    en: 'None of the purchased pieces is free to be delivered any more',
  },
  purchaseUncovered: {
    zh: '可用余额不足，这次购买最多需要 {currencySign}{amount}',
    en: 'Your available balance is too low. This purchase needs up to {currencySign}{amount}',
  },
  notAPartMarket: { zh: '{symbol} 不是元器件市场', en: '{symbol} is not the market of a part' },
} satisfies Record<string, MessageTexts>;
