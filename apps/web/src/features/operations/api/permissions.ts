import { mayCall, type ConsoleProcedure } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { trpc } from './trpc';

/** Tells whether the operator may call a procedure. The layout reads their roles, and keeps them fresh. */
export function useMay(): (procedure: ConsoleProcedure) => boolean {
  const roles = trpc.operators.me.useQuery(undefined, { refetchOnMount: false }).data?.roles ?? [];
  return (procedure) => mayCall(roles, procedure);
}

/** Shows its children only to an operator who may call the procedure. */
export function IfAllowed({ to, children }: { to: ConsoleProcedure; children: ReactNode }): ReactNode {
  return useMay()(to) ? children : null;
}
