import { DAY_MS, RESOLUTION_MS, type Candle, type Resolution } from '@partbook/contracts';
import {
  CandlestickSeries,
  createChart,
  CrosshairMode,
  HistogramSeries,
  LineSeries,
  LineStyle,
  type CandlestickData,
  type HistogramData,
  type IChartApi,
  type IPriceLine,
  type LineData,
  type ISeriesApi,
  type UTCTimestamp,
} from 'lightweight-charts';
import { siteCurrencySign } from '@/shared/site/traits';
import type { Palette } from '@/shared/theme/palette';
import { chartSeconds, isSparse } from './candles';
import type { OrderLine } from './order-lines';

interface ChartSettings {
  resolution: Resolution;
  priceScale: number;
  /** Writes ¥12.04, where another market has all its decimals. */
  hasShopPrices: boolean;
  locale: string;
  palette: Palette;
  /** The index of the candle under the crosshair. */
  onHover: (index: number | null) => void;
  onNearOldest: () => void;
}

const CANDLES_LEFT_BEFORE_LOADING = 30;
const FEW_CANDLES = 40;
const MANY_CANDLES = 300;
/** More labels would cover the price axis, so further lines are faint and have none. */
const LABELLED_ORDERS = 8;

/** The one place where prices become numbers: on their way onto the canvas. */
export class PriceChart {
  readonly #chart: IChartApi;
  readonly #candles: ISeriesApi<'Candlestick'>;
  readonly #volume: ISeriesApi<'Histogram'>;
  readonly #closes: ISeriesApi<'Line'>;
  readonly #settings: ChartSettings;
  readonly #minutesAheadOfUtc = -new Date().getTimezoneOffset();
  #shown: Candle[] = [];
  #orderLines: IPriceLine[] = [];

