import { LIMITS } from '@partbook/contracts';
import { useEffect, useRef, useState } from 'react';
import { asApiError } from '../../api/errors';
import { refreshConsole } from '../../api/query-client';
import { trpcClient } from '../../api/trpc';
import { useUnsavedWork } from '../../components/unsaved-work';

interface Upload {
  /** Null while no file is being sent. */
  progress: { fileName: string; percent: number } | null;
  error: unknown;
  send: (file: File) => void;
  cancel: () => void;
}

/** Sends a file in pieces, and has the server check it. Leaving the page cancels that. */
export function useUpload(onUploaded: (id: number) => void): Upload {
  const [progress, setProgress] = useState<Upload['progress']>(null);
  const [error, setError] = useState<unknown>(null);
  const setUnsaved = useUnsavedWork();
  const current = useRef<AbortController>(null);
  useEffect(() => () => current.current?.abort(), []);

  function end(): void {
    current.current?.abort();
    setUnsaved(false);
    setProgress(null);
  }

  async function send(file: File): Promise<void> {
    current.current = new AbortController();
    const { signal } = current.current;
    const report = (percent: number): void => setProgress({ fileName: file.name, percent });
    setError(null);
    setUnsaved(true);
    report(0);
    try {
      const id = await upload(file, signal, report);
      if (signal.aborted) return;
      end();
      onUploaded(id);
    } catch (thrown) {
      if (signal.aborted) return;
      end();
      setError(asApiError(thrown));
    } finally {
      refreshConsole();
    }
  }

  return { progress, error, send: (file) => void send(file), cancel: end };
}

async function upload(file: File, signal: AbortSignal, report: (percent: number) => void): Promise<number> {
  const { catalogueImports } = trpcClient;
  const { id } = await catalogueImports.create.mutate({ fileName: file.name, fileBytes: file.size });
  for (let offset = 0; offset < file.size && !signal.aborted; offset += LIMITS.cataloguePieceBytes) {
    report(Math.floor((100 * offset) / file.size));
    const form = new FormData();
    form.set('id', String(id));
    form.set('offset', String(offset));
    form.set('piece', file.slice(offset, offset + LIMITS.cataloguePieceBytes));
    await catalogueImports.upload.mutate(form);
  }
  await (signal.aborted
    ? catalogueImports.discard.mutate({ id })
    : catalogueImports.check.mutate({ id, options: {} }));
  return id;
}
