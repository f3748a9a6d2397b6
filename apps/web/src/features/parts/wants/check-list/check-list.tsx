import { UploadOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { QueryPanel } from '@/shared/components/panel-state';
import { Section } from '@/shared/components/titled-page';
import { CONSIGN_PATH } from '@/shared/routing/selling-paths';
import { useMember } from '@/shared/session/session';
import { StockListDialog } from '../../warehouse/consign/stock-list-dialog';
import { useText } from '../texts';
import styles from '../wants.module.css';
import { CheckedTable } from './checked-table';
import { useKeptList } from './kept-list';
import { checkLines, isInDemand, type Row } from './rows';

export function CheckList(): ReactNode {
  const member = useMember();
  return member && <MembersList key={member.id} memberId={member.id} />;
}

function MembersList({ memberId }: { memberId: string }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const { list, ticks, setLines, setTicks } = useKeptList(memberId);
  const [isUploading, setIsUploading] = useState(false);
  const query = useQuery({
    queryKey: ['checkStock', list?.id],
    queryFn: ({ signal }) => checkLines(list?.lines ?? [], signal),
    enabled: list !== undefined,
    structuralSharing: false,
    gcTime: 0,
  });
  const isChosen = (row: Row): boolean => ticks[row.position] ?? isInDemand(row);
  const chosen = (query.data ?? []).filter(isChosen).map(({ line }) => line);

  function choose(rows: Row[], isTicked: boolean): void {
    setTicks({ ...ticks, ...Object.fromEntries(rows.map(({ position }) => [position, isTicked])) });
  }

  const upload = { icon: <UploadOutlined aria-hidden />, onClick: () => setIsUploading(true) };
  return (
    <>
      {list ? (
        <>
          <Section flush>
            <QueryPanel query={query}>
              {(rows) => <CheckedTable key={list.id} rows={rows} isChosen={isChosen} onChoose={choose} />}
            </QueryPanel>
          </Section>
          <div className={styles.footer}>
            <p>{t('chosenNote')}</p>
            <Button {...upload}>{t('uploadAnother')}</Button>
            <Button
              type="primary"
              disabled={chosen.length === 0}
              onClick={() => void navigate(CONSIGN_PATH, { state: { lines: chosen } })}
            >
              {t('consignChosen', { count: chosen.length })}
            </Button>
          </div>
        </>
      ) : (
        <Section>
          <div className={styles.start}>
            <p>{t('checkIntro')}</p>
            <Button type="primary" size="large" {...upload}>
              {t('upload')}
            </Button>
          </div>
        </Section>
      )}
      {isUploading && (
        <StockListDialog
          takeLabel={(count) => t('checkLines', { count })}
          onTake={(lines) => {
            setLines(lines);
            setIsUploading(false);
          }}
          onClose={() => setIsUploading(false)}
        />
      )}
    </>
  );
}
