import { DownloadOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { errorMessage } from '../api/client';
import { saveFile } from '../browser/save-file';
import { toast } from '../toast/toast';
import { useText } from './texts';

interface ExportButtonProps {
  /** It gets the browser's time zone, so that the file's times are those on the page. */
  fetchFile: (timezone: string) => Promise<File>;
  label?: string;
}

export function ExportButton({ fetchFile, label }: ExportButtonProps): ReactNode {
  const t = useText();
  const download = useMutation({
    mutationFn: () => fetchFile(new Intl.DateTimeFormat().resolvedOptions().timeZone),
    onSuccess: saveFile,
    onError: (error) => toast.error(errorMessage(error)),
  });
  return (
    <Button
      icon={<DownloadOutlined aria-hidden />}
      loading={download.isPending}
      onClick={() => download.mutate()}
    >
      {label ?? t('exportCsv')}
    </Button>
  );
}
