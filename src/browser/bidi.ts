import { WebSocket } from 'undici';
import { isMap, parseJson } from '../support/values.ts';

export type Bidi = (method: string, params: object) => Promise<Record<string, unknown>>;

/**
 * Sends WebDriver BiDi commands. Selenium's own connection is not used, as a command in flight when the browser ends
 * would hold the process open for 30 seconds.
 */
export async function connectBidi(url: string): Promise<Bidi> {
  const socket = new WebSocket(url.replace('localhost', '127.0.0.1'));
  const waiting = new Map<unknown, (reply: Record<string, unknown>) => void>();
  const closed = { message: 'the browser has closed' };
  socket.addEventListener('message', ({ data }) => {
    const reply = parseJson(String(data));
    if (isMap(reply)) waiting.get(reply.id)?.(reply);
  });
  await new Promise((resolve, reject) => {
    socket.addEventListener('open', resolve);
    socket.addEventListener('close', () => {
      reject(new Error(closed.message));
      for (const answer of waiting.values()) answer(closed);
    });
  });

  let sent = 0;
  return (method, params) =>
    new Promise((resolve, reject) => {
      if (socket.readyState !== WebSocket.OPEN) return reject(new Error(closed.message));
      const id = ++sent;
      waiting.set(id, ({ result, message }) => {
        waiting.delete(id);
        if (isMap(result)) resolve(result);
        else reject(new Error(String(message)));
      });
      socket.send(JSON.stringify({ id, method, params }));
    });
}
