import type { MessageTexts } from './message-texts';

/** Refusals and warnings about any uploaded table. */
export const tableFileMessages = {
  tableFileTooLarge: { zh: '文件超过 {limit} MB', en: 'The file is larger than {limit} MB' },
  tableUnpackedTooLarge: {
    zh: '工作簿解压后超过 {limit} MB，请只将所需的工作表另存为 CSV',
    en: 'The workbook unpacks to more than {limit} MB. Save just the sheet you need as CSV',
  },
  tableWorkbookTooLong: {
    zh: '工作簿超出上限（行数：{rows}，大小：{megabytes} MB）。请另存为 CSV，CSV 不限长度',
    en: 'The workbook is over its limit (rows: {rows}; size: {megabytes} MB). Save it as CSV, which may be of any length',
  },
  tableTooManyLines: {
    zh: '表格超过 {limit} 行，请拆分后上传',
    en: {
      count: 'limit',
      one: 'The table has more than {limit} line. Split it into smaller files',
      other: 'The table has more than {limit} lines. Split it into smaller files',
    },
  },
  tableTooManyColumns: {
    zh: '表格超过 {limit} 列，请删除不需要的列',
    en: {
      count: 'limit',
      one: 'The table has more than {limit} column. Remove those you do not need',
      other: 'The table has more than {limit} columns. Remove those you do not need',
    },
  },
  tableTooCostly: {
    zh: '读取该文件所需的时间或内存过多，请只将所需的工作表另存为 CSV',
    en: 'The file takes too much time or memory to read. Save just the sheet you need as CSV',
  },
  tableReaderBusy: {
    zh: '正在读取的文件过多，请稍后再试',
    en: 'Too many files are being read. Please try again in a moment',
  },
  tableEmpty: { zh: '文件中没有内容', en: 'The file is empty' },
  tableUnknownFormat: {
    zh: '该文件不是表格，请上传 Excel、CSV、文本、HTML 或 KiCad XML 文件',
    en: 'This file is not a table. Upload an Excel, CSV, text, HTML or KiCad XML file',
  },
  tableCorruptWorkbook: {
    zh: '工作簿已损坏或不完整，请重新保存后上传',
    en: 'The workbook is damaged or incomplete. Save it again and upload the new copy',
  },
  tableCorruptXml: {
    zh: 'XML 文件不完整，或含有 KiCad 不会写入的声明，请从 KiCad 重新导出',
    en: 'The XML is incomplete, or has declarations that KiCad does not write. Export it from KiCad again',
  },
  tableLockedWorkbook: {
    zh: '工作簿设有密码，请去除密码后上传',
    en: 'The workbook has a password. Upload a copy without one',
  },
  tableBrokenQuote: {
    zh: '第 {row} 行的引号不成对，请修正后上传',
    en: 'Row {row} has an unmatched quotation mark. Correct it and upload again',
  },
  tableNoSuchSheet: {
    zh: '文件中没有名为“{sheet}”的工作表，或该表为空',
    en: 'The file has no sheet named "{sheet}", or it is empty',
  },
  tableNoSuchRow: {
    zh: '第 {row} 行没有内容，不能作为表头',
    en: 'Row {row} is empty, so it cannot be the header',
  },
  tableNoSuchColumn: {
    zh: '表格只有 {count} 列，没有第 {column} 列',
    en: 'There is no column {column}: the table has {count}',
  },
  tableEncodingGuessed: {
    zh: '文件按 {encoding} 编码读取；如预览中有乱码，请另选编码',
    en: 'The text was read as {encoding}. If the preview looks garbled, choose another encoding',
  },
  tableUndecodable: {
    zh: '部分字符无法按 {encoding} 编码读取，请另选编码',
    en: 'Some characters cannot be read as {encoding}. Choose another encoding',
  },
  tableOtherSheets: {
    zh: '只读取了工作表“{sheet}”，未读取：{others}',
    en: 'Only the sheet "{sheet}" was read. Not read: {others}',
  },
  tableSheetsJoined: {
    zh: '以下工作表的表头一致，已合并读取：{sheets}',
    en: 'These sheets have matching headers and were read together: {sheets}',
  },
  tableSheetsUnread: { zh: '未读取的工作表：{others}', en: 'Sheets that were not read: {others}' },
  tableDistantRows: {
    zh: '工作表第 {row} 行之后的内容未读取',
    en: 'Nothing below row {row} of the sheet was read',
  },
  tableNoHeader: {
    zh: '未找到表头，各列按内容推断，请核对',
    en: 'No header was found, so the columns were guessed from their cells. Please check them',
  },
  tableDataAboveHeader: {
    zh: '第 {row} 行像是数据，但位于表头之上，未读取',
    en: 'Row {row} looks like data, but is above the header and was not read',
  },
  tableColumnGuessed: {
    zh: '“{column}”列的含义按内容推断，请核对',
    en: 'The meaning of column "{column}" was guessed from its cells. Please check it',
  },
  tableColumnRival: {
    zh: '使用了“{column}”列，而非内容不同的“{other}”列，请核对',
    en: 'Column "{column}" was used rather than "{other}", which differs. Please check',
  },
  tableOtherHeader: {
    zh: '第 {row} 行起是列不同的另一张表，已按它自己的表头读取',
    en: 'A table with other columns starts at row {row}. It was read by its own header',
  },
  tableExtraCells: {
    zh: '该行的单元格多于表头，可能有未加引号的分隔符使各列错位',
    en: 'This row has more cells than the header. An unquoted separator may have shifted them',
  },
  quantityAmbiguous: {
    zh: '数量“{cell}”可作两种理解，已按 {quantity} 读取',
    en: 'The quantity "{cell}" can be read two ways. It was taken as {quantity}',
  },
  quantityRoundedUp: {
    zh: '数量“{cell}”不是整数，已向上取整为 {quantity}',
    en: 'The quantity "{cell}" is not whole. It was rounded up to {quantity}',
  },
  mpnBecameNumber: {
    zh: '“{cell}”像是被表格软件改写的数字，原型号已无法还原，请重新输入',
    en: '"{cell}" looks like a number that a spreadsheet rounded. Please type the part number again',
  },
  mpnBecameDate: {
    zh: '“{cell}”像是被表格软件改成了日期，请核对型号',
    en: '"{cell}" looks like a date made by a spreadsheet. Please check the part number',
  },
  mpnFormulaError: { zh: '型号单元格是公式错误 {cell}', en: 'The part number is the formula error {cell}' },
  mpnGarbled: {
    zh: '型号“{cell}”含有无法读取的字符',
    en: 'The part number "{cell}" has unreadable characters',
  },
  mpnNotSingle: {
    zh: '“{cell}”不像是单个型号，请核对',
    en: '"{cell}" does not look like a single part number. Please check it',
  },
} as const satisfies Record<string, MessageTexts>;
