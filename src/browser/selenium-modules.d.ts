// The published types lack these modules under the names that an ES module must import them by.
declare module 'selenium-webdriver/http/index.js' {
  export class HttpClient {
    constructor(url: string);
  }
  export const Executor: new (client: HttpClient) => import('selenium-webdriver/lib/command.js').Executor;
}

declare module 'selenium-webdriver/http/util.js' {
  export function getStatus(url: string): Promise<object>;
}
