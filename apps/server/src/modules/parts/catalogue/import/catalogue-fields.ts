import type { CatalogueField } from '@partbook/contracts';
import { anyOf, type FieldDefinition, type Fields } from '../../../../platform/tables/fields';
import {
  descriptionField,
  distributorCodeField,
  manufacturerField,
  mpnField,
  packageField,
} from '../../part-lists/part-fields';

const GENRE = '(genre|category|family|producttype)';
const CHINESE = '(zh|cn|chinese)';

function named(...patterns: string[]): FieldDefinition {
  return { names: patterns.map(anyOf) };
}

function rating(name: string, nameZh: string): FieldDefinition {
  return named(`(rated)?${name}(rated|rating)?(dc|max)? (额定)?${nameZh}`);
}

export const catalogueFields: Fields<CatalogueField> = new Map<CatalogueField, FieldDefinition>([
  [
    'distributorCodes',
    { ...distributorCodeField, names: [anyOf('distributorcodes'), ...distributorCodeField.names] },
  ],
  ['mpn', mpnField],
  ['manufacturerZh', named(`(manufacturer|maker|brand)${CHINESE} 中文品牌 品牌中文名?`)],
  ['manufacturer', manufacturerField],
  ['genreZh', named(`二级(分类|类目) 子类别?`, `${GENRE}${CHINESE} (商品|产品)?(类别|分类|类目|品类|种类)`)],
  // The narrower category is the one that tells a chip resistor from a thermistor.
  ['genre', named('(sub|second)category', `(first)?${GENRE}(en|english)?`)],
  ['descriptionZh', named(`description${CHINESE} 中文描述`)],
  [
    'description',
    { ...descriptionField, names: [anyOf('description(en|english)'), ...descriptionField.names] },
  ],
  ['package', packageField],
  ['datasheet', named('datasheet(url|link)? (数据手册|规格书)(链接)?')],
  ['packSize', named('(standard)?pack(size|quantity|qty) spq mpq (最小|标准|整)?包装(数量|量)')],
  ['rohs', named('rohs(status|compliant|compliance|状态)?')],
  ['msl', named('msl(level|rating)? moisturesensitivity(level)? (湿敏|潮敏|湿度敏感)等级')],
  ['lifecycle', named('lifecycle(status)? (part|product)status 生命周期(状态)? 产品状态')],
  ['photo', named('(photo|image|picture)(url|link)? (商品|产品)?(图片|照片)(链接|地址|网址)?')],
  ['attributes', named('attributes parameters (商品|产品|规格)?(参数|属性)')],
  ['kind', named('(passive)?kind 阻容感类型')],
  ['value', named('(nominal)?value 标称值 数值 值')],
  ['resistance', named('resistance 电?阻值')],
  ['capacitance', named('capacitance 电?容值 电?容量')],
  ['inductance', named('inductance 电?感值 电感量')],
  ['size', named('(chip|case|eia)size sizecode 尺寸代码')],
  ['tolerance', named('tolerance tol 精度 容差 误差')],
  ['voltage', rating('voltage', '(电压|耐压值?)')],
  ['power', rating('power', '功率')],
  ['current', rating('current', '电流')],
  ['dielectric', named('dielectric 介质(材料)? 材质', 'temperature(coefficient|characteristics?) 温度系数')],
]);
