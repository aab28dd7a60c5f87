import { onPath } from './machine.ts';
import { need } from './need.ts';
import { condaOnPath, debianPrograms } from './packages.ts';

/** Chromium, Firefox and WebKitGTK, each with its WebDriver server, and the display that WebKit needs. */
export const browsers = [
  need(() =>
    debianPrograms({
      chromium: 'chromium',
      chromedriver: 'chromium-driver',
      ...(onPath('firefox') ? {} : { 'firefox-esr': 'firefox-esr' }),
      WebKitWebDriver: 'webkit2gtk-driver',
      Xvfb: 'xvfb',
      xauth: 'xauth',
    }),
  ),
  need(() => condaOnPath('geckodriver', 'geckodriver')),
];
