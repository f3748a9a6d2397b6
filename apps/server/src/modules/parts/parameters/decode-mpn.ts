import { exactKey, roundValue, type PassiveParameters } from '@partbook/contracts';
import { readDielectric } from './ratings';
import { AVX } from './series/avx';
import { FENGHUA } from './series/fenghua';
import { KEMET } from './series/kemet';
import { MURATA } from './series/murata';
import { PANASONIC } from './series/panasonic';
import { SAMSUNG } from './series/samsung';
import type { Series } from './series/series';
import { STACKPOLE } from './series/stackpole';
import { TDK } from './series/tdk';
import { readToleranceCode } from './series/tolerance-codes';
import { UNI_ROYAL } from './series/uni-royal';
import { readValueCode } from './series/value-codes';
import { VISHAY } from './series/vishay';
import { WALSIN } from './series/walsin';
import { YAGEO } from './series/yageo';
import { asChipSize } from './sizes';

const ALL_SERIES: Series[] = [
  YAGEO,
  UNI_ROYAL,
  SAMSUNG,
  FENGHUA,
  MURATA,
  TDK,
  KEMET,
  AVX,
  VISHAY,
  PANASONIC,
  STACKPOLE,
  WALSIN,
].flat();

function decode(series: Series, codes: Partial<Record<string, string>>): PassiveParameters | null {
  const { kind, sizes, voltages, powers, dielectrics } = series;
  const size = sizes?.[codes.size ?? ''] ?? (sizes ? null : asChipSize(codes.size ?? ''));
  const value = (series.readValue ?? readValueCode)(codes.value ?? '', kind);
  if (size === null || value === null) return null;

  const power = powers?.[codes.power ?? size];
  return {
    kind,
    value,
    size,
    tolerance: readToleranceCode(codes.tolerance ?? '', kind, value),
    voltage: voltages?.[codes.voltage ?? size] ?? null,
    power: power === undefined ? null : roundValue(power),
    current: null,
    dielectric: dielectrics?.[codes.dielectric ?? ''] ?? readDielectric(codes.dielectric ?? ''),
  };
}

/** What a part number of a known series says. A code that its table lacks leaves that rating unknown. */
export function decodeMpn(mpn: string): PassiveParameters | null {
  const key = exactKey(mpn);
  for (const series of ALL_SERIES) {
    const codes = series.pattern.exec(key)?.groups;
    const decoded = codes && decode(series, codes);
    if (decoded) return decoded;
  }
  return null;
}
