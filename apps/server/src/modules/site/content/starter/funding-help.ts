import type { StarterArticle } from './starter-article';

export const FUNDING_HELP: StarterArticle[] = [
  {
    kind: 'HELP',
    category: 'FUNDING',
    title: { zh: '{currency}充值与提现', en: 'Paying {currency} in and out' },
    body: {
      zh: `
## 充值

在[充值](/uc/recharge)页面选择{currency}，页面会给出收款账户和一个附言编号。转账时请填写该编号，我们核对到账后为您入账。

## 提现

先[绑定收款账户](/uc/account)，户名须与认证名称一致，再到[提现](/uc/withdraw)页面申请。金额精确到分，每笔{currency}提现都经人工审核。`,
      en: `
## In

Choose {currency} on the [deposit](/uc/recharge) page to get our receiving account and a reference. Quote the reference in your transfer. We credit you once we have matched the payment.

## Out

[Bind an account](/uc/account) in your verified name, then apply on the [withdrawal](/uc/withdraw) page. Amounts have two decimals, and a person reviews every {currency} withdrawal.`,
    },
  },
  {
    kind: 'HELP',
    category: 'FUNDING',
    title: { zh: '{digital}充值数字资产{/digital}', en: '{digital}Depositing a digital asset{/digital}' },
    body: {
      zh: `
在[充值](/uc/recharge)页面选择资产，向显示的地址转账。请核对网络；如果页面显示备注（Memo），务必一并填写。

| 网络确认数 | 状态 |
|---|---|
| 少于 2 | 已发现，尚未入账 |
| 2 | 已入账，可以交易 |
| 6 | 可以提现 |

通常约 25 分钟到账，具体取决于网络。**低于最小充值额的转账只记录，不入账。** 如果交易因区块重组而消失，入账会被撤回，重新打包后再次入账。`,
      en: `
Choose the asset on the [deposit](/uc/recharge) page and send it to the address shown. Check the network, and include the memo if there is one.

| Confirmations | State |
|---|---|
| Under 2 | Seen, not yet credited |
| 2 | Credited; you can trade it |
| 6 | You can withdraw it |

Allow about 25 minutes, depending on the network. **A deposit below the minimum is recorded but not credited.** If the chain reorganises and drops your transaction, the credit is reversed until it is mined again.`,
    },
  },
  {
    kind: 'HELP',
    category: 'FUNDING',
    title: { zh: '提现与人工审核', en: 'Withdrawals and reviews' },
    body: {
      zh: `
[提现](/uc/withdraw)需要资金密码。提现数量已包含手续费，到账数量为两者之差。{digital}链上转账无法撤回，请仔细核对地址。{/digital}

状态依次为**审核中**、**转出中**、**成功**。如果**失败**，冻结的金额全部退回。

{digital}数字资产的小额提现自动处理。以下情况需要人工审核，提现记录中会写明原因：

- 连同 24 小时内的其他提现，金额达到该资产的审核门槛；
- 账户注册不满 24 小时；
- 24 小时内修改过安全设置；
- 有已入账但不足 6 个确认的充值。

{/digital}账户被暂停、有欠款未还或平台暂时无法付款时，提现会暂缓，记录中会写明原因。`,
      en: `
A [withdrawal](/uc/withdraw) takes your fund password. The amount includes the fee, so what arrives is the difference.{digital} A transfer on a chain cannot be undone: check the address.{/digital}

It moves from **reviewing** to **transferring** to **success**. On **failure** the whole amount comes back.

{digital}Small withdrawals of digital assets go out automatically. A person reviews one, and your record says why, when:

- together with your other withdrawals of the last 24 hours, it reaches the asset's review threshold;
- your account is less than 24 hours old;
- you changed a security setting in the last 24 hours;
- a credited deposit of yours has fewer than 6 confirmations.

{/digital}A withdrawal waits while your account is suspended, while you have a debt, or while the exchange cannot pay out. Your record says so.`,
    },
  },
];
