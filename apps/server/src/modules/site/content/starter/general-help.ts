import type { StarterArticle } from './starter-article';

export const GENERAL_HELP: StarterArticle[] = [
  {
    kind: 'HELP',
    category: 'START',
    title: { zh: '从注册到第一笔交易', en: 'From sign-up to your first trade' },
    body: {
      zh: `
行情和盘口无需登录即可查看。要下单，请完成以下四步：

1. 用邮箱或手机号[注册](/register)。验证码为 6 位数字，10 分钟内有效。
2. 在[安全设置](/uc/safe)中提交个人或企业认证，等待审核通过。
3. [充值](/uc/recharge){currency}{digital}或数字资产{/digital}；卖家也可以寄售元器件。
4. 在[交易中心](/exchange)选择市场，填写价格和数量后提交。

未成交的委托在[当前委托](/uc/entrust/current)中，可随时撤销。买到的资产在[我的资产](/uc/money)中。`,
      en: `
Anyone can see prices and order books. To place an order:

1. [Register](/register) with an e-mail address or a phone number. The 6-digit code lasts 10 minutes.
2. Apply for personal or business verification in [security settings](/uc/safe), and wait for approval.
3. [Deposit](/uc/recharge) {currency}{digital} or a digital asset{/digital}. Sellers can consign components instead.
4. Choose a market on the [exchange](/exchange), then enter a price and an amount.

Orders that are still waiting are under [current orders](/uc/entrust/current), where you can cancel them. What you buy appears in your [assets](/uc/money).`,
    },
  },
  {
    kind: 'HELP',
    category: 'START',
    title: { zh: '个人认证与企业认证', en: 'Personal and business verification' },
    body: {
      zh: `
任意一种认证通过后即可交易。请在[安全设置](/uc/safe)中提交。

| 类型 | 需要填写 | 需要上传 |
|---|---|---|
| 个人 | 真实姓名、证件号码 | 证件正面、反面、手持证件照 |
| 企业 | 企业名称、营业执照号码 | 营业执照照片 |

照片须为 JPG 或 PNG，小于 8 MB，文字清晰可辨。只有您本人和审核人员能看到这些照片。

提交后状态为“审核中”。如未通过，页面会写明原因，修改后可重新提交。{currency}只能提现到与认证名称一致的账户，请核对后再提交。`,
      en: `
Either kind lets you trade. Apply in [security settings](/uc/safe).

| Kind | You enter | You upload |
|---|---|---|
| Personal | Real name and ID number | The ID's front and back, and you holding it |
| Business | Company name and licence number | The business licence |

Photos must be legible JPG or PNG files under 8 MB. Only you and our reviewers can see them.

If an application fails, the page says why and you can try again. {currency} is paid out only to accounts in the verified name, so check it before you apply.`,
    },
  },
  {
    kind: 'HELP',
    category: 'START',
    title: { zh: '看懂余额：可用、冻结、待释放', en: 'Reading your balance' },
    body: {
      zh: `
[我的资产](/uc/money)把每种资产分为三部分：

- **可用**：现在就能用来下单。
- **冻结**：被未成交的委托、处理中的提现或发货占用。撤销或失败后退回可用。
- **待释放**：属于您，但正在等待检验或处于隔离中的元器件。

每一笔变动都记入[财务记录](/uc/record)，可以筛选，也可以导出为 CSV。`,
      en: `
Your [assets](/uc/money) page splits each balance in three:

- **Available** can be used for an order now.
- **Frozen** is held for open orders, withdrawals or shipments. It comes back if they are cancelled or fail.
- **To be released** is components that are yours but await inspection or are in quarantine.

Every movement is in your [finance records](/uc/record), which you can filter and export as CSV.`,
    },
  },
  {
    kind: 'HELP',
    category: 'TRADING',
    title: { zh: '限价单、市价单与撮合规则', en: 'Order types and how they match' },
    body: {
      zh: `
价格更优的委托先成交；价格相同时，先挂出的先成交。成交价是先挂出一方的价格。

## 限价单

只按您给出的价格或更优的价格成交。

| 有效方式 | 含义 |
|---|---|
| GTC | 一直挂单，直到成交或撤销 |
| IOC | 立即成交能成交的部分，其余撤销 |
| FOK | 立即全部成交，否则全部撤销 |
| 只挂单 | 如果会立即成交，则被拒绝 |

## 市价单

立即与盘口成交，不会挂单。价格偏离下单时最优价超过该市场的保护范围时，剩余部分自动撤销。部分市场不开放市价单，元器件市场默认如此。

## 止盈止损单

先不进入盘口，等到有成交价达到您设定的**触发价**，再作为限价单或市价单提交，排在同价位的队尾。等待期间会冻结所需的资金或库存，可以随时撤销。

> 例：最新价 100。卖单的触发价设为 95 是止损，设为 110 是止盈。

触发价不是成交价。行情跳空时，市价单可能以差得多的价格成交，限价单则可能无法成交。

## 修改委托

点击委托旁的**修改**。仅减少数量会保留排队位置。其他修改会撤销原委托并重新下单；新委托被拒绝时，原委托保持不变。`,
      en: `
The best price trades first, and at one price the oldest order does. A trade happens at the price of the order that was waiting.

## Limit orders

They trade at your price or better.

| Time in force | Meaning |
|---|---|
| GTC | Waits until it fills or you cancel it |
| IOC | Takes what it can now; the rest is cancelled |
| FOK | Fills completely now, or not at all |
| Post only | Is refused if it would trade at once |

## Market orders

They trade at once and never wait in the book. When the price has moved past the market's protective band, the rest is cancelled. Some markets do not take them, component markets by default.

## Stop orders

A stop waits outside the book until a trade reaches its **stop price**. It then runs as a limit or a market order, behind the orders already at its price. While it waits it holds its funds or pieces, and you can cancel it.

> The last price is 100. A sell with a stop price of 95 is a stop-loss, and one with 110 is a take-profit.

The stop price is not the price that you get. If the market jumps, a stop-market may trade at a much worse price, and a stop-limit may not trade at all.

## Changing an order

Choose **Edit** beside it. A lower amount keeps its place in the queue. Any other change cancels it and places a new order; if that is refused, the old one stays.`,
    },
  },
  {
    kind: 'HELP',
    category: 'TRADING',
    title: { zh: '手续费如何计算', en: 'How fees are worked out' },
    body: {
      zh: `
每个市场都有挂单（Maker）和吃单（Taker）两种费率，显示在下单表单中。委托沿用下单时的费率，撤单免费。

买卖双方都用**计价资产**支付手续费，所以买 1 片就得到 1 片。每笔成交的手续费向下取整。

> 例：以 {currencySign}1,000 买入 1 片，费率 0.2%。您支付 {currencySign}1,002，得到 1 片。

买单会冻结成交额，加上按两种费率中较高者计算的手续费。多冻结的部分在每次成交后退回。`,
      en: `
Each market has a maker rate, for orders that wait, and a taker rate, for orders that trade at once. The order form shows both. An order keeps the rates it was placed under, and cancelling is free.

Both sides pay in the **quote asset**, so buying one chip gets you one chip. Each fill's fee is rounded down.

> Buy 1 piece at {currencySign}1,000 with a 0.2% fee: you pay {currencySign}1,002 and receive 1 piece.

A buy order freezes its cost plus the higher of the two fees. What it no longer needs comes back with each fill.`,
    },
  },
  {
    kind: 'HELP',
    category: 'TRADING',
    title: { zh: '委托为什么被拒绝或撤销', en: 'Why an order was refused or cancelled' },
    body: {
      zh: `
- **尚未认证**：请先完成个人或企业认证。
- **余额不足**：买单还需要预留手续费。
- **超出限制**：价格和数量须符合该市场的上下限与步长。多余的小数位会被拒绝，不会四舍五入。
- **遇到自己的挂单**：您不会与自己成交，新委托的剩余部分会被撤销。
- **市场暂停**：暂停期间不能下单，但可以撤单。

已成交的部分不受撤销影响，明细见[历史委托](/uc/entrust/history)。`,
      en: `
- **You are not verified.** Finish personal or business verification first.
- **Your balance is too low.** A buy needs room for its fee too.
- **It is outside the market's limits.** Price and amount must fit the minimum, maximum and step. Extra decimals are refused, never rounded.
- **It met your own order.** You never trade with yourself, so the rest of the newer order is cancelled.
- **The market is halted.** You can still cancel.

Whatever traded before a cancellation stands. Your [order history](/uc/entrust/history) lists each fill.`,
    },
  },
  {
    kind: 'HELP',
    category: 'SECURITY',
    title: { zh: '保护您的账户', en: 'Protecting your account' },
    body: {
      zh: `
以下各项都在[安全设置](/uc/safe)中：

- **登录密码**：不要与其他网站共用。修改后，其他设备上的登录立即失效。
- **资金密码**：提现、发货和绑定收款账户时使用。
- **两步验证**：登录时还需输入验证器应用中的动态码。请离线保存恢复码，每个只能用一次。
- **邮箱与手机**：用于接收验证码和账户通知。

修改安全设置后 24 小时内的提现需要人工审核。请勿把密码或验证码告诉任何人，包括自称客服的人。`,
      en: `
All of these are in [security settings](/uc/safe):

- **Login password.** Use it nowhere else. Changing it signs out your other devices.
- **Fund password.** It confirms withdrawals, deliveries and new payment accounts.
- **Two-step verification.** Logging in also takes a code from an authenticator app. Keep the recovery codes offline; each works once.
- **E-mail and phone.** Codes and account notices go there.

For 24 hours after a security change, a person reviews your withdrawals. Never give a password or code to anyone, even someone who says they are from support.`,
    },
  },
  {
    kind: 'HELP',
    category: 'SECURITY',
    title: { zh: '忘记密码或丢失验证器', en: 'A lost password or authenticator' },
    body: {
      zh: `
- **登录密码**：在[找回密码](/findPwd)页面，用发到邮箱或手机的验证码设置新密码。
- **资金密码**：登录后在[安全设置](/uc/safe)中用验证码重置。
- **验证器**：登录时用一个恢复码代替动态码。恢复码也丢失时，请通过页脚的联系方式联系我们。

每个验证码 10 分钟内有效，最多可尝试 5 次。收不到邮件时，请先查看垃圾邮件文件夹。`,
      en: `
- **Login password.** [Set a new one](/findPwd) with a code sent to your e-mail or phone.
- **Fund password.** Log in and reset it with a code in [security settings](/uc/safe).
- **Authenticator.** Log in with a recovery code in place of the app's. If those are gone too, use the contact details at the foot of the page.

A code lasts 10 minutes and allows 5 tries. If mail does not arrive, look in your spam folder.`,
    },
  },
];
