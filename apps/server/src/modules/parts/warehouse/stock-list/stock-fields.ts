import type { StockField } from '@partbook/contracts';
import { anyOf, type FieldDefinition, type Fields } from '../../../../platform/tables/fields';
import { manufacturerField, mpnField, packageField, quantityField } from '../../part-lists/part-fields';
import { CURRENCY_CODES } from './currencies';

const CURRENCY = `(${CURRENCY_CODES.join('|')}|元)?`;

const stockMpnField: FieldDefinition = {
  ...mpnField,
  // Every line needs a name, and the member can correct it before anything is announced.
  fallbackNames: anyOf(`parts? type? model(e|l)? typemodele? ref(erence)? designation bezeichnung artikel
    (part|item|product)?name 规格型号 型号规格 名称 品名`),
};

const stockQuantityField: FieldDefinition = {
  ...quantityField,
  names: [
    ...quantityField.names,
    anyOf(`(in)?stock(qty|quantity)? (qty|quantity)?(onhand|available) (库存|庫存|现货)(数量?|量)? 在庫数?
      (lager)?bestand (quantite|qte)?(enstock|disponible)`),
  ],
};

export const dateCodeField: FieldDefinition = {
  names: [anyOf('datecodes? dc (生产)?(批号|批號|周期|年份) 日期代?码 デートコード'), anyOf('批次 year')],
};

export const priceField: FieldDefinition = {
  names: [
    anyOf(`(unit|sale|selling|asking|offer)?price(each|per(unit|piece|pc)|pcs?)?${CURRENCY}
          (含税)?(单价|單價|售价|报价|价格|價格)(含税)?${CURRENCY} 含税价 単価
          (einzel|stuck|verkaufs)?preis${CURRENCY} prix(unitaire)?(ht|ttc)?${CURRENCY} pu(ht|ttc)`),
    anyOf(`(未税|不含税)(单价|价格?)${CURRENCY}`),
  ],
};

export const stockFields: Fields<StockField> = new Map<StockField, FieldDefinition>([
  ['mpn', stockMpnField],
  ['quantity', stockQuantityField],
  ['manufacturer', manufacturerField],
  ['dateCode', dateCodeField],
  ['grade', { names: [anyOf('grade condition 等级 等級 品级 成色 包装状态 zustand etat')] }],
  [
    'packaging',
    {
      names: [
        anyOf(`(packaging|packing)(type)? packtype (包装|包裝)(方式|形式|类型|情况)? 荷姿 verpackung(sart)?
          conditionnement emballage`),
      ],
    },
  ],
  ['package', packageField],
  ['price', priceField],
]);
