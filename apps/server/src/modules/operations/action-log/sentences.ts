import type { Language } from '@partbook/contracts';

/**
 * What the log says of each action. `{subject}` is what it was done to, and any other placeholder is a field of its
 * input. A key that ends in `:no` is for a decision against, and one in capitals for that `kind`.
 */
export const SENTENCES: Partial<Record<string, Record<Language, string>>> = {
  'entrance.signIn': { zh: '登录后台', en: 'Signed in' },
  'entrance.signIn:failed': { zh: '登录失败', en: 'Failed to sign in' },
  'entrance.finishSetup': { zh: '设置了密码和动态码', en: 'Set a password and TOTP' },
  'operators.signOut': { zh: '退出登录', en: 'Signed out' },
  restore: { zh: '从备份恢复了数据', en: 'Restored a backup' },
  'catalogue import': {
    zh: '导入了型号目录文件 {path}，新增 {added} 个型号',
    en: 'Imported {added} new parts from {path}',
  },
  'operator add': { zh: '添加了运营员 {subject}', en: 'Added the operator {subject}' },
  'operator reset': {
    zh: '为运营员 {subject} 重发了设置链接',
    en: 'Gave the operator {subject} a new set-up link',
  },
  'operator disable': { zh: '停用了运营员 {subject}', en: 'Disabled the operator {subject}' },
  'staff.add': {
    zh: '添加了运营员 {subject}，角色为 {roles}',
    en: 'Added the operator {subject} as {roles}',
  },
  'staff.setRoles': {
    zh: '将运营员 {subject} 的角色改为 {roles}',
    en: 'Made the operator {subject} {roles}',
  },
  'staff.reset': {
    zh: '为运营员 {subject} 重发了设置链接',
    en: 'Gave the operator {subject} a new set-up link',
  },
  'staff.disable': { zh: '停用了运营员 {subject}', en: 'Disabled the operator {subject}' },
  'approvals.approve': { zh: '批准了申请 {subject}', en: 'Approved request {subject}' },
  'approvals.refuse': { zh: '驳回了申请 {subject}', en: 'Refused request {subject}' },
  'approvals.withdraw': { zh: '撤回了申请 {subject}', en: 'Withdrew request {subject}' },
  'approvals.savePolicy': {
    zh: '开启了双人审批，或修改了其额度',
    en: 'Turned two-person approval on, or changed its thresholds',
  },
  'approvals.savePolicy:no': { zh: '关闭了双人审批', en: 'Turned two-person approval off' },
  'approval off': { zh: '关闭了双人审批', en: 'Turned two-person approval off' },
  'images.upload': { zh: '上传了一张图片', en: 'Uploaded an image' },
  'alerts.dismiss': { zh: '关闭了告警 {subject}', en: 'Dismissed alert {subject}' },
  'jobs.retry': { zh: '重试了任务 {subject}', en: 'Retried the job {subject}' },
  'catalogue.savePart': { zh: '保存了型号 {subject}', en: 'Saved the part {subject}' },
  'catalogue.listGrade': {
    zh: '上架了型号 {subject} 的 {grade} 级',
    en: 'Listed grade {grade} of {subject}',
  },
  'catalogue.updateMaker': { zh: '修改了厂商 {subject}', en: 'Edited the maker {subject}' },
  'catalogue.previewImport': { zh: '预览了型号目录文件', en: 'Previewed a catalogue file' },
  'catalogue.importFile': { zh: '导入了型号目录文件', en: 'Imported a catalogue file' },
  'catalogue.saveSettings': {
    zh: '修改了元器件市场的费率与税率',
    en: 'Changed the fees and tax of part markets',
  },
  'catalogueImports.create': {
    zh: '开始上传型号目录文件 {subject}',
    en: 'Began to upload the catalogue file {subject}',
  },
  'catalogueImports.upload': {
    zh: '上传了导入任务 {subject} 的一段文件',
    en: 'Uploaded a piece of import {subject}',
  },
  'catalogueImports.check': { zh: '预览了导入任务 {subject}', en: 'Previewed import {subject}' },
  'catalogueImports.start': { zh: '启动了导入任务 {subject}', en: 'Started import {subject}' },
  'catalogueImports.stop': { zh: '停止了导入任务 {subject}', en: 'Stopped import {subject}' },
  'catalogueImports.discard': { zh: '删除了导入任务 {subject}', en: 'Discarded import {subject}' },
  'verifications.decide': { zh: '通过了认证申请 {subject}', en: 'Approved verification {subject}' },
  'verifications.decide:no': { zh: '驳回了认证申请 {subject}', en: 'Refused verification {subject}' },
  'warehouse.consignments.scan': {
    zh: '扫描了寄售单 {subject} 的一个标签',
    en: 'Scanned a label of consignment {subject}',
  },
  'warehouse.consignments.note': {
    zh: '记录了寄售单 {subject} 一条明细的检查结果',
    en: 'Noted a finding on a line of consignment {subject}',
  },
  'warehouse.consignments.approve': {
    zh: '批准了寄售单 {subject} 的新型号',
    en: 'Approved the proposed parts of consignment {subject}',
  },
  'warehouse.consignments.count': { zh: '点收了寄售单 {subject}', en: 'Counted consignment {subject} in' },
  'warehouse.consignments.accept': { zh: '验收了寄售单 {subject}', en: 'Accepted consignment {subject}' },
  'warehouse.lines.approve': {
    zh: '批准了寄售单 {subject} 的一个新型号',
    en: 'Approved a proposed part of consignment {subject}',
  },
  'warehouse.lines.decline': {
    zh: '拒收了寄售单 {subject} 的一条明细',
    en: 'Declined a line of consignment {subject}',
  },
  'warehouse.lines.receive': {
    zh: '点收了寄售单 {subject} 的一条明细',
    en: 'Counted in a line of consignment {subject}',
  },
  'warehouse.lines.inspect': {
    zh: '检验了寄售单 {subject} 的一条明细',
    en: 'Inspected a line of consignment {subject}',
  },
  'warehouse.shipments.review': { zh: '批准了提货单 {subject}', en: 'Approved delivery {subject}' },
  'warehouse.shipments.review:no': { zh: '驳回了提货单 {subject}', en: 'Rejected delivery {subject}' },
  'warehouse.shipments.pick': { zh: '开始为提货单 {subject} 拣货', en: 'Began to pick delivery {subject}' },
  'warehouse.shipments.scan': {
    zh: '为提货单 {subject} 扫描了一个批次',
    en: 'Scanned a lot for delivery {subject}',
  },
  'warehouse.shipments.send': {
    zh: '发出了提货单 {subject}，{carrier} {trackingNumber}',
    en: 'Sent delivery {subject} by {carrier}, number {trackingNumber}',
  },
  'warehouse.shipments.abandon': { zh: '中止了提货单 {subject}', en: 'Abandoned delivery {subject}' },
  'warehouse.lots.quarantine': { zh: '隔离了批次 {subject}', en: 'Quarantined lot {subject}' },
  'warehouse.lots.release': { zh: '解除了批次 {subject} 的隔离', en: 'Released lot {subject}' },
  'warehouse.lots.writeOff': { zh: '核销了批次 {subject}', en: 'Wrote off lot {subject}' },
  'warehouse.saveTerms': { zh: '修改了仓储条款', en: "Changed the warehouse's terms" },
  'claims.refund': { zh: '为索赔 {subject} 退款', en: 'Refunded claim {subject}' },
  'claims.refuse': { zh: '驳回了索赔 {subject}', en: 'Refused claim {subject}' },
  'corrections.recountLine': {
    zh: '将寄售单 {subject} 一条明细的点收数量更正为 {counted}',
    en: 'Corrected a count of consignment {subject} to {counted}',
  },
  'corrections.editDetails': {
    zh: '更正了批次 {subject} 的资料',
    en: 'Corrected the details of lot {subject}',
  },
  'corrections.move': { zh: '将批次 {subject} 移至库位 {bin}', en: 'Moved lot {subject} to bin {bin}' },
  'corrections.correctLot': {
    zh: '更正了批次 {subject} 的数量或等级',
    en: 'Corrected the count or grade of lot {subject}',
  },
  'corrections.compensate': {
    zh: '赔偿了更正 {subject} 的损失',
    en: 'Paid compensation for correction {subject}',
  },
  'corrections.stockTakes.record': { zh: '盘点了库位 {subject}', en: 'Took stock of bin {subject}' },
  'withdrawals.approve': { zh: '批准了提现 {subject}', en: 'Approved withdrawal {subject}' },
  'withdrawals.reject': { zh: '驳回了提现 {subject}', en: 'Rejected withdrawal {subject}' },
  'withdrawals.take': { zh: '领取了提现 {subject}，准备付款', en: 'Took withdrawal {subject} to pay it' },
  'withdrawals.markPaid': {
    zh: '支付了提现 {subject}，流水号 {txid}',
    en: 'Paid withdrawal {subject} in transaction {txid}',
  },
  'withdrawals.refund': { zh: '退回了提现 {subject}', en: 'Refunded withdrawal {subject}' },
  'deposits.confirm': {
    zh: '为充值 {subject} 入账 {amount}，流水号 {txid}',
    en: 'Credited {amount} for deposit {subject}, transaction {txid}',
  },
  'deposits.reject': { zh: '驳回了充值 {subject}', en: 'Rejected deposit {subject}' },
  'deposits.reverse': { zh: '冲正了充值 {subject}', en: 'Reversed deposit {subject}' },
  'deposits.record': {
    zh: '补录了充值 {amount} {unit}，流水号 {txid}',
    en: 'Recorded a deposit of {amount} {unit}, transaction {txid}',
  },
  'invoices.issue': {
    zh: '为开票申请 {subject} 开具了发票 {invoiceNumber}',
    en: 'Issued invoice {invoiceNumber} for request {subject}',
  },
  'invoices.refuse': { zh: '驳回了开票申请 {subject}', en: 'Refused invoice request {subject}' },
  'invoices.void': { zh: '作废了开票申请 {subject} 的发票', en: 'Voided the invoice of request {subject}' },
  'invoices.saveSeller': { zh: '修改了销售方信息', en: "Changed the seller's details" },
  'members.setSuspended': { zh: '暂停了会员账户', en: 'Suspended a member' },
  'members.setSuspended:no': { zh: '恢复了会员账户', en: 'Reinstated a member' },
  'members.resetTotp': { zh: '重置了会员的两步验证', en: "Reset a member's TOTP" },
  'members.createResetLink': {
    zh: '生成了会员的密码重置链接',
    en: 'Made a password reset link for a member',
  },
  'members.createRegistrationLink': { zh: '生成了注册链接', en: 'Made a registration link' },
  'assets.create': { zh: '上架了资产 {subject}', en: 'Listed the asset {subject}' },
  'assets.update': { zh: '修改了资产 {subject}', en: 'Edited the asset {subject}' },
  'chains.save': { zh: '修改了资产 {subject} 的链设置', en: 'Changed the chain settings of {subject}' },
  'markets.create': { zh: '开设了市场 {subject}', en: 'Opened the market {subject}' },
  'markets.update': { zh: '修改了市场 {subject}', en: 'Edited the market {subject}' },
  'books.audit': { zh: '运行了账务审计', en: 'Ran the audit' },
  'adjustments.create': { zh: '调账 {amount} {unit}', en: 'Made an adjustment of {amount} {unit}' },
  'adjustments.create:CREDIT': {
    zh: '调增会员余额 {amount} {unit}',
    en: 'Credited a member with {amount} {unit}',
  },
  'adjustments.create:DEBIT': {
    zh: '调减会员余额 {amount} {unit}',
    en: 'Debited {amount} {unit} from a member',
  },
  'adjustments.create:FEE_PAYOUT': {
    zh: '提取了手续费 {amount} {unit}',
    en: 'Paid out {amount} {unit} of fees',
  },
  'adjustments.create:WRITE_OFF': {
    zh: '核销了欠款 {amount} {unit}',
    en: 'Wrote off a debt of {amount} {unit}',
  },
  'reconciliation.resume': { zh: '完成对账并恢复了付款', en: 'Reconciled and resumed payouts' },
  'content.create': { zh: '新建了文章《{subject}》', en: 'Wrote the article “{subject}”' },
  'content.update': { zh: '修改了文章《{subject}》', en: 'Edited the article “{subject}”' },
  'content.publish': { zh: '发布了文章 {subject}', en: 'Published article {subject}' },
  'content.publish:no': { zh: '撤下了文章 {subject}', en: 'Withdrew article {subject}' },
  'content.delete': { zh: '删除了文章 {subject}', en: 'Deleted article {subject}' },
  'site.save': { zh: '修改了站点设置', en: "Changed the site's settings" },
  'site.sendTestMail': { zh: '向 {to} 发送了测试邮件', en: 'Sent a test mail to {to}' },
  'receivingAccounts.save': {
    zh: '修改了收款账户',
    en: 'Changed a receiving account',
  },
};
