// Shared modules are not tree-shaken, so only this much of react-router is passed on.
export {
  Link,
  useLocation,
  useNavigate,
  useNavigationType,
  useSearchParams,
  type LinkProps,
} from 'react-router';
export * from './browser-router';
export * from './navigate';
export * from './page-title';
export * from './routes';
