import { createContext, Suspense, use, useEffect, useState, type ComponentType, type ReactNode } from 'react';

const Fallback = createContext<ReactNode>(null);

/** Names what stands in for the lazy parts inside it while they load. */
export function Waiting({
  fallback = null,
  children,
}: {
  fallback?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Fallback value={fallback}>
      <Suspense fallback={fallback}>{children}</Suspense>
    </Fallback>
  );
}

/**
 * Use this in place of React's `lazy`. That one holds a loaded part back for up to 300 ms, and throws its error
 * 177 if an effect updates the part's root as that wait ends.
 */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => ReactNode {
  let loaded: ComponentType<Props> | undefined;

  return function Lazy(props: Props): ReactNode {
    const fallback = use(Fallback);
    const [{ Part, failure }, settle] = useState<{ Part?: ComponentType<Props>; failure?: Error }>({
      Part: loaded,
    });
    useEffect(() => {
      if (Part) return;
      load().then(
        (module) => settle({ Part: (loaded = module.default) }),
        (error: unknown) => settle({ failure: error as Error }),
      );
    }, [Part]);

    if (failure) throw failure;
    return Part ? <Part {...props} /> : fallback;
  };
}
