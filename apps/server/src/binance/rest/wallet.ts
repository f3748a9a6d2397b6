import type { FundableAsset, Wallet } from '@partbook/contracts';
import type { UsableKey } from '../../modules/accounts/api-keys/api-keys';
import { readFundableAssets } from '../../modules/funding/assets/assets';
import { readDepositAddress } from '../../modules/funding/deposits/deposit-addresses';
import { readWallets } from '../../modules/funding/wallets/wallets';
import type { Services } from '../../modules/services';
import { mapStreamed } from '../../platform/http/large-replies';
import { padded, PADDED_ZERO, paddedUnits } from '../decimals';
import { invalidValue } from '../errors';
import type { Parameters } from '../parameters';
import { marketById, marketId } from '../symbols';
import { ratesOf } from './commission';
import { depositHistory, networkName, withdrawalHistory } from './funding-history';
import type { Operation, Work } from './operation';

function networkOf(asset: FundableAsset): object {
  return {
    network: networkName(asset.unit, asset.network),
    coin: asset.unit,
    name: asset.network ?? asset.name,
    isDefault: true,
    depositEnable: asset.depositsOpen,
    depositDust: padded(asset.minDeposit),
    // No key can withdraw.
    withdrawEnable: false,
    withdrawFee: padded(asset.minFee),
    withdrawMin: padded(asset.minWithdraw),
    withdrawIntegerMultiple: paddedUnits(1n, asset.decimals),
    minConfirm: asset.confirmations,
    unLockConfirm: asset.finalConfirmations,
    contractAddress: asset.contract ?? undefined,
  };
}

/** A part has no `asset`: it comes and goes through the warehouse. */
function coinOf(wallet: Wallet, asset: FundableAsset | undefined): object {
  return {
    coin: wallet.unit,
    name: wallet.name,
    free: padded(wallet.available),
    locked: padded(wallet.frozen),
    freeze: PADDED_ZERO,
    isLegalMoney: wallet.kind === 'CURRENCY',
    trading: true,
    depositAllEnable: asset?.depositsOpen ?? false,
    withdrawAllEnable: false,
    networkList: asset?.kind === 'DIGITAL' ? [networkOf(asset)] : [],
  };
}

function coins(services: Services, _parameters: Parameters, { memberId }: UsableKey): Work {
  return async () => {
    const assets = new Map((await readFundableAssets(services)).map((asset) => [asset.unit, asset]));
    return mapStreamed(await readWallets(services, memberId), (wallet) =>
      coinOf(wallet, assets.get(wallet.unit)),
    );
  };
}

function depositAddress(services: Services, parameters: Parameters, { memberId }: UsableKey): Work {
  const coin = parameters.required('coin');
  const network = parameters.optional('network');
  return async () => {
    const asset = (await readFundableAssets(services)).find(({ unit }) => unit === coin);
    if (asset?.kind !== 'DIGITAL' || !asset.depositsOpen) throw invalidValue('coin');
    // Money that is sent on another network is lost.
    if (network && network.toUpperCase() !== networkName(coin, asset.network)) throw invalidValue('network');
    const { address, memo } = await readDepositAddress(services, memberId, coin);
    return { address, coin, tag: memo ?? '', url: '' };
  };
}

function tradeFees({ views }: Services, parameters: Parameters): Work {
  const id = parameters.optional('symbol');
  const markets = id === undefined ? views.markets() : [marketById(views, id)];
  return () =>
    mapStreamed(markets, ({ rules }) => {
      const { maker, taker } = ratesOf(rules);
      return { symbol: marketId(rules.symbol), makerCommission: maker, takerCommission: taker };
    });
}

function systemStatus({ views }: Services): Work {
  return () => (views.isLoading ? { status: 1, msg: 'system maintenance' } : { status: 0, msg: 'normal' });
}

export const walletOperations: Operation[] = [
  { method: 'GET', path: '/sapi/v1/system/status', read: systemStatus },
  { method: 'GET', path: '/sapi/v1/asset/tradeFee', scope: 'READ', read: tradeFees },
  { method: 'GET', path: '/sapi/v1/capital/config/getall', scope: 'READ', read: coins },
  { method: 'GET', path: '/sapi/v1/capital/deposit/address', scope: 'READ', read: depositAddress },
  { method: 'GET', path: '/sapi/v1/capital/deposit/hisrec', scope: 'READ', read: depositHistory },
  { method: 'GET', path: '/sapi/v1/capital/withdraw/history', scope: 'READ', read: withdrawalHistory },
];
