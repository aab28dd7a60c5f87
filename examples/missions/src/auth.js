import { jwtVerify } from 'jose/jwt/verify';
import { HttpError } from './errors.js';

/** Lets a request through when its bearer token is signed with `secret` and grants the FL permission. */
export async function authorize(request, secret) {
  const token = request.headers.authorization?.match(/^Bearer (.+)$/i)?.[1] ?? '';
  const { payload } = await jwtVerify(token, Buffer.from(secret), { algorithms: ['HS256'] }).catch(() => {
    throw new HttpError(401, 'Unauthorized');
  });
  if (![payload.permissions].flat().includes('FL')) throw new HttpError(403, 'Forbidden');
}
