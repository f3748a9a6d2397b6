import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { TableChoices } from './table-mapping';

interface Reading<Field extends string, Table> {
  file: File;
  options: TableChoices<Field>;
  table: Table;
}

type Upload<Field extends string> = Omit<TableChoices<Field>, 'mapping'> & { file: File; mapping?: string };

interface ChosenFile<Field extends string, Table> {
  /** The last reading of the present file that worked. */
  reading: Reading<Field, Table> | null;
  isReading: boolean;
  error: Error | null;
  read: (file: File, options: TableChoices<Field>) => void;
}

/** For a dialog that takes a file, and then corrections to how it was read. */
export function useChosenFile<Field extends string, Table>(
  upload: (input: Upload<Field>) => Promise<Table>,
): ChosenFile<Field, Table> {
  const reader = useMutation({ mutationFn: (input: Upload<Field>) => upload(input) });
  const [reading, setReading] = useState<Reading<Field, Table> | null>(null);

  function read(file: File, options: TableChoices<Field>): void {
    if (file !== reading?.file) setReading(null);
    const mapping = options.mapping && JSON.stringify(options.mapping);
    reader.mutate(
      { ...options, file, mapping },
      { onSuccess: (table) => setReading({ file, options, table }) },
    );
  }
  return { reading, isReading: reader.isPending, error: reader.error, read };
}
