export const BRUNO_CODES = {
  BRUNO_TEST_FAILED: 'A test or an assertion of a request failed.',
  BRUNO_REQUEST_FAILED:
    'A request got no reply, its script broke, or it got a status of 400 or more and asserts nothing.',
  BRUNO_FILE_SKIPPED: 'Bruno left out a file that it cannot parse, or that prompts for a value.',
  BRUNO_OUTSIDE_STACK: 'A request to a host outside the stack was stopped.',
  BRUNO_UNAUTHORIZED: 'Every reply was 401 or 403.',
  BRUNO_NOTHING_TESTED: 'No request was sent, or none got a reply.',
};
export type BrunoCode = keyof typeof BRUNO_CODES;

export const SCHEMATHESIS_CODES = {
  SCHEMATHESIS_SERVER_ERROR: 'A request got a 5xx status.',
  SCHEMATHESIS_CHECK_FAILED: "A reply failed another of Schemathesis's checks.",
  SCHEMATHESIS_ERROR: 'An operation could not be tested in full, or Schemathesis failed for a reason of its own.',
  SCHEMATHESIS_UNAUTHORIZED: 'The operations that need credentials let no request past 401 or 403.',
  SCHEMATHESIS_NOTHING_TESTED: 'No operation was tested, or no request succeeded.',
};
export type SchemathesisCode = keyof typeof SCHEMATHESIS_CODES;

export const DRIFT_CODES = {
  OPENAPI_OPERATION_ADDED: 'The service has an operation that the document lacks.',
  OPENAPI_OPERATION_REMOVED: 'The document has an operation that the service lacks.',
  OPENAPI_OPERATION_CHANGED: 'An operation, or a component that it uses, differs.',
  OPENAPI_DOCUMENT_CHANGED: 'Something that belongs to no operation differs, such as `info`.',
  OPENAPI_NOTHING_COMPARED: 'Neither document has an operation.',
};
export type DriftCode = keyof typeof DRIFT_CODES;
