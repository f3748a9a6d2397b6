import type { StarterArticle } from './starter-article';

const TEMPLATE_NOTE = {
  zh: '> **这是模板，不是法律意见。** 运营方应填写【】中的内容，经当地律师审阅后再对外使用。',
  en: '> **This is a template, not legal advice.** The operator must fill in the [brackets] and have a local lawyer review it before relying on it.',
};

export const STARTER_PAGES: StarterArticle[] = [
  {
    kind: 'ABOUT',
    title: { zh: '关于我们', en: 'About us' },
    body: {
      zh: `
我们是一家电子元器件{digital}与数字资产{/digital}交易所。有人的库存闲置在货架上，有人的产线正缺这颗料；我们让双方在同一个公开盘口上成交，不必逐家询价。

## 先入库，再挂单

每张元器件卖单背后，都是仓库里经过清点和外观检验的实物。批次和批号从入库一直记录到装箱单。

## 人人看到同一个价格

所有委托按价格优先、时间优先撮合。盘口、成交和费率对所有人公开，整份 BOM 也按同一盘口报价。

## 每一笔都有账

每次资金和库存变动都记入只增不改的账本，您可以随时查看并导出自己的记录。

初次使用请看[帮助中心](/help)，最新消息请看[公告](/notice)。`,
      en: `
We are an exchange for electronic components{digital} and digital assets{/digital}. One company's idle reel is the part that another's line is waiting for. Here they meet in one public order book, with no round of enquiries.

## Stock first, then the ask

Every component ask stands for pieces that were counted and visually inspected in the warehouse. Lots and date codes are tracked from arrival to the packing list.

## One price for everyone

Orders match by price, then time. Books, trades and fees are open to all, and a whole bill of materials is quoted from those same books.

## Everything on the record

Each movement of money or stock goes into a ledger that is only ever added to. You can read and export your own records at any time.

New here? Start at the [help centre](/help), or read the latest [announcements](/notice).`,
    },
  },
  {
    kind: 'AGREEMENT',
    title: { zh: '用户协议', en: 'User agreement' },
    body: {
      zh: `
${TEMPLATE_NOTE.zh}

本协议由您与【运营方全称、注册地址】（下称“我们”）订立。注册即表示您接受本协议。

## 1. 账户

您须具有完全民事行为能力，提供真实信息，并在交易前完成认证。请妥善保管密码和验证码，发现账户被他人使用时立即通知我们。

## 2. 交易与费用

委托按价格优先、时间优先撮合，成交后不可撤销。交易、提现、发货和仓储费用以页面公示为准。元器件价格【含／不含】增值税。

## 3. 元器件

寄售人保证有权出售货物，且描述属实。我们负责清点、外观检验和保管，并可隔离存疑批次。质量异议须在收货后【天数】日内提出，处理方式为【退换与赔偿规则】。

## 4. 充值与提现

我们可以审核提现和发货申请。被撤回的充值如已使用，差额构成您对我们的欠款。

## 5. 禁止行为

不得寄售假冒或来源不法的货物，不得操纵价格、洗钱，或违反出口管制。否则我们可以暂停账户并撤销其委托。

## 6. 变更与争议

协议变更将提前【天数】日公告。本协议适用【法域】法律，争议由【法院或仲裁机构】处理。`,
      en: `
${TEMPLATE_NOTE.en}

This agreement is between you and [operator's legal name and address] ("we"). You accept it by registering.

## 1. Your account

You must be able to enter a contract, give true details, and be verified before trading. Keep passwords and codes to yourself, and tell us at once if someone else uses your account.

## 2. Trades and fees

Orders match by price, then time, and a trade is final. Trading, withdrawal, delivery and storage fees are those shown on the site. Component prices [include / exclude] VAT.

## 3. Components

A consignor promises that the goods are theirs to sell and are as described. We count, visually inspect and store them, and may quarantine a lot in doubt. Report a defect within [number] days of delivery; the remedy is [returns and compensation policy].

## 4. Deposits and withdrawals

We may review any withdrawal or shipment. If a deposit is reversed after you spent it, you owe us the difference.

## 5. What is forbidden

You may not consign counterfeit or unlawfully obtained goods, manipulate prices, launder money or break export controls. If you do, we may suspend your account and cancel its orders.

## 6. Changes and disputes

We announce changes [number] days ahead. The law of [jurisdiction] applies, and disputes go to [court or arbitrator].`,
    },
  },
  {
    kind: 'PRIVACY',
    title: { zh: '隐私政策', en: 'Privacy policy' },
    body: {
      zh: `
${TEMPLATE_NOTE.zh}

【运营方全称】负责处理您在本站的个人信息。

## 我们收集什么

| 信息 | 用途 |
|---|---|
| 用户名、国家或地区、邮箱、手机号 | 登录与通知 |
| 姓名、证件号码、证件或执照照片 | 身份认证 |
| 收款账户、收货地址、发票信息 | 付款与发货 |
| 委托、成交和资金记录 | 记账与对账 |
| IP 地址 | 防止滥用 |

## 如何保护

密码只保存哈希值，证件号码加密保存。上传的照片会去除元数据，仅您本人和运营人员可见。本站在浏览器中保存登录状态和界面偏好，不加载第三方脚本。

## 与谁共享

仅在必要时提供给【邮件、短信、支付和物流服务商】，或依法提供给主管机关。

## 保存期限与您的权利

信息存放于【地点】，保存【期限】。如需查阅、更正、删除信息或注销账户，请联系【联系方式】。依法必须留存的记录除外。`,
      en: `
${TEMPLATE_NOTE.en}

[Operator's legal name] is responsible for your personal data on this site.

## What we collect

| Data | Purpose |
|---|---|
| Username, country, e-mail, phone | Logging in, and notices |
| Name, ID number, ID or licence photos | Verification |
| Payment accounts, addresses, invoice details | Payouts and delivery |
| Orders, trades and transfers | Keeping the books |
| IP address | Preventing abuse |

## How we protect it

Passwords are stored as hashes and ID numbers are encrypted. Photos lose their metadata and are shown only to you and our staff. The site keeps your session and preferences in your browser, and loads no third-party scripts.

## Who else sees it

[Mail, SMS, payment and delivery providers], as far as their work needs, and authorities where the law requires.

## Retention and your rights

We keep data in [location] for [period]. To see, correct or erase yours, or to close your account, write to [contact]. Records that the law makes us keep are an exception.`,
    },
  },
  {
    kind: 'DISCLAIMER',
    title: { zh: '免责声明', en: 'Disclaimer' },
    body: {
      zh: `
${TEMPLATE_NOTE.zh}

## 价格风险

价格可能大幅波动，挂单也可能无法成交。本站的行情和报价不构成投资或采购建议。

## 元器件

外观检验不等于真伪鉴定或电性能测试。参数以制造商的规格书为准，投产前请自行验证。

{digital}## 数字资产

链上转账无法撤回，转错地址或网络可能造成永久损失。数字资产交易在包括中国大陆在内的许多地区受到限制或禁止，请遵守所在地法律。本站面向【地区】提供服务，持有【许可证及编号】。

{/digital}## 服务中断

维护或故障可能导致服务暂停。在法律允许的范围内，【运营方全称】的责任以【责任上限】为限。`,
      en: `
${TEMPLATE_NOTE.en}

## Prices

Prices can move sharply, and an order may never fill. Nothing on this site is investment or purchasing advice.

## Components

Visual inspection is neither authentication nor an electrical test. The maker's datasheet is the authority, and you should qualify parts before production.

{digital}## Digital assets

A transfer on a chain cannot be undone, and a wrong address or network can lose it for good. Trading digital assets is restricted or banned in many places, mainland China included; follow the law where you are. We serve [territories] under [licences].

{/digital}## Interruptions

Maintenance or faults may pause the service. As far as the law allows, the liability of [operator's legal name] is limited to [limit].`,
    },
  },
];
