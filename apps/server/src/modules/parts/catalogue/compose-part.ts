import { exactKey, LIMITS, roundValue, type PartDetails, type PassiveParameters } from '@partbook/contracts';
import { inferParameters } from '../parameters/part-parameters';
import { readSize } from '../parameters/sizes';
import { looseKey } from './keys';
import type { CatalogueMaker, ParameterOverrides, PartData } from './part-index';

type PartChanges = Partial<PartDetails & Pick<PartData, 'importedParameters' | 'overrides'>> & {
  mpn: string;
};

/** The part that `changes` make. Whatever they leave out stays as it was `before`. */
export function composePart(maker: CatalogueMaker, changes: PartChanges, before?: PartData): PartData {
  const codes = changes.distributorCodes ?? before?.distributorCodes ?? [];
  const part: PartData = {
    maker,
    mpn: changes.mpn,
    mpnKey: exactKey(changes.mpn),
    looseMpn: looseKey(changes.mpn),
    genreZh: changes.genreZh ?? before?.genreZh ?? '',
    genreEn: changes.genreEn ?? before?.genreEn ?? '',
    package: changes.package ?? before?.package ?? '',
    descriptionZh: changes.descriptionZh ?? before?.descriptionZh ?? '',
    descriptionEn: changes.descriptionEn ?? before?.descriptionEn ?? '',
    datasheet: changes.datasheet ?? before?.datasheet ?? '',
    packSize: changed(changes.packSize, before?.packSize ?? null),
    distributorCodes: [...new Set(codes)].slice(0, LIMITS.distributorCodes),
    attributes: (changes.attributes ?? before?.attributes ?? []).slice(0, LIMITS.partAttributes),
    rohs: changed(changes.rohs, before?.rohs ?? null),
    msl: changes.msl ?? before?.msl ?? '',
    lifecycle: changes.lifecycle ?? before?.lifecycle ?? '',
    photo: changes.photo ?? before?.photo ?? '',
    hidden: changes.hidden ?? before?.hidden ?? false,
    overrides: changes.overrides ?? before?.overrides ?? {},
    importedParameters: changes.importedParameters ?? before?.importedParameters ?? {},
    parameters: null,
  };
  part.parameters = parametersOf(part);
  return part;
}

/** For a field where null is a value. */
function changed<Value>(after: Value | undefined, before: Value): Value {
  return after === undefined ? before : after;
}

/** The operator's word, then the imported columns, then what the MPN and descriptions say. */
export function parametersOf(part: PartData): PassiveParameters | null {
  const inferred = inferParameters({
    mpn: part.mpn,
    package: part.package,
    genres: [part.genreZh, part.genreEn],
    descriptions: [part.descriptionZh, part.descriptionEn],
  });
  const sources: ParameterOverrides[] = [part.overrides, part.importedParameters, inferred ?? {}];
  const kind = sources.find((source) => source.kind !== undefined)?.kind;
  if (!kind) return null;

  // The kind may be known only from a column or from the operator.
  if (!inferred) sources.push({ size: readSize(part.package) });
  // Of a source that is wrong about the kind, only the size still holds.
  const trusted = sources.map((source): ParameterOverrides =>
    (source.kind ?? kind) === kind ? source : { size: source.size },
  );
  const first = <Name extends keyof ParameterOverrides>(
    name: Name,
  ): NonNullable<ParameterOverrides[Name]> | null =>
    trusted.find((source) => source[name] !== undefined)?.[name] ?? null;
  const rounded = (figure: number | null): number | null => (figure === null ? null : roundValue(figure));
  return {
    kind,
    value: rounded(first('value')),
    size: first('size'),
    tolerance: rounded(first('tolerance')),
    voltage: rounded(first('voltage')),
    power: rounded(first('power')),
    current: rounded(first('current')),
    dielectric: exactKey(first('dielectric') ?? '') || null,
  };
}
