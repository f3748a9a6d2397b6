const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

/** Every fixed limit of the product. docs/limits.md explains each. */
export const LIMITS = {
  jsonBodyBytes: MEGABYTE,
  requestsPerMinute: 3000,
  socketMessageBytes: 4 * KILOBYTE,
  socketSubscriptions: 200,
  socketUnsentBytes: 4 * MEGABYTE,
  /** An image is under 8 MB. */
  imageBytes: 8 * MEGABYTE - 1,
  imagePixels: 50_000_000,
  imagesADay: 50,
  pageSize: 100,
  countedRows: 10_000,
  decimalCharacters: 40,
  unitCharacters: 48,
  assetScale: 18,
  clientIdCharacters: 36,
  passwordCharacters: 128,
  openOrdersInMarket: 1000,
  postalAddresses: 20,
  /** How far a search by asset or kind looks back, in each direction. */
  searchedRecords: 20_000,
  exportRows: 50_000,
  articleTitleCharacters: 120,
  articleCharacters: 50_000,
  favourites: 200,
  tickers: 100,
  latestTrades: 100,
  candles: 1000,
  queuedCommands: 10_000,
  tableFileBytes: 5 * MEGABYTE,
  tableUnpackedBytes: 50 * MEGABYTE,
  tableLines: 5000,
  tableColumns: 256,
  tableQuantity: 1_000_000_000,
  tableReadMilliseconds: 15_000,
  tableReadHeapBytes: 512 * MEGABYTE,
  tableReadsAtOnce: 2,
  tableReadsWaiting: 8,
} as const;
