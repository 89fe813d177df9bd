import { observable, runInAction } from 'mobx';
import { useEffect } from 'react';

export const pageTitle = observable.box<string | undefined>();

/** For a page whose title comes with its content, and not from its route. */
export function usePageTitle(title: string | undefined): void {
  useEffect(() => {
    runInAction(() => pageTitle.set(title));
    return () => runInAction(() => pageTitle.set(undefined));
  }, [title]);
}
