import type { LotDefaults, LotDetails } from '@partbook/contracts';
import { invariant } from '../../../../core/outcome';
import { partSymbol } from '../../../../core/warehouse/lots';
import { AppError, invalidField } from '../../../../platform/app-error';
import type { Services } from '../../../services';
import { findPart } from '../../catalogue/edit-parts';
import { ensureListing } from '../../catalogue/listings';
import { lookUp, requirePart } from '../../catalogue/look-up';
import { mergeParts } from '../../catalogue/merge-parts';
import { reserveUnits } from '../../catalogue/units';
import { sendBulkCommands } from '../../part-lists/bulk-work';
import { termsFor } from '../lots';
import { countedPieces } from './findings';
import { assumePackSizes, gradeFound, notedPackSizes } from './pack-sizes';
import { runStep, type StepResult } from './run-step';
import { piecesOf, readWaitingLines, type FoundLine, type Selection } from './waiting-lines';

const NO_DETAILS: LotDetails = {
  dateCode: '',
  makerLotCode: '',
  packaging: '',
  bin: '',
  provider: '',
  photos: [],
};

interface WholeStep extends Selection {
  /** Only the sandbox, which has no operator, leaves it out. */
  confirmedLines?: number;
  confirmedPieces?: string;
}

async function readConfirmed(
  services: Services,
  step: WholeStep,
  status: 'PROPOSED' | 'ANNOUNCED' | 'RECEIVED',
): Promise<FoundLine[]> {
  const waiting = await readWaitingLines(services, step, status);
  const { confirmedLines = Infinity, confirmedPieces = piecesOf(waiting) } = step;
  // Fewer lines are the rest of a step that was cut short, or that a colleague has begun.
  const isRecounted = waiting.length === confirmedLines && confirmedPieces !== piecesOf(waiting);
  if (waiting.length > confirmedLines || isRecounted)
    throw new AppError('CONFLICT', { message: { key: 'linesNotAsConfirmed' } });
  return waiting;
}

/** Adds each proposed part to the catalogue under the names that the member gave. */
export async function approveConsignment(services: Services, step: WholeStep): Promise<StepResult> {
  return runStep(services, await readConfirmed(services, step, 'PROPOSED'), async (slice) => {
    const proposed = slice.map(({ line: { mpn, manufacturer } }) => ({ mpn, manufacturer }));
    await mergeParts(services.catalogue, proposed);
    const parts = await lookUp(services.catalogue, proposed);
    return ({ line }) => {
      const part = findPart(parts, line.manufacturer, line.mpn);
      invariant(part, 'each line of the slice has its part');
      const names = { mpn: part.mpn, manufacturer: part.maker.name };
      return services.commands.send('approveProposal', { lineId: line.id, partId: part.id, ...names });
    };
  });
}

/** Opens the markets that these lines need, in shared commits. Gives each line's unit. */
async function listSlice(
  services: Services,
  slice: FoundLine[],
  packSizes: Map<number, string>,
): Promise<Map<number, string>> {
  const parts = await lookUp(
    services.catalogue,
    slice.map(({ line: { partId } }) => ({ partId })),
  );
  const wanted = slice.map((found) => ({
    lineId: found.line.id,
    part: requirePart(parts, found.line.partId ?? 0),
    grade: gradeFound(found),
  }));
  await reserveUnits(services.catalogue, wanted);

  async function list({ lineId, part, grade }: (typeof wanted)[number]): Promise<[number, string]> {
    const amountStep = grade === 'A' ? packSizes.get(part.id) : undefined;
    return [lineId, (await ensureListing(services, part, grade, { amountStep })).unit];
  }
  return new Map(await sendBulkCommands(() => Promise.all(wanted.map(list))));
}

export async function countConsignment(
  services: Services,
  { assumesPackSizes = true, ...step }: WholeStep & { assumesPackSizes?: boolean },
): Promise<StepResult> {
  const waiting = await readConfirmed(services, step, 'ANNOUNCED');
  const assumed = assumesPackSizes ? await assumePackSizes(services, waiting) : [];
  const packSizes = new Map([...assumed, ...notedPackSizes(waiting)]);
  return runStep(services, waiting, async (slice) => {
    const units = await listSlice(services, slice, packSizes);
    return (found) => {
      const { line, finding } = found;
      const unit = units.get(line.id);
      invariant(unit, 'each line of the slice has its listing');
      const counted = String(countedPieces(line, finding));
      return services.commands.send('receiveLine', {
        lineId: line.id,
        unit,
        grade: gradeFound(found),
        counted,
      });
    };
  });
}

interface Acceptance extends WholeStep, LotDefaults {
  /** With this, grade A pieces that make no whole pack go back. Without it their line is left. */
  brokenPackReason?: string;
}

export async function acceptConsignment(services: Services, step: Acceptance): Promise<StepResult> {
  const waiting = await readConfirmed(services, step, 'RECEIVED');
  const published = await termsFor(services, NO_DETAILS);

  function acceptable({ line: { unit, grade, counted } }: FoundLine): string {
    if (!step.brokenPackReason || grade !== 'A' || unit === null) return String(counted);
    return String(
      counted - (counted % services.views.market(partSymbol(services.views, unit)).rules.amountStep),
    );
  }

  async function inspect(found: FoundLine): Promise<unknown> {
    const { line, finding } = found;
    const accepted = finding.accepted ?? acceptable(found);
    const dateCode = finding.dateCode ?? (line.dateCode || step.dateCode);
    if (dateCode === '' && BigInt(accepted) > 0n) throw invalidField('dateCode', { key: 'dateCodeMissing' });
    const terms = {
      ...published,
      dateCode,
      makerLotCode: finding.makerLotCode ?? '',
      packaging: line.packaging || step.packaging,
      bin: finding.bin ?? step.bin,
    };
    const reason = finding.reason ?? step.brokenPackReason ?? null;
    return services.commands.send('inspectLine', { lineId: line.id, accepted, reason, terms });
  }

  return runStep(services, waiting, async () => inspect);
}
