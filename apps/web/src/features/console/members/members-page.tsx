import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { CentrePage, Section } from '@/features/user-centre/centre-page';
import { UNKNOWN } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { trpc } from '../api/trpc';
import { MemberLink, Wrapped } from '../kit/facts';
import { KEEP_ROWS, PagedTable, SearchBox, useList } from '../kit/list';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { LinkButton } from './link-button';
import { MemberPage } from './member-page';
import { Standing } from './standing';
import { useText } from './texts';

export function MembersPage(): ReactNode {
  return (
    <Routes>
      <Route index element={<MemberList />} />
      <Route path=":memberId" element={<MemberPage />} />
    </Routes>
  );
}

function MemberList(): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const title = useMenuText()('members');
  const list = useList();
  const members = trpc.members.search.useQuery(list.input, KEEP_ROWS);
  const registrationLink = trpc.members.createRegistrationLink.useMutation();
  const actions = (
    <>
      <SearchBox list={list} hint={t('searchHint')} />
      <LinkButton label={t('registrationLink')} create={() => registrationLink.mutateAsync()} />
    </>
  );
  return (
    <CentrePage title={title} actions={actions}>
      <Section flush>
        <PagedTable
          label={title}
          list={list}
          query={members}
          empty={t('none')}
          rowKey={({ memberId }) => String(memberId)}
          columns={[
            {
              title: words('member'),
              render: (member) => (
                <>
                  <MemberLink {...member} /> <span className="muted">#{member.memberId}</span>
                </>
              ),
            },
            { title: words('status'), render: (member) => <Standing {...member} /> },
            { title: t('joined'), render: ({ createdTime }) => formatDateTime(createdTime) },
            {
              title: t('contact'),
              render: ({ email, phone }) => <Wrapped>{email ?? phone ?? UNKNOWN}</Wrapped>,
            },
          ]}
        />
      </Section>
    </CentrePage>
  );
}