  constructor(container: HTMLElement, settings: ChartSettings) {
    const { palette, priceScale, resolution } = settings;
    const isIntraday = RESOLUTION_MS[resolution] < DAY_MS;
    const crosshairLine = { color: palette.muted, labelBackgroundColor: palette.outline };
    this.#settings = settings;
    this.#chart = createChart(container, {
      autoSize: true,
      layout: {
        background: { color: palette.panel },
        textColor: palette.muted,
        fontSize: 11,
        fontFamily: getComputedStyle(container).fontFamily,
      },
      grid: { vertLines: { color: palette.raised }, horzLines: { color: palette.raised } },
      crosshair: { mode: CrosshairMode.Normal, vertLine: crosshairLine, horzLine: crosshairLine },
      rightPriceScale: {
        borderColor: palette.line,
        scaleMargins: { top: 0.12, bottom: 0.22 },
        entireTextOnly: true,
      },
      timeScale: {
        borderColor: palette.line,
        timeVisible: isIntraday,
        secondsVisible: false,
        rightOffset: 3,
        barSpacing: 7,
      },
      localization: { locale: settings.locale, timeFormatter: (time: number) => timeLabel(time, isIntraday) },
      // On a phone, a vertical swipe over the chart scrolls the page.
      handleScroll: { vertTouchDrag: false },
    });

    const digits = { minimumFractionDigits: priceScale, maximumFractionDigits: priceScale };
    const shopDigits = { minimumFractionDigits: 2, maximumFractionDigits: Math.max(2, priceScale) };
    const priceText = new Intl.NumberFormat('en', settings.hasShopPrices ? shopDigits : digits);
    const sign = settings.hasShopPrices ? siteCurrencySign() : '';
    const priceFormat = {
      type: 'custom',
      minMove: Number(`1e-${priceScale}`),
      base: 10 ** priceScale,
      formatter: (price: number) => (price < 0 ? '' : sign + priceText.format(price)),
    } as const;
    const unlabelled = { lastValueVisible: false, priceLineVisible: false };

    this.#volume = this.#chart.addSeries(HistogramSeries, { ...unlabelled, priceScaleId: 'volume' });
    this.#volume.priceScale().applyOptions({ scaleMargins: { top: 0.83, bottom: 0 } });
    this.#closes = this.#chart.addSeries(LineSeries, {
      ...unlabelled,
      priceFormat,
      color: palette.accent,
      lineWidth: 2,
      pointMarkersVisible: true,
    });
    this.#candles = this.#chart.addSeries(CandlestickSeries, {
      priceFormat,
      upColor: palette.up,
      downColor: palette.down,
      wickUpColor: palette.up,
      wickDownColor: palette.down,
      borderVisible: false,
    });

    this.#chart.subscribeCrosshairMove(({ time, logical }) => {
      settings.onHover(time === undefined ? null : (logical ?? null));
    });
    this.#chart.timeScale().subscribeVisibleLogicalRangeChange((range) => {
      if (range && range.from < CANDLES_LEFT_BEFORE_LOADING) settings.onNearOldest();
    });
  }

  /** Takes every candle, oldest first, and redraws only the last if nothing else changed. */
  show(candles: Candle[]): void {
    const before = this.#shown;
    this.#shown = candles;
    const lastIndex = before.length - 1;
    const keepsHistory = before.every((candle, index) => index === lastIndex || candle === candles[index]);
    if (keepsHistory && before.length > 0 && before[lastIndex]?.time === candles[lastIndex]?.time) {
      for (const point of candles.slice(lastIndex).map((candle) => this.#pointOf(candle))) {
        this.#candles.update(point.candle);
        this.#volume.update(point.volume);
        this.#closes.update(point.close);
      }
    } else {
      const points = candles.map((candle) => this.#pointOf(candle));
      this.#candles.setData(points.map((point) => point.candle));
      this.#volume.setData(points.map((point) => point.volume));
      this.#closes.setData(points.map((point) => point.close));
    }
    this.#closes.applyOptions({ visible: isSparse(candles) });
    // A long history cannot be dragged off into empty space. A short one stays free to sit in the middle.
    this.#chart.timeScale().applyOptions({ fixLeftEdge: candles.length >= MANY_CANDLES });
    if (before.length === 0 && candles.length < FEW_CANDLES) this.#spreadOut(candles.length);
  }

  showOrders(lines: OrderLine[]): void {
    const { palette } = this.#settings;
    for (const line of this.#orderLines) this.#candles.removePriceLine(line);
    const stopsFirst = lines.toSorted((left, right) => Number(right.isStop) - Number(left.isStop));
    this.#orderLines = stopsFirst.map(({ price, direction, isStop, title }, index) => {
      const isLabelled = index < LABELLED_ORDERS;
      const sideColour = direction === 'BUY' ? palette.up : palette.down;
      return this.#candles.createPriceLine({
        price: Number(price),
        title: isLabelled ? title : '',
        axisLabelVisible: isLabelled,
        color: (isStop ? palette.accent : sideColour) + (isLabelled ? '' : '30'),
        axisLabelTextColor: palette.ink,
        lineStyle: isStop ? LineStyle.LargeDashed : LineStyle.Solid,
      });
    });
  }

  remove(): void {
    this.#chart.remove();
  }

  #spreadOut(count: number): void {
    const margin = Math.max(1, (12 - count) / 2);
    this.#chart.timeScale().setVisibleLogicalRange({ from: -margin, to: count - 1 + margin });
  }

  #pointOf(candle: Candle): Point {
    const { resolution, palette } = this.#settings;
    const time = chartSeconds(candle.time, resolution, this.#minutesAheadOfUtc) as UTCTimestamp;
    const open = Number(candle.open);
    const close = Number(candle.close);
    return {
      candle: { time, open, high: Number(candle.high), low: Number(candle.low), close },
      volume: { time, value: Number(candle.volume), color: `${close < open ? palette.down : palette.up}55` },
      close: { time, value: close },
    };
  }
}

interface Point {
  candle: CandlestickData;
  volume: HistogramData;
  close: LineData;
}

function timeLabel(seconds: number, withTime: boolean): string {
  const [date = '', time = ''] = new Date(seconds * 1000).toISOString().split('T');
  return withTime ? `${date} ${time.slice(0, 5)}` : date;
}
