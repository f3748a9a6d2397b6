import type { MessageTexts } from './message-texts';

export const fundingMessages = {
  addressRequired: { zh: '请填写地址', en: 'Please input the address' },
  badAddress: { zh: '地址格式不正确，请仔细核对', en: 'This is not a valid address. Please check it' },
  ownAddress: {
    zh: '这是本站自己的地址或代币合约，不能提现到此地址',
    en: "This is the exchange's own address or a token's contract. Withdrawals cannot go to it",
  },
  feeOutOfRange: { zh: '手续费须在 {min} 到 {max} 之间', en: 'The fee must be from {min} to {max}' },
  amountNotAboveFee: { zh: '提现数量须大于手续费', en: 'The amount must be more than the fee' },
  notYetWithdrawable: {
    zh: '部分充值仍在等待网络确认，目前可提 {limit}',
    en: 'Part of the balance awaits network confirmations. You can withdraw {limit} now',
  },
  notForThisAsset: { zh: '{unit} 不支持此方式', en: '{unit} cannot be moved this way' },
  depositsClosed: { zh: '{unit} 暂未开放充值', en: 'Deposits of {unit} are not open' },
  methodOff: { zh: '本站未开通此收款方式', en: 'This site does not take payments that way' },
  accountNotBound: { zh: '请先绑定该收款账户', en: 'Please bind this account first' },
  tooManyPendingDeposits: {
    zh: '最多同时有 {limit} 笔待确认的充值',
    en: {
      count: 'limit',
      one: 'You can have at most {limit} deposit waiting',
      other: 'You can have at most {limit} deposits waiting',
    },
  },
  tooManyWithdrawAddresses: {
    zh: '最多保存 {limit} 个地址',
    en: {
      count: 'limit',
      one: 'You can save at most {limit} address',
      other: 'You can save at most {limit} addresses',
    },
  },
  addressSaved: { zh: '该地址已保存', en: 'This address is already saved' },
  alreadyDecided: { zh: '该项已被处理', en: 'This has already been decided' },
  transactionNumberUsed: { zh: '该交易单号已入账', en: 'This transaction number has already been used' },
  payoutBound: { zh: '该笔提现已在付款中', en: 'This withdrawal is already being paid' },
  payoutNotYours: { zh: '请先认领该笔付款', en: 'Take this payout first' },
  payoutNotApproved: { zh: '该笔提现尚未通过审核', en: 'This withdrawal has not been approved' },
  payoutsPaused: { zh: '付款已暂停，请先完成对账', en: 'Payouts are paused until they are reconciled' },
  nonceTaken: { zh: '该 nonce 已用于另一笔交易', en: 'This nonce belongs to another transaction' },
  unknownNetwork: { zh: '未配置网络 {network}', en: 'The network {network} is not configured' },
  networkDown: { zh: '暂时无法连接网络 {network}', en: 'The network {network} cannot be reached just now' },
  chainTaken: { zh: '{unit} 已使用此网络和合约', en: '{unit} already has this network and contract' },
  chainBusy: {
    zh: '仍有交易在途，暂不能更改网络或合约',
    en: 'The network and contract cannot change while transactions are under way',
  },
  coinFirst: {
    zh: '请先上架该网络的原生币，用于记录燃料费',
    en: "List the network's own coin first, so that gas can be booked",
  },
  coinLast: {
    zh: '该网络上的代币靠它支付燃料费，请先移除这些代币',
    en: "This coin pays the gas of the network's tokens. Take them off the network first",
  },
  notAChainTxid: {
    zh: '请填写链上的交易哈希：0x 加 64 位十六进制数',
    en: 'Enter the hash as the network writes it: 0x and 64 hexadecimal digits',
  },
  notAToken: { zh: '该地址不是 ERC-20 代币合约', en: 'There is no ERC-20 token at this address' },
  nodeLacksLogs: {
    zh: '该网络的节点不能按区块查询代币转账（eth_getLogs），无法发现充值：{reason}',
    en: 'The node of this network cannot list the token transfers of a block (eth_getLogs), so no deposit would be found: {reason}',
  },
  nodeLacksFinalized: {
    zh: '该网络的节点不提供 finalized 区块：{reason}',
    en: 'The node of this network does not give a finalized block: {reason}',
  },
  scaleMismatch: {
    zh: '链上精度为 {decimals} 位，与资产的 {scale} 位不符',
    en: {
      count: 'decimals',
      one: 'The chain counts {decimals} decimal, but the asset has {scale}',
      other: 'The chain counts {decimals} decimals, but the asset has {scale}',
    },
  },
  moreThanOwed: { zh: '不能超过欠款 {limit}', en: 'Must be at most the debt, {limit}' },
  moreThanFees: { zh: '不能超过手续费结余 {limit}', en: 'Must be at most the fees in hand, {limit}' },
  reconcileWait: {
    zh: '{network} 上仍有交易未最终确认，请稍后再试',
    en: 'Transactions on {network} are not final yet. Please try again shortly',
  },
  reconcileUnchecked: { zh: '还有 {count} 项未核对', en: 'Items still to be checked: {count}' },

  depositCredited: {
    zh: '您的充值 {amount} {unit} 已到账。',
    en: 'Your deposit of {amount} {unit} has arrived.',
  },
  depositBelowMinimum: {
    zh: '您的充值 {amount} {unit} 低于最小充值额 {limit}，未予入账。',
    en: 'Your deposit of {amount} {unit} is below the minimum of {limit} and was not credited.',
  },
  depositReversed: {
    zh: '因区块链重组，您的充值 {amount} {unit} 已被撤回；交易重新确认后将再次入账。',
    en: 'The network dropped your deposit of {amount} {unit}, so it was taken back. It is credited again if the network confirms it again.',
  },
  depositRejected: {
    zh: '您的充值 {amount} {unit} 未通过确认：{reason}',
    en: 'Your deposit of {amount} {unit} was not confirmed: {reason}',
  },
  withdrawalRequested: {
    zh: '已收到您的提现申请：{amount} {unit}，提至 {address}。如非本人操作，请立即联系客服。',
    en: 'You asked to withdraw {amount} {unit} to {address}. If this was not you, contact support at once.',
  },
  withdrawalPaid: {
    zh: '您的提现已完成，{amount} {unit} 已转至 {address}。',
    en: 'Your withdrawal is complete: {amount} {unit} was sent to {address}.',
  },
  withdrawalRefunded: {
    zh: '您的提现 {amount} {unit} 未能完成，已全额退回。{reason}',
    en: 'Your withdrawal of {amount} {unit} did not go through and was refunded in full. {reason}',
  },
  balanceCredited: {
    zh: '平台为您的账户调增了 {amount} {unit}：{reason}',
    en: 'The exchange added {amount} {unit} to your account: {reason}',
  },
  balanceDebited: {
    zh: '平台从您的账户调减了 {amount} {unit}：{reason}',
    en: 'The exchange took {amount} {unit} from your account: {reason}',
  },
  debtWrittenOff: {
    zh: '平台免除了您的欠款 {amount} {unit}：{reason}',
    en: 'The exchange wrote off {amount} {unit} of your debt: {reason}',
  },

  debtBlocks: {
    zh: '账户尚欠 {amount} {unit}，请先充值还清',
    en: 'This account owes {amount} {unit}. Deposit that first',
  },
  debtBegan: {
    zh: '您尚欠 {amount} {unit}。还清前无法下单、提现和提货；任意金额的充值都会用于还款。',
    en: 'You owe {amount} {unit}. Orders, withdrawals and deliveries are blocked until it is repaid. A deposit of any size counts towards it.',
  },
  depositReversedByOperator: {
    zh: '您的 {amount} {unit} 充值已被撤回：{reason}',
    en: 'Your deposit of {amount} {unit} was reversed: {reason}',
  },
  withdrawalRecorded: {
    zh: '已补记一笔付给您的提现，扣除 {amount} {unit}：{reason}',
    en: 'A withdrawal of {amount} {unit} that was paid to you has now been recorded and debited: {reason}',
  },
  notReversible: {
    zh: '只能撤回由运营员确认入账的充值',
    en: 'Only a deposit that an operator credited can be reversed',
  },
  payoutNumberUsed: {
    zh: '该交易号已用于另一笔提现。批量打款请加上序号，如 {txid}:1',
    en: 'This transaction number has paid another withdrawal. For a batch, add an index, as in {txid}:1',
  },
  badMemo: {
    zh: '备注码只能包含英文字母、数字和符号',
    en: 'A memo can have only ASCII letters, digits and symbols',
  },
  memoNotSent: { zh: '该资产的转账不带备注码', en: 'Payments in this asset carry no memo' },
  backupOverdueAlert: {
    zh: '已超过 {hours} 小时没有完成备份。请检查 partbook backup 的定时任务。',
    en: 'No backup has finished for more than {hours} h. Check the schedule of partbook backup.',
  },
  clockJumpAlert: {
    zh: '服务器时钟突然跳到 {clockTime}，而实际应为 {time}。交易所暂按原有时间运行；若 10 分钟内未恢复，将采用新的时间。请立即检查时钟。',
    en: "The server's clock has jumped to {clockTime} at what should be {time}. The exchange keeps its own time, and will believe the clock if the jump lasts ten minutes. Check the clock now.",
  },
  debtAlert: {
    zh: '向会员 {memberId} 收回的款项中，有 {amount} {unit} 已被花掉，现为欠款。',
    en: 'Member {memberId} had spent {amount} {unit} of money that was taken back, and now owes it.',
  },
  payoutFailedAlert: {
    zh: '提现 {id} 无法在链上完成，已退回会员。',
    en: 'Withdrawal {id} cannot be paid on its chain, and was refunded.',
  },
  hotWalletDry: {
    zh: '{network} 热钱包 {address} 的 {unit} 不足，付款或归集正在等待，请充入资金。',
    en: 'The hot wallet {address} on {network} is short of {unit}. Payouts or sweeps wait until it is funded.',
  },
  networkDownAlert: {
    zh: '{network} 的充值和付款已中断数分钟：{reason}',
    en: 'Deposits and payouts on {network} have been held up for some minutes: {reason}',
  },
  scanBehindAlert: {
    zh: '{network} 的区块扫描已持续落后 30 分钟以上，尚有 {blocks} 个区块未读，充值会延迟到账。节点可能太慢，或限制了请求次数。',
    en: 'Reading {network} has been behind for over 30 minutes, so deposits are late. Blocks still to read: {blocks}. The node may be too slow, or allow too few requests.',
  },
  sweepFailedAlert: {
    zh: '会员 {memberId} 在 {network} 上的充值地址 {address} 中的 {unit} 无法归集，该地址可能已被代币发行方冻结。这些充值已经入账，但不再计入钱包实有。系统每小时重试；查明之前可暂停该会员。',
    en: 'The {unit} at {address} on {network}, the deposit address of member {memberId}, cannot be swept. Its issuer may have frozen the address. The deposits were credited, and no longer count as held. It is tried again every hour; consider suspending the member meanwhile.',
  },
  stuckAlert: {
    zh: '{network} 上的交易 {txid} 发出 30 分钟后仍未上链，其后的付款可能在等待。',
    en: 'The transaction {txid} on {network} is still not mined after 30 minutes. Later payouts may be waiting for it.',
  },
  strayAlert: {
    zh: '{network} 热钱包发出了一笔本站没有记录的交易：{txid}',
    en: 'The hot wallet on {network} sent a transaction that the exchange has no record of: {txid}',
  },
  payoutInDoubtAlert: {
    zh: '本站没有记录的交易 {txid} 可能已支付提现 {id}，或占用了它的 nonce。付款已暂停，请对账。',
    en: 'The unknown transaction {txid} may have paid withdrawal {id}, or taken its nonce. Payouts are paused until they are reconciled.',
  },
} as const satisfies Record<string, MessageTexts>;
