import { SECOND } from '../clock';
import { S3Client } from './s3-client';

afterEach(() => jest.useRealTimers());

test('a store that has fallen silent is asked one thing at a time, until it answers', async () => {
  jest.useFakeTimers();
  const client = new S3Client({ accessKeyId: 'id', secretAccessKey: 'secret', region: undefined });
  const store = jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation(() => Promise.resolve(new Response('file')));
  const get = () => client.send('http://127.0.0.1/bucket/file', { method: 'GET' });

  store.mockImplementationOnce((_request, { signal }) => {
    jest.advanceTimersByTime(5 * SECOND);
    return Promise.reject(signal.reason);
  });
  await expect(get()).rejects.toThrow('it took too long');

  const outcomesOfTwo = async () => (await Promise.allSettled([get(), get()])).map(({ status }) => status);
  expect(await outcomesOfTwo()).toEqual(['fulfilled', 'rejected']);
  expect(await outcomesOfTwo()).toEqual(['fulfilled', 'fulfilled']);
});
