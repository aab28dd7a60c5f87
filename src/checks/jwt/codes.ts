export const CODES = {
  JWT_VALID_TOKEN_REFUSED: 'The route refuses a token signed with the current key, so nothing could be shown.',
  JWT_REQUEST_FAILED: 'With a valid token the request fails for another reason, so nothing could be shown.',
  JWT_ROUTE_UNPROTECTED: 'The route answers without any token, so nothing could be shown.',
  JWT_EXPIRED_ACCEPTED: 'A token that expired an hour ago is accepted.',
  JWT_UNSIGNED_ACCEPTED: 'A token with `alg: none` is accepted.',
  JWT_WRONG_KEY_ACCEPTED: 'A token signed with a key that the app was never given is accepted.',
  JWT_UNCLEAN_REFUSAL: 'A bad token gets neither 401 nor 403, but an error or no reply.',
  JWT_START_FAILED: 'A service does not start with the new secret.',
  JWT_NEW_TOKEN_REFUSED: 'After the rotation, a token signed with the new key is refused.',
  JWT_OLD_TOKEN_ACCEPTED: 'After the rotation, the old token still works.',
  JWT_OVERLAP_REFUSED: 'The old token is refused while its key is still in the key set, beside the new one.',
  JWT_LOST_ON_RESTART: 'The old token is refused after a restart with the same secret, so its refusal proves nothing.',
  JWT_NOT_RESTORED: 'With the original secret back, its tokens are refused: the app has stored the new one.',
};
export type Code = keyof typeof CODES;
