import type { ReactNode } from 'react';
import { AssetsPage } from '@/features/funding/finances/assets-page';
import { CorrectionsSection } from '@/features/parts/corrections/corrections-section';
import { ArrearsGate } from '@/features/parts/warehouse/components/arrears-gate';
import { LotsSection } from '@/features/parts/warehouse/lots-section';

function PartDetails({ units }: { units: string[] }): ReactNode {
  return (
    <>
      <LotsSection units={units} />
      <CorrectionsSection />
    </>
  );
}

export function AssetsWithPartsPage(): ReactNode {
  return <AssetsPage notices={<ArrearsGate />} PartDetails={PartDetails} />;
}
