import { useEffect } from 'react';
import { create } from 'zustand';

/** What the page is about, such as a part. It begins the browser's title. */
export const usePageSubject = create<{ subject: string | null }>(() => ({ subject: null }));

export function useNamePage(subject: string): void {
  useEffect(() => {
    usePageSubject.setState({ subject });
    return () => usePageSubject.setState({ subject: null });
  }, [subject]);
}
