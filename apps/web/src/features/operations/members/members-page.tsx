import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { UNKNOWN } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { IfAllowed } from '../api/permissions';
import { trpc } from '../api/trpc';
import { MemberLink, WrappedText } from '../components/facts';
import { KEEP_PREVIOUS_PAGE, PagedTable, SearchBox, useList } from '../components/list';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { AccountStatusTag } from './account-status-tag';
import { MemberPage } from './member-page';
import { OneTimeLinkButton } from './one-time-link-button';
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
  const members = trpc.members.search.useQuery(list.input, KEEP_PREVIOUS_PAGE);
  const registrationLink = trpc.members.createRegistrationLink.useMutation();
  const actions = (
    <>
      <SearchBox list={list} hint={t('searchHint')} />
      <IfAllowed to="members.createRegistrationLink">
        <OneTimeLinkButton label={t('registrationLink')} create={() => registrationLink.mutateAsync()} />
      </IfAllowed>
    </>
  );
  return (
    <TitledPage title={title} actions={actions}>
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
            { title: words('status'), render: (member) => <AccountStatusTag {...member} /> },
            { title: t('joined'), render: ({ createdTime }) => formatDateTime(createdTime) },
            {
              title: t('contact'),
              render: ({ email, phone }) => <WrappedText>{email ?? phone ?? UNKNOWN}</WrappedText>,
            },
          ]}
        />
      </Section>
    </TitledPage>
  );
}
