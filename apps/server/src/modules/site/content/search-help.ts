import { fillArticleText, type HelpHeadline, type Language } from '@partbook/contracts';
import { filterInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { readHelpIndex } from './reading';

/** A reader sees a link's words, and not its address. */
const LINK_ADDRESS = /\]\([^()\s]*\)/g;

function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** The help articles whose title and body have each word of the query between them. */
export async function searchHelp(
  services: Services,
  query: string,
  language: Language,
): Promise<HelpHeadline[]> {
  const words = folded(query).split(/\s+/);
  const isChinese = language === 'zh';
  const rows = await services.database.prisma.article.findMany({
    where: { kind: 'HELP', published: true },
    select: { id: true, bodyZh: isChinese, bodyEn: !isChinese },
  });
  const bodies = new Map(rows.map((row) => [String(row.id), isChinese ? row.bodyZh : row.bodyEn]));
  return filterInSlices(await readHelpIndex(services, language), ({ id, title }) => {
    const body = fillArticleText(bodies.get(id) ?? '', services.views, language);
    const text = folded(`${title} ${body}`).replace(LINK_ADDRESS, '');
    return words.every((word) => text.includes(word));
  });
}
