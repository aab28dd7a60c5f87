// Only Selenium's protocol client. Its builder, the part that downloads drivers and sends statistics, is never loaded.
export { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
export { getStatus } from 'selenium-webdriver/http/util.js';
export { Capabilities } from 'selenium-webdriver/lib/capabilities.js';
export { WebDriver } from 'selenium-webdriver/lib/webdriver.js';
