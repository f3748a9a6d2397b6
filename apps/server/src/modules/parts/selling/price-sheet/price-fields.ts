import type { PriceField } from '@partbook/contracts';
import { anyOf, type FieldDefinition, type Fields } from '../../../../platform/tables/fields';
import { manufacturerField, mpnField } from '../../part-lists/part-fields';
import { dateCodeField, priceField } from '../../warehouse/stock-list/stock-fields';

/** A plain "Lot" is a maker's lot code in most sellers' own lists, and a plain "Quantity" is all that they have. */
export const priceFields: Fields<PriceField> = new Map<PriceField, FieldDefinition>([
  ['lotId', { names: [anyOf('lotid 批次编号 批次編號')] }],
  ['mpn', mpnField],
  ['manufacturer', manufacturerField],
  ['dateCode', dateCodeField],
  [
    'price',
    {
      names: [anyOf('newprice 新(单价|价格?)'), anyOf('myprice 我的(单价|單價)'), ...priceField.names],
      critical: true,
    },
  ],
  ['toOffer', { names: [anyOf('(pieces|quantity|qty)tooffer(blankforall)? 上架数量(留空为全部)?')] }],
]);
