import type { CheckOutcome } from '../../steps/check.ts';

export const CODES = {
  RECOVERY_REQUEST_FAILED: 'The request does not work twice in a row before the fault, so nothing could be shown.',
  RECOVERY_NO_EFFECT: 'The request did not feel the fault, so nothing could be shown.',
  RECOVERY_SERVICE_EXITED: 'A service exited, and the fault had not stopped it.',
  RECOVERY_NOT_RECOVERED: 'The request did not work again, steadily, within the deadline.',
};
export type Code = keyof typeof CODES;
export type Finding = CheckOutcome<Code>['findings'][number];
