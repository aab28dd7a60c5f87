// The published types lack this module.
declare module 'selenium-webdriver/lib/http.js' {
  export const Response: new (status: number, headers: object, body: string) => object;
  export const Executor: new (client: {
    send(request: { method: string; path: string; data: unknown }): Promise<object>;
  }) => import('selenium-webdriver/lib/command.js').Executor;
}
