import { noticeTopicSchema, type NoticeTopic } from '@partbook/contracts';
import { Switch } from 'antd';
import type { ReactNode } from 'react';
import { useApiMutation, useApiQuery } from '@/shared/api/hooks';
import { QueryPanel } from '@/shared/components/panel-state';
import { Section } from '@/shared/components/titled-page';
import styles from './notifications-page.module.css';
import { useText } from './texts';

export function MailChoices(): ReactNode {
  const t = useText();
  const query = useApiQuery('mailChoices', {});
  return (
    <Section title={t('byMail')} description={t('byMailNote')}>
      <QueryPanel query={query}>
        {(choices) => (
          <div className={styles.topics}>
            {noticeTopicSchema.options.map((topic) => (
              <TopicSwitch key={topic} topic={topic} byMail={choices[topic]} />
            ))}
          </div>
        )}
      </QueryPanel>
    </Section>
  );
}

function TopicSwitch({ topic, byMail }: { topic: NoticeTopic; byMail: boolean }): ReactNode {
  const t = useText();
  const choose = useApiMutation('chooseMail', { invalidates: ['mailChoices'] });
  return (
    <label>
      <Switch
        size="small"
        aria-label={t(topic)}
        checked={byMail}
        loading={choose.isPending}
        onChange={(checked) => choose.mutate({ topic, byMail: checked })}
      />
      {t(topic)}
    </label>
  );
}
