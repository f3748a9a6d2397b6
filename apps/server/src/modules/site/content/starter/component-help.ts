import type { StarterArticle } from './starter-article';

export const COMPONENT_HELP: StarterArticle[] = [
  {
    kind: 'HELP',
    category: 'COMPONENTS',
    title: { zh: '型号、等级与批次', en: 'Parts, grades and lots' },
    body: {
      zh: `
一种元器件由**品牌加完整型号**确定，不同厂家的同名型号分开交易。每个等级各有一个{currency}盘口，每张卖单背后都是仓库里已清点的实物。

| 等级 | 状态 | 交易单位 |
|---|---|---|
| A | 原厂整包，未拆封 | 整包 |
| B | 全新拆包，未使用 | 较小的步长 |

**批次**是一起通过外观检验的一批货，记有批号（Date Code）、包装和供货商。每笔卖单都对应具体的批次。立即购买时可以指定批次或最早可接受的批号；挂出的买单则接受任何批次。持有哪些批次，可在[我的资产](/uc/money)中查看。

批次存疑时会被**隔离**：您的份额转为待释放，含有该批次的卖单被撤销，我们会通知您。隔离以解除或核销结束。

仓库发现数量、等级或批号有误时会作出**更正**，并通知您原因，明细见资产页的“库存更正”。短少先从寄售人的份额中扣除，不足部分由其他持有人按比例分担；数量不足的卖单和提货单将被撤销。`,
      en: `
A part is **a manufacturer plus a full part number**, so the same number from two manufacturers trades separately. Each grade has its own order book in {currency}, and every ask stands for pieces counted in the warehouse.

| Grade | Condition | Traded in |
|---|---|---|
| A | Factory-sealed | Whole packs |
| B | Unused, opened | Small steps |

A **lot** is one visually inspected batch, with its date code, packaging and provider. Every ask is backed by particular lots. When you buy at once, you can name a lot or the oldest date code that you accept. A bid that waits takes any lot. Your [assets](/uc/money) page shows which you hold.

A lot in doubt is **quarantined**: your share becomes "to be released", asks that hold it are cancelled, and we tell you. It is then released or written off.

If the warehouse finds a wrong count, grade or date code, it makes a **correction** and tells you why: see Corrections on your assets page. A shortfall comes from the consignor first, and then from the other holders in proportion. Asks and deliveries that are left short are cancelled.`,
    },
  },
  {
    kind: 'HELP',
    category: 'COMPONENTS',
    title: { zh: 'BOM 配单与采购', en: 'Quoting and buying a BOM' },
    body: {
      zh: `
[BOM 配单](/bom)按现货为整份物料清单定价，购买前无需登录，购买须通过实名认证。

1. 上传或粘贴清单。支持 CSV、TSV、XLSX 和 XLS，最大 5 MB、5,000 行。
2. 确认识别出的列，填写套数和备损比例。如有要求，可为整单或某一行指定最早的批号（如 2440、24+）或单一批次。
3. 先看概览：多少行已就绪、待确认、暂无货。确认推荐的型号，再查看每行的数量、批号、金额和缺口，取消勾选不需要的行。重复的型号合并计价。
4. 点击**去结算**，选择**寄给我**或**存放在仓库**。实名认证、收货地址和资金密码都可在结算页补齐；余额不足时，只需按页面给出的付款信息补足差额。
5. 确认购买。成交价不会高于报价中的最高单价，寄出的正是买到的批次。确认单和发票见[采购单](/uc/purchases)。

在型号页面点击**立即购买**或**加入清单**，也是在同一个页面结算。报价单可打印、导出，或通过可撤回的只读链接发给同事。

只有完全一致的型号或供应商编号才会自动计价：SMBJ7.5A 和 SMBJ75A 是两种器件。其余都只是推荐，须经您确认：

- **按参数匹配**：只写了“100nF 0603”的贴片电阻、电容和电感，按该行注明的全部规格查找。
- **等效替代**：原型号无货时，推荐标称值和尺寸相同，耐压、精度、功率和材质都不更差的型号。
- 写在其他列中的型号、清单自带的替代料，以及相近的型号。

每条推荐都会标出与要求的差别和所作的假设，例如“未注明耐压；此型号为 16 V”。参数匹配可以一键全部采用，也可以逐行**更换**。下一份 BOM 会优先推荐您这次的选择。

总价会注明有多少行未计入。缺货的部分可以**帮我找货**或挂买单，但买单不限批号。`,
      en: `
A [BOM quote](/bom) prices a whole bill of materials from stock. You need no account until you buy, which takes a verified one.

1. Upload or paste the list: CSV, TSV, XLSX or XLS, up to 5 MB and 5,000 lines.
2. Confirm the columns, then give the number of boards and the share of spares. If you need to, ask for an oldest date code (2440, 24+) or a single lot, for the whole quote or for one line.
3. The summary counts the lines that are ready, to confirm and not available. Confirm the suggested parts. Then read each line's quantity, date codes, cost and shortfall, and untick what you do not want. Repeated parts are added together.
4. Choose **Check out**, then **Send it to me** or **Keep it in the warehouse**. Verification, an address and a fund password can all be added there. If your balance is short, you get payment details for just the difference.
5. Buy. Nothing costs more than its quoted unit price, and the lots that you bought are the ones that are sent. The confirmation and the invoice are under [Purchases](/uc/purchases).

**Buy now** and **Add to list** on a part's page lead to the same checkout. You can print or export a quote, or give a colleague a read-only link and withdraw it later.

Only an exact part number or distributor code is priced unasked. SMBJ7.5A and SMBJ75A are different parts. Anything else is a suggestion, and waits for your confirmation:

- **By value**: a chip resistor, capacitor or inductor that is named only as "100nF 0603", with every rating that the line states.
- **An equivalent** for one that is not in stock: the same value and size, and no worse in voltage, tolerance, power or dielectric.
- A part number from another cell of the line, your file's own alternate, or a similar part number.

Each suggestion shows how it differs and what was assumed, such as "No voltage given; this is 16 V". Accept all value matches in one click, or **Change** any of them. Your next BOM suggests the same choices first.

The total says how many lines it leaves out. For any shortfall you can **Ask for it**, or bid. A bid takes any date code.`,
    },
  },
  {
    kind: 'HELP',
    category: 'COMPONENTS',
    title: { zh: '购买单个型号', en: 'Buying one part' },
    body: {
      zh: `
1. 在页面顶部的搜索框输入型号，或打开[元器件搜索](/parts)。电阻、电容和电感也可以按参数搜索，如 100nF 0603。
2. 型号页列出每批现货的单价、数量、批号和包装，以及仓储费从哪天起计。
3. 填写数量即可看到合计。需要较新的货时填写**批号不早于**，如 2440 或 24+；也可以在现货表中点击**选这批**。
4. 点击**立即购买**去结算，或先**加入清单**，凑齐后一起结算。

没有现货时可以点击**帮我找货**，有货时我们会通知您。想自己出价时，可以挂单求购。求购不限批号，成交后我们会通知您，每小时最多一次。`,
      en: `
1. Type the MPN into the search box at the top of any page, or open the [part search](/parts). Resistors, capacitors and inductors are also found by value, such as 100nF 0603.
2. The part's page lists each offer's price, pieces, date code and packaging, and the day that its storage charges begin.
3. Enter a quantity to see the total. For fresher pieces fill in **Date code from**, such as 2440 or 24+, or **Choose** one lot in the table.
4. **Buy now** goes to checkout. **Add to list** collects several parts for one checkout.

If nobody sells the part, choose **Ask for it**, and we tell you when it is offered. To name your own price, leave a bid. A bid takes any date code. We tell you of its fills, at most once an hour.`,
    },
  },
  {
    kind: 'HELP',
    category: 'COMPONENTS',
    title: { zh: '寄售库存', en: 'Consigning stock to sell' },
    body: {
      zh: `
1. 在[卖货](/selling/consign)页面填写或上传库存清单，可以同时填上单价。型号库中没有的型号可以申请添加，请在通过后再寄出。
2. 打印带寄售单号的箱贴，贴在每个包装箱上寄到仓库。
3. 仓库清点后，数量显示为**待释放**。
4. 通过外观检验的部分转为**可用**，填了单价的自动上架；其余退回并注明原因。

买家看不到您的用户名；如需署名，可在寄售页面设置**商号**。

> 例：寄售 3,000 片，2,940 片通过检验。您可以出售 2,940 片，另外 60 片退回。`,
      en: `
1. Announce the parts on the [Selling](/selling/consign) page, by form or with a stock list, and with prices if you have them. You can propose a part that the catalogue lacks; send it once it is approved.
2. Print the label with your consignment number, put one on each box and send them to the warehouse.
3. Once counted in, they show as **to be released**.
4. Pieces that pass visual inspection become **available**, and go on offer if you gave a price. The rest go back to you with the reason.

Buyers never see your username. To be named as the provider, choose a **trade name** on the consignment page.

> You send 3,000 pieces and 2,940 pass: you can sell 2,940, and 60 are returned.`,
    },
  },
  {
    kind: 'HELP',
    category: 'COMPONENTS',
    title: { zh: '找货需求', en: 'Wanted parts' },
    body: {
      zh: `
搜索不到或没有现货时，点击**帮我找货**。在 [BOM 配单](/bom)中可以一键发布所有缺货的行，只有参数、没有型号的行也可以。

- 可以指定品牌、最早批号和目标单价。不冻结资金，也不必购买。
- 有符合条件的现货时，我们会通知您并附上购买链接。现货不作保留。
- 每条需求有效 30 天，同时最多 1,000 条。买到的数量会自动扣除，也可以在[我的找货](/uc/wants)中撤回。
- [找货需求](/wanted)页按型号公开数量、条件和最高目标单价，但不显示是谁发布的。

**卖家：**发货之前，先在[查我的库存表](/selling/check)上传清单，查看每一行的找货需求、买单、卖单和最新成交价，再寄售值得卖的行。`,
      en: `
When a search fails or a part has no stock, choose **Ask for it**. In a [BOM quote](/bom), one click asks for all the missing lines, even those that give only a value.

- You can name a manufacturer, an oldest date code and a target price. Nothing is frozen, and you need not buy.
- When pieces that fit are offered, we tell you, with a link that buys them. They are not held for you.
- A want lasts 30 days, and you can have 1,000 at a time. What you buy is taken off it, and you can withdraw it under [My wants](/uc/wants).
- The public [Wanted](/wanted) page shows each part's quantity, conditions and highest target price, but not who asks.

**If you sell:** before you ship anything, upload your stock under [Check my list](/selling/check). You see each line's wants, bids, asks and last price, and can consign the lines that are worth it.`,
    },
  },
  {
    kind: 'HELP',
    category: 'COMPONENTS',
    title: { zh: '定价与对账', en: 'Pricing stock and reading statements' },
    body: {
      zh: `
[我的库存](/selling)每行一个批次，列出您的单价、他人最低卖价、最高买价、求购数量和累计仓储费。改价有三种方式：

- 直接在表中填写单价；清空即下架。
- 勾选多个批次，按比例调价、跟随最低卖价或下架。
- **下载库存表**，修改“我的单价”一列后**上传价格**。也可以上传您自己的型号与单价清单。

点击**预览修改**，可以看到哪些会立即成交、哪些与市场价相差较大，确认后才会生效。价格和数量未变的卖单保留原来的排队位置。

[对账单](/selling/statements)按月列出每笔买卖的批次和单价、手续费、仓储费、提现以及期初期末余额，可以下载。成交通知每小时最多一条，是否同时发送邮件可在[消息通知](/uc/notifications)中选择。`,
      en: `
[My stock](/selling) has a row for each lot, with your price, the best ask and bid, demand, and what storing it has cost. You can change prices in three ways:

- Type them into the sheet. Clear one to withdraw its lot.
- Select lots, and change them by a percentage, match the best ask or withdraw them.
- **Download sheet**, edit its "My price" column, and **Upload prices**. Your own list of part numbers and prices works too.

**Preview** shows what would sell at once, and which prices are far from the market. Nothing changes until you apply it. An offer that you leave as it is keeps its place in the queue.

[Statements](/selling/statements) give each month's sales and purchases with their lots and prices, fees, storage, payouts and balances, on screen and as a spreadsheet. We tell you of sales at most once an hour. Choose under [Notifications](/uc/notifications) whether that also goes by mail.`,
    },
  },
  {
    kind: 'HELP',
    category: 'COMPONENTS',
    title: { zh: '提货与发货', en: 'Taking delivery' },
    body: {
      zh: `
结算时可以直接选择寄给您。选择存入仓库的元器件可以再次出售，也可以随时提货。

在[提货单](/uc/deliveries)页点击**申请提货**，选择元器件、数量和[收货地址](/uc/address)，并输入资金密码。默认按批号从旧到新发货，也可以指定批次。一次可以提取任意多种元器件。提货费按包裹收取，可能另按批次加收，提交前会显示合计。

提货申请可能需要人工审核，审核期间可以取消。寄出后可查看承运商和运单号，装箱单列明每个批次及其批号。`,
      en: `
At checkout you can have parts sent to you at once. Those that you keep in the warehouse can be sold again, or delivered later.

Under [Deliveries](/uc/deliveries), choose **Request delivery**, pick parts, quantities and a [postal address](/uc/address), and enter your fund password. Your oldest pieces go first, unless you choose lots. You can take any number of parts at once. The fee is for each parcel, and may have a part for each lot. You see its total before you confirm.

We may review a delivery first, and you can cancel it until then. Once it is shipped you see the carrier and tracking number. The packing list gives each lot and date code.`,
    },
  },
  {
    kind: 'HELP',
    category: 'COMPONENTS',
    title: { zh: '单据与发票', en: 'Papers and invoices' },
    body: {
      zh: `
每张[采购单](/uc/purchases)都有采购确认单，每张[提货单](/uc/deliveries)都有装箱单，均可打印或存为 PDF。

按含税价成交的采购单可以开票：

1. 在[发票](/uc/invoices)页勾选尚未开票的采购单，点击**申请开票**。
2. 填写发票抬头，企业还须填写税号。{cny}可选增值税普通发票或专用发票，专用发票另须注册地址、电话、开户银行和账号。{/cny}
3. 开具后我们会通知您，可在同一页面下载。开具之前可以撤回申请。

发票金额为实付金额（货款、交易手续费和结算时支付的提货费），扣除已退款部分。开票后发生退款的，我们会作废原发票，并按剩余金额重新开具。

在交易页成交的货没有采购单，如需发票，请在申请提货时填写发票抬头。`,
      en: `
Each [purchase](/uc/purchases) has a confirmation, and each [delivery](/uc/deliveries) a packing list. You can print both, or save them as PDF.

A purchase at prices that include VAT can be invoiced:

1. Under [Invoices](/uc/invoices), tick purchases that are not yet invoiced, and choose **Request an invoice**.
2. Give the name for the invoice, and a company's tax number.{cny} Choose an ordinary or a special VAT invoice. A special one also needs your registered address, phone, bank and account.{/cny}
3. We tell you when it is issued, and you download it from the same page. Until then you can cancel the request.

An invoice is for what you paid (goods, trading fees, and a delivery fee paid at checkout), less refunds. If you are refunded after it is issued, we void it and issue one for what remains.

Pieces from the trading screen have no purchase. To get an invoice for them, give its details when you request their delivery.`,
    },
  },
  {
    kind: 'HELP',
    category: 'COMPONENTS',
    title: { zh: '售后索赔', en: 'Claims for faulty or missing pieces' },
    body: {
      zh: `
收到的元器件有质量问题、错发或短少时，请在索赔期内打开对应的[提货单](/uc/deliveries)，点击**申请索赔**。提货单上写有截止时间。

1. 选择批次，填写数量和问题，并上传 1 至 6 张照片。照片仅您和平台工作人员可见。
2. 保留元器件及其包装。处理之前可以取消索赔。
3. 我们会全部或部分退款，或说明理由后驳回，并通知您。进度见[售后索赔](/uc/claims)。

退款计入余额，每片不超过您在该批次的平均购买价，不含交易手续费和提货费。同一片元器件只退款一次。

**寄售方须知：**索赔成立时，退款可能由该批次的寄售方承担，但不超过其出售这些元器件的所得（已扣除手续费），其余由平台承担。余额不足时会先撤销未付的提现和买单，仍不足的部分记为欠款。不能对自己寄售的批次索赔。`,
      en: `
If pieces arrive faulty, wrong or short, open the [delivery](/uc/deliveries) and choose **Report a problem**. The delivery shows until when you can.

1. Choose the lot, say how many pieces and what is wrong, and add 1 to 6 photos. Only you and our staff see them.
2. Keep the pieces and their packaging. You can cancel the claim until it is decided.
3. We refund all or part of it, or refuse it with a reason, and tell you. Follow it under [Claims](/uc/claims).

A refund goes to your balance. For each piece it is at most your average price for that lot, without trading or delivery fees. No piece is refunded twice.

**If you consign stock:** a refund may be charged to the lot's consignor, up to what they received for those pieces after fees. The exchange bears the rest. If your balance is short, unpaid withdrawals and bids are cancelled, and what is still missing becomes a debt. You cannot claim on a lot that you consigned.`,
    },
  },
  {
    kind: 'HELP',
    category: 'COMPONENTS',
    title: { zh: '仓储费', en: 'The storage fee' },
    body: {
      zh: `
仓储费按片、按天收取，费率公开。免费期从批次入库之日算起，**转手不会重新计算**。

每天的费用由交易所时区午夜时的持有人以{currency}支付，已申请发货的部分不再计费。

余额不足的部分记为欠费，显示在[我的资产](/uc/money)中，并从之后到账的{currency}中扣除。欠费期间不能发货，但您的库存绝不会被自动卖出。

每天的计费批次、片数和费率见[仓储费明细](/selling/statements?view=storage)。`,
      en: `
Storage has a published rate for each piece and day. The free days run from the lot's arrival, and **a sale does not restart them**.

Whoever holds the pieces at midnight, exchange time, pays for that day in {currency}. Pieces you have asked us to ship are not charged.

What you cannot pay shows as arrears on your [assets](/uc/money) page, and is taken from the next {currency} you receive. Arrears block delivery, but your stock is never sold automatically.

[Storage charges](/selling/statements?view=storage) gives each day's lots, pieces and rates.`,
    },
  },
];
