import type { BomLine, ParsedBom } from '@partbook/contracts';
import { cellText, DESCRIPTION_CHARACTERS, type Draft, type NewLine } from '../drafts/draft';
import { createDraft } from '../drafts/draft-store';

type Start = Pick<Draft, 'name'> & Partial<Pick<Draft, 'boards' | 'sparePercent'>>;

/** Returns the new quote's id. A file that was exported here brings its own name, boards and conditions. */
export function quoteFromFile({ lines, quote }: ParsedBom, start: Start): string {
  return createDraft({ ...start, ...quote, name: quote?.name || start.name, lines: lines.map(lineFromFile) });
}

function lineFromFile(line: BomLine): NewLine {
  return {
    mpn: cellText(line.mpn),
    manufacturer: cellText(line.manufacturer),
    distributorCode: cellText(line.distributorCode),
    quantity: line.quantity,
    fitted: line.fitted,
    chosen: line.chosen === false ? false : undefined,
    grade: line.grade,
    minDateCode: line.minDateCode,
    singleLot: line.singleLot,
    designators: cellText(line.designators),
    value: cellText(line.value),
    package: cellText(line.package),
    description: cellText(line.description, DESCRIPTION_CHARACTERS),
    symbolName: cellText(line.symbolName),
    alternates: line.alternates?.map(({ mpn, manufacturer, distributorCode }) => ({
      mpn: cellText(mpn),
      manufacturer: cellText(manufacturer),
      distributorCode: cellText(distributorCode),
    })),
    warnings: line.warnings.length > 0 ? line.warnings : undefined,
  };
}
