const LOGIN_PATH = '/api/user.php';

/**
 * The login's address with `?push=1` saves a subscription. That is rewritten before routing,
 * because the two calls differ in who may make them, in their limits and in their bodies.
 */
export function resolvePushAlias({ method, url = '' }: { method?: string; url?: string }): string {
  const [path, query] = url.split('?');
  const isAlias = method === 'POST' && path === LOGIN_PATH && new URLSearchParams(query).get('push') === '1';
  return isAlias ? '/api/push-subscriptions' : url;
}
