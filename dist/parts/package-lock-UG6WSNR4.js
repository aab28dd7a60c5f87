import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-T66CAMJJ.js";var package_lock_default={name:"acceptance-bruno",lockfileVersion:3,requires:!0,packages:{"":{name:"acceptance-bruno",dependencies:{"@usebruno/cli":"4.3.0"}},"n\
ode_modules/@aws-crypto/sha256-browser":{version:"5.2.0",integrity:"sha512-AXfN/lGotSQwu6HNcEsIASo7kWXZ5HYWvfOmSNKDsEqC4OashTp8alTmaz+F7TC2L083SFv5RdB+qU3Vs1kZq\
w==",license:"Apache-2.0",dependencies:{"@aws-crypto/sha256-js":"^5.2.0","@aws-crypto/supports-web-crypto":"^5.2.0","@aws-crypto/util":"^5.2.0","@aws-sdk/types":"\
^3.222.0","@aws-sdk/util-locate-window":"^3.0.0","@smithy/util-utf8":"^2.0.0",tslib:"^2.6.2"}},"node_modules/@aws-crypto/sha256-browser/node_modules/@smithy/uti\
l-utf8":{version:"2.3.0",integrity:"sha512-R8Rdn8Hy72KKcebgLiv8jQcQkXoLMOGGv5uI1/k0l+snqkOzQ1R0ChUBCxWMlBsFMekWjq0wRudIweFs7sKT5A==",license:"Apache-2.0",dependencies:{
"@smithy/util-buffer-from":"^2.2.0",tslib:"^2.6.2"},engines:{node:">=14.0.0"}},"node_modules/@aws-crypto/sha256-js":{version:"5.2.0",integrity:"sha512-FFQQyu7ed\
u4ufvIZ+OadFpHHOt+eSTBaYaki44c+akjg7qZg9oOQeLlk77F6tSYqjDAFClrHJk9tMf0HdVyOvA==",license:"Apache-2.0",dependencies:{"@aws-crypto/util":"^5.2.0","@aws-sdk/types":"\
^3.222.0",tslib:"^2.6.2"},engines:{node:">=16.0.0"}},"node_modules/@aws-crypto/supports-web-crypto":{version:"5.2.0",integrity:"sha512-iAvUotm021kM33eCdNfwIN//F\
77/IADDSs58i+MDaOqFrVjZo9bAal0NK7HurRuWLLpF1iLX7gbWrjHjeo+YFg==",license:"Apache-2.0",dependencies:{tslib:"^2.6.2"}},"node_modules/@aws-crypto/util":{version:"5\
.2.0",integrity:"sha512-4RkU9EsI6ZpBve5fseQlGNUWKMa1RLPQ1dnjnQoe07ldfIzcsGb5hC5W0Dm7u423KWzawlrpbjXBrXCEv9zazQ==",license:"Apache-2.0",dependencies:{"@aws-sdk/t\
ypes":"^3.222.0","@smithy/util-utf8":"^2.0.0",tslib:"^2.6.2"}},"node_modules/@aws-crypto/util/node_modules/@smithy/util-utf8":{version:"2.3.0",integrity:"sha512\
-R8Rdn8Hy72KKcebgLiv8jQcQkXoLMOGGv5uI1/k0l+snqkOzQ1R0ChUBCxWMlBsFMekWjq0wRudIweFs7sKT5A==",license:"Apache-2.0",dependencies:{"@smithy/util-buffer-from":"^2.2.0",
tslib:"^2.6.2"},engines:{node:">=14.0.0"}},"node_modules/@aws-sdk/client-cognito-identity":{version:"3.1019.0",integrity:"sha512-nl6J9+6GqEPKPgVbJbfxL97rTgj1gdX\
HolXutOdW3A3uux7paHxAdTt3ck8TA6Juwz/DwuL3kGqszqCFjy547A==",license:"Apache-2.0",dependencies:{"@aws-crypto/sha256-browser":"5.2.0","@aws-crypto/sha256-js":"5.2.\
0","@aws-sdk/core":"^3.973.25","@aws-sdk/credential-provider-node":"^3.972.27","@aws-sdk/middleware-host-header":"^3.972.8","@aws-sdk/middleware-logger":"^3.972\
.8","@aws-sdk/middleware-recursion-detection":"^3.972.9","@aws-sdk/middleware-user-agent":"^3.972.26","@aws-sdk/region-config-resolver":"^3.972.10","@aws-sdk/ty\
pes":"^3.973.6","@aws-sdk/util-endpoints":"^3.996.5","@aws-sdk/util-user-agent-browser":"^3.972.8","@aws-sdk/util-user-agent-node":"^3.973.12","@smithy/config-r\
esolver":"^4.4.13","@smithy/core":"^3.23.12","@smithy/fetch-http-handler":"^5.3.15","@smithy/hash-node":"^4.2.12","@smithy/invalid-dependency":"^4.2.12","@smith\
y/middleware-content-length":"^4.2.12","@smithy/middleware-endpoint":"^4.4.27","@smithy/middleware-retry":"^4.4.44","@smithy/middleware-serde":"^4.2.15","@smith\
y/middleware-stack":"^4.2.12","@smithy/node-config-provider":"^4.3.12","@smithy/node-http-handler":"^4.5.0","@smithy/protocol-http":"^5.3.12","@smithy/smithy-cl\
ient":"^4.12.7","@smithy/types":"^4.13.1","@smithy/url-parser":"^4.2.12","@smithy/util-base64":"^4.3.2","@smithy/util-body-length-browser":"^4.2.2","@smithy/uti\
l-body-length-node":"^4.2.3","@smithy/util-defaults-mode-browser":"^4.3.43","@smithy/util-defaults-mode-node":"^4.2.47","@smithy/util-endpoints":"^3.3.3","@smit\
hy/util-middleware":"^4.2.12","@smithy/util-retry":"^4.2.12","@smithy/util-utf8":"^4.2.2",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/clie\
nt-secrets-manager":{version:"3.1014.0",integrity:"sha512-XRp6t0AHGxmCWwYqfELxJUiHnOIR5yUyWBNXJjeEp4t9Pzdg86pQw1aXfmfZ4sVdebT06lL9+D0NsP12ztoSlQ==",license:"Apa\
che-2.0",dependencies:{"@aws-crypto/sha256-browser":"5.2.0","@aws-crypto/sha256-js":"5.2.0","@aws-sdk/core":"^3.973.23","@aws-sdk/credential-provider-node":"^3.\
972.24","@aws-sdk/middleware-host-header":"^3.972.8","@aws-sdk/middleware-logger":"^3.972.8","@aws-sdk/middleware-recursion-detection":"^3.972.8","@aws-sdk/midd\
leware-user-agent":"^3.972.24","@aws-sdk/region-config-resolver":"^3.972.9","@aws-sdk/types":"^3.973.6","@aws-sdk/util-endpoints":"^3.996.5","@aws-sdk/util-user\
-agent-browser":"^3.972.8","@aws-sdk/util-user-agent-node":"^3.973.10","@smithy/config-resolver":"^4.4.13","@smithy/core":"^3.23.12","@smithy/fetch-http-handler":"\
^5.3.15","@smithy/hash-node":"^4.2.12","@smithy/invalid-dependency":"^4.2.12","@smithy/middleware-content-length":"^4.2.12","@smithy/middleware-endpoint":"^4.4.\
27","@smithy/middleware-retry":"^4.4.44","@smithy/middleware-serde":"^4.2.15","@smithy/middleware-stack":"^4.2.12","@smithy/node-config-provider":"^4.3.12","@sm\
ithy/node-http-handler":"^4.5.0","@smithy/protocol-http":"^5.3.12","@smithy/smithy-client":"^4.12.7","@smithy/types":"^4.13.1","@smithy/url-parser":"^4.2.12","@\
smithy/util-base64":"^4.3.2","@smithy/util-body-length-browser":"^4.2.2","@smithy/util-body-length-node":"^4.2.3","@smithy/util-defaults-mode-browser":"^4.3.43",
"@smithy/util-defaults-mode-node":"^4.2.47","@smithy/util-endpoints":"^3.3.3","@smithy/util-middleware":"^4.2.12","@smithy/util-retry":"^4.2.12","@smithy/util-u\
tf8":"^4.2.2",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/client-sts":{version:"3.1193.0",integrity:"sha512-D+WukSE4sLIdO7UmrLfQDY5WohkcaT\
RbqFCJ/mIWBRno46KVuZlAgYmPdwhIRH3nhcL7bcNLSQT9KSW4CeuYcA==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.2","@aws-sdk/credential-provider-node":"^\
3.973.2","@aws-sdk/signature-v4-multi-region":"^3.996.53","@aws-sdk/types":"^3.975.2","@smithy/core":"^3.43.2","@smithy/fetch-http-handler":"^5.8.1","@smithy/no\
de-http-handler":"^4.14.2","@smithy/types":"^4.21.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/core":{version:"3.982.5",integrity:"sha51\
2-bdY47DLUe5dwrB2t4sXedlzwMCfbPVVTWMjoXOyPHPMleIRJogJkpwIpMkFomtJDUcdqeLJqVQBx1W45hBB0Kg==",license:"Apache-2.0",dependencies:{"@aws-sdk/types":"^3.975.3","@aws\
-sdk/xml-builder":"^3.972.47","@aws/lambda-invoke-store":"^0.3.0","@smithy/core":"^3.44.0","@smithy/signature-v4":"^5.8.0","@smithy/types":"^4.22.0",bowser:"^2.\
15.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/credential-provider-cognito-identity":{version:"3.973.5",integrity:"sha512-16soCyMeFZGtW\
Svc5r6m9aBkld7GeT59Tn/3XWlKO+WzopCLKsVlwUijahIu1iW46XQU6IENcRauE7dU6qb7bQ==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.5","@aws-sdk/nested-clie\
nts":"^3.998.13","@aws-sdk/types":"^3.975.3","@smithy/core":"^3.44.0","@smithy/types":"^4.22.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sd\
k/credential-provider-env":{version:"3.972.94",integrity:"sha512-t/+1QAgIArIhQfp6evHGgUv8dJxzW2vDOsHC3Iwm+oXcC6vkjAJggqnfpHsyr6x9PYuq/aBjnpZgKn7AQKe94w==",license:"\
Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.5","@aws-sdk/types":"^3.975.3","@smithy/core":"^3.44.0","@smithy/types":"^4.22.0",tslib:"^2.6.2"},engines:{node:"\
>=20.0.0"}},"node_modules/@aws-sdk/credential-provider-http":{version:"3.973.5",integrity:"sha512-LcuF0qaKu3VFIPzFuG3k2D5cNmir86vK2NFTtm7ywyFPmBYT91YHbB/A7R0R4s\
sCFwSBLXbqBcG+60EX/L5+EQ==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.5","@aws-sdk/types":"^3.975.3","@smithy/core":"^3.44.0","@smithy/fetch-ht\
tp-handler":"^5.8.1","@smithy/node-http-handler":"^4.14.2","@smithy/types":"^4.22.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/credentia\
l-provider-ini":{version:"3.974.5",integrity:"sha512-KqxKBzyMxZmz0CR5rWi+/S0sSYDIO1njNT/pv8700QRfHomgdKq9D/9tvCfIVsHwyoRAZCLtFVKoZQ5bfiP9FQ==",license:"Apache-2\
.0",dependencies:{"@aws-sdk/core":"^3.982.5","@aws-sdk/credential-provider-env":"^3.972.94","@aws-sdk/credential-provider-http":"^3.973.5","@aws-sdk/credential-\
provider-login":"^3.973.5","@aws-sdk/credential-provider-process":"^3.972.94","@aws-sdk/credential-provider-sso":"^3.974.5","@aws-sdk/credential-provider-web-id\
entity":"^3.973.5","@aws-sdk/nested-clients":"^3.998.13","@aws-sdk/types":"^3.975.3","@smithy/core":"^3.44.0","@smithy/credential-provider-imds":"^4.6.0","@smit\
hy/types":"^4.22.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/credential-provider-login":{version:"3.973.5",integrity:"sha512-nyRApISxky\
OyHlKnM3GT78Uu7k9/+MeyYKUNzkxzWwyW7JroyIzTwl5MoXhtZ/pB/OLSL94V6NmWZmMDsRo8Dg==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.5","@aws-sdk/nested-c\
lients":"^3.998.13","@aws-sdk/types":"^3.975.3","@smithy/core":"^3.44.0","@smithy/types":"^4.22.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws\
-sdk/credential-provider-node":{version:"3.973.5",integrity:"sha512-LeJ/5uIlGA6vsUkf3wV6+voA6IglzkIlDvVG4cyDdrvX7ivwp9CCV78GuGVrgxeuQg66zkGuGQAbP63ZuRyV7Q==",license:"\
Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.5","@aws-sdk/credential-provider-env":"^3.972.94","@aws-sdk/credential-provider-http":"^3.973.5","@aws-sdk/cre\
dential-provider-ini":"^3.974.5","@aws-sdk/credential-provider-process":"^3.972.94","@aws-sdk/credential-provider-sso":"^3.974.5","@aws-sdk/credential-provider-\
web-identity":"^3.973.5","@aws-sdk/types":"^3.975.3","@smithy/core":"^3.44.0","@smithy/credential-provider-imds":"^4.6.0","@smithy/types":"^4.22.0",tslib:"^2.6.\
2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/credential-provider-process":{version:"3.972.94",integrity:"sha512-gwAAd7Ms69Fn7OJ8IrEXNzX8FM9nuHKmGQp5537\
zO90CY0HeThHEf/22HGhmzEbfQpIiNa1BkzeJJVqh5NRR2Q==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.5","@aws-sdk/types":"^3.975.3","@smithy/core":"^3.\
44.0","@smithy/types":"^4.22.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/credential-provider-sso":{version:"3.974.5",integrity:"sha512-\
vKFi9V3ZkC4QRUgAkg5T/HQyFWZlDiMWLwXl/K/9APQz5gEBkorpYXbCQtW0bVSwVEmE5K45KBY1EmThcSiRIA==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.5","@aws-sd\
k/nested-clients":"^3.998.13","@aws-sdk/token-providers":"^3.1200.0","@aws-sdk/types":"^3.975.3","@smithy/core":"^3.44.0","@smithy/types":"^4.22.0",tslib:"^2.6.\
2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/credential-provider-web-identity":{version:"3.973.5",integrity:"sha512-nzqAsxHTD9drZhWQ1ByTzZnY37CyJXZUaCk\
LEYhqy+quVekqWhtA8d6A97qbqnBr5lAH9XUpG0aBqfzJzhfFpA==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.5","@aws-sdk/nested-clients":"^3.998.13","@aws\
-sdk/types":"^3.975.3","@smithy/core":"^3.44.0","@smithy/types":"^4.22.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/credential-providers":{
version:"3.1019.0",integrity:"sha512-F6dsoXZgBzpR7/EmhlVd0CKQYa9qwlq8CYFfzvF+QCZNhMKad7Tsv8beLCxQ+yd7CzDYVBNIJ87VI6Si1Ht0Qg==",license:"Apache-2.0",dependencies:{
"@aws-sdk/client-cognito-identity":"3.1019.0","@aws-sdk/core":"^3.973.25","@aws-sdk/credential-provider-cognito-identity":"^3.972.19","@aws-sdk/credential-provi\
der-env":"^3.972.23","@aws-sdk/credential-provider-http":"^3.972.25","@aws-sdk/credential-provider-ini":"^3.972.26","@aws-sdk/credential-provider-login":"^3.972\
.26","@aws-sdk/credential-provider-node":"^3.972.27","@aws-sdk/credential-provider-process":"^3.972.23","@aws-sdk/credential-provider-sso":"^3.972.26","@aws-sdk\
/credential-provider-web-identity":"^3.972.26","@aws-sdk/nested-clients":"^3.996.16","@aws-sdk/types":"^3.973.6","@smithy/config-resolver":"^4.4.13","@smithy/co\
re":"^3.23.12","@smithy/credential-provider-imds":"^4.2.12","@smithy/node-config-provider":"^4.3.12","@smithy/property-provider":"^4.2.12","@smithy/types":"^4.1\
3.1",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/middleware-host-header":{version:"3.972.64",integrity:"sha512-ew+t2EmOFSphWuhrbMeVMI4ENVa\
DqXymrrhPAHpw22dVtkjseKifFXIexlZq02C5aisclkRV8GvCuxRHoNi03A==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.0",tslib:"^2.6.2"},engines:{node:">=20\
.0.0"}},"node_modules/@aws-sdk/middleware-logger":{version:"3.972.63",integrity:"sha512-dSjZcr9edQVXc/uCxaur7S7avZQMela5+3ywTRFIe4kX1q4CXn7ogwrbOaCwF9D+HdOOIjHK\
zpWXQT2jY8Fg6Q==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/middleware-rec\
ursion-detection":{version:"3.972.65",integrity:"sha512-2HhDTW/ZxaHbbP+iaQ4/2HqcdBOKyVqbAHk3lHtR8xY61ENgqazMUHWyuInOPFtaJXZd0YWLANHqQ/fIugDT2w==",license:"Apach\
e-2.0",dependencies:{"@aws-sdk/core":"^3.982.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/middleware-user-agent":{version:"3.972.93",integrity:"\
sha512-phXjz/LqVZRJz4Cek8ZrB/lnkRNEMvqCprEBKFhE7vwAxY5JI91LpgewZkILIRwcTkHyBZOAq56mQ1xf5R755g==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.0",tslib:"\
^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/nested-clients":{version:"3.998.13",integrity:"sha512-7sXcmUaD/KL0z3sb7VH8Pln3TznhnoxSNgU5LPl9LOsw5Ym\
gGQA8Ggrg3bEsU7Ye5AeZuMKG5tMlWVk8P7kibg==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.5","@aws-sdk/signature-v4-multi-region":"^3.996.56","@aws-\
sdk/types":"^3.975.3","@smithy/core":"^3.44.0","@smithy/fetch-http-handler":"^5.8.1","@smithy/node-http-handler":"^4.14.2","@smithy/types":"^4.22.0",tslib:"^2.6\
.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/region-config-resolver":{version:"3.972.67",integrity:"sha512-w0pka74aS3jbkatV12L618ChStIEeV3mvssQtANiSxS\
Dp5f4mCA+cMKowmWL7Cnu+fhyfUhSM+US2hRAdstYLg==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_mo\
dules/@aws-sdk/signature-v4-multi-region":{version:"3.996.56",integrity:"sha512-I7Q/oLjCi4w0REYB+y/XgTxFR58yT5AoUllyAeuXU89UI3za6d/8jOMSRcAw9oRAlDDK1qf49g85Z5aN\
2AevTA==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.5","@aws-sdk/types":"^3.975.3","@smithy/signature-v4":"^5.8.0","@smithy/types":"^4.22.0",tslib:"\
^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/token-providers":{version:"3.1200.0",integrity:"sha512-GjK2NZNu2qR/peEbjsUgk7acrtauXYa7ujhfSkw2FM0l/x\
Zh2yanWjaltJLFmJjAr3u9DAj53Nk9r1SxzBf+pg==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.5","@aws-sdk/nested-clients":"^3.998.13","@aws-sdk/types":"\
^3.975.3","@smithy/core":"^3.44.0","@smithy/types":"^4.22.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/types":{version:"3.975.3",integrity:"\
sha512-5VCYVVtc7P0MBVX9JAPB314YecMNIgX0nHvyJkHEgJxRyD5E++5IJC/l+712+IVwvttf7gNkYV75bTomHi1EQw==",license:"Apache-2.0",dependencies:{"@smithy/types":"^4.22.0",tslib:"\
^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/util-endpoints":{version:"3.996.62",integrity:"sha512-23J8lDx/v+mnyN2QZ7GVNJIQFWfD2W+qXvBgukJvia69Qyr\
SeW5ECRkjgiLTR4HUAbU01KhQ+Ytjwoj2LYWTYQ==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.0","@smithy/core":"^3.42.0",tslib:"^2.6.2"},engines:{node:"\
>=20.0.0"}},"node_modules/@aws-sdk/util-locate-window":{version:"3.965.10",integrity:"sha512-ycwH6Zd2GhuSqdXX9ihbCjeGTB6xOJs+O3+Jb8/zDG9978XU80qs75dfkPJRMNKe5Mv\
BZPuNeFpd4JZKPoUF4g==",license:"Apache-2.0",dependencies:{tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws-sdk/util-user-agent-browser":{version:"3\
.972.64",integrity:"sha512-wE3kGJEVvqphYyCmWs6DOEIoLMLECdDvC4ViPvr/N+z9mJfae8zJd/D9Lj9+/GiSpTTPrD/eihbx1ys7bFbJZg==",license:"Apache-2.0",dependencies:{"@aws-sd\
k/core":"^3.982.0",tslib:"^2.6.2"}},"node_modules/@aws-sdk/util-user-agent-node":{version:"3.973.79",integrity:"sha512-03r8ICUAaiY8ozpebP57mICX7N0rvlFqK4uyV24kJ\
L3iPIrh4QCK6lh0mlOXrYwlqIVchZY/UTPmAWgm6Nw7mg==",license:"Apache-2.0",dependencies:{"@aws-sdk/core":"^3.982.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_\
modules/@aws-sdk/xml-builder":{version:"3.972.47",integrity:"sha512-GTwfONXiq7zoer5FN8v24CBiJ2KtHJDuMdZJK9Lp9tBax6chbCoxtXKR4GqtNiw73U0ysjmlUCwjl5lvfKazYQ==",license:"\
Apache-2.0",dependencies:{"@smithy/types":"^4.22.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@aws/lambda-invoke-store":{version:"0.3.0",integrity:"\
sha512-sl4Bm6yiMNYrZKkqqDFWN0UfnWhlS8ivKxrYl+6t0gCLrqr8y3B2IqZZbFRkfaVVp7C/baApyh71P+LeE1A2sQ==",license:"Apache-2.0",engines:{node:">=18.0.0"}},"node_modules/@\
azure-rest/core-client":{version:"2.7.0",integrity:"sha512-rL0lJqh1E8HLXNgjIw8cRyGAV/v+m6p1xRu/8OhsnmN8XHhwkyYJkAoGM+zrew96v7jZYPmVfy7pv7v4Iccfsg==",license:"MI\
T",dependencies:{"@azure/abort-controller":"^2.1.2","@azure/core-auth":"^1.10.0","@azure/core-rest-pipeline":"^1.24.0","@azure/core-tracing":"^1.3.0","@typespec\
/ts-http-runtime":"^0.3.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@azure/abort-controller":{version:"2.1.2",integrity:"sha512-nBrLsEWm4J2u5LpA\
PjxADTlq3trDgVZZXHNKabeXZtpq3d3AbN/KGO82R87rdDz5/lYB024rtEf10/q0urNgsA==",license:"MIT",dependencies:{tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@\
azure/core-auth":{version:"1.10.1",integrity:"sha512-ykRMW8PjVAn+RS6ww5cmK9U2CyH9p4Q88YJwvUslfuMmN98w/2rdGRLPqJYObapBCdzBVeDgYWdJnFPFb7qzpg==",license:"MIT",dependencies:{
"@azure/abort-controller":"^2.1.2","@azure/core-util":"^1.13.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@azure/core-client":{version:"1.10.2",integrity:"\
sha512-1D2LpsU7y9xrqKjdIbsB7PlrRePw0xsVV8p+AKTlzITrWmscajryfJCdDJB/oGwvDI5HmRo04eMMADB67uwAwQ==",license:"MIT",dependencies:{"@azure/abort-controller":"^2.1.2",
"@azure/core-auth":"^1.10.0","@azure/core-rest-pipeline":"^1.22.0","@azure/core-tracing":"^1.3.0","@azure/core-util":"^1.13.0","@azure/logger":"^1.3.0",tslib:"^\
2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@azure/core-lro":{version:"2.7.2",integrity:"sha512-0YIpccoX8m/k00O7mDDMdJpbr6mf1yWo2dfmxt5A8XVZVVMz2SSKaEbMCeJ\
RvgQ0IaSlqhjT47p4hVIRRy90xw==",license:"MIT",dependencies:{"@azure/abort-controller":"^2.0.0","@azure/core-util":"^1.2.0","@azure/logger":"^1.0.0",tslib:"^2.6.2"},
engines:{node:">=18.0.0"}},"node_modules/@azure/core-paging":{version:"1.6.2",integrity:"sha512-YKWi9YuCU04B55h25cnOYZHxXYtEvQEbKST5vqRga7hWY9ydd3FZHdeQF8pyh+ac\
WZvppw13M/LMGx0LABUVMA==",license:"MIT",dependencies:{tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@azure/core-rest-pipeline":{version:"1.24.0",integrity:"\
sha512-PpLsoDQ3AMmKZ0VU+0GrmqMxgp/sExjlVm4R+nLWngeoEGAzOIPVifaxKGU5gMv+nWELUoHfvrolWD+ZS/nFJg==",license:"MIT",dependencies:{"@azure/abort-controller":"^2.1.2",
"@azure/core-auth":"^1.10.0","@azure/core-tracing":"^1.3.0","@azure/core-util":"^1.13.0","@azure/logger":"^1.3.0","@typespec/ts-http-runtime":"^0.3.4",tslib:"^2\
.6.2"},engines:{node:">=20.0.0"}},"node_modules/@azure/core-tracing":{version:"1.3.1",integrity:"sha512-9MWKevR7Hz8kNzzPLfX4EAtGM2b8mr50HPDBvio96bURP/9C+HjdH3sB\
lLSNNrvRAr5/k/svoH457gB5IKpmwQ==",license:"MIT",dependencies:{tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@azure/core-util":{version:"1.13.1",integrity:"\
sha512-XPArKLzsvl0Hf0CaGyKHUyVgF7oDnhKoP85Xv6M4StF/1AhfORhZudHtOyf2s+FcbuQ9dPRAjB8J2KvRRMUK2A==",license:"MIT",dependencies:{"@azure/abort-controller":"^2.1.2",
"@typespec/ts-http-runtime":"^0.3.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@azure/identity":{version:"4.13.1",integrity:"sha512-5C/2WD5Vb1lHn\
ZS16dNQRPMjN6oV/Upba+C9nBIs15PmOi6A3ZGs4Lr2u60zw4S04gi+u3cEXiqTVP7M4Pz3kw==",license:"MIT",dependencies:{"@azure/abort-controller":"^2.0.0","@azure/core-auth":"\
^1.9.0","@azure/core-client":"^1.9.2","@azure/core-rest-pipeline":"^1.17.0","@azure/core-tracing":"^1.0.0","@azure/core-util":"^1.11.0","@azure/logger":"^1.0.0",
"@azure/msal-browser":"^5.5.0","@azure/msal-node":"^5.1.0",open:"^10.1.0",tslib:"^2.2.0"},engines:{node:">=20.0.0"}},"node_modules/@azure/keyvault-common":{version:"\
2.1.0",integrity:"sha512-aCDidWuKY06LWQ4x7/8TIXK6iRqTaRWRL3t7T+LC+j1b07HtoIsOxP/tU90G4jCSBn5TAyUTCtA4MS/y5Hudaw==",license:"MIT",dependencies:{"@azure-rest/core\
-client":"^2.3.3","@azure/abort-controller":"^2.0.0","@azure/core-auth":"^1.3.0","@azure/core-rest-pipeline":"^1.8.0","@azure/core-tracing":"^1.0.0","@azure/cor\
e-util":"^1.10.0","@azure/logger":"^1.1.4",tslib:"^2.2.0"},engines:{node:">=20.0.0"}},"node_modules/@azure/keyvault-secrets":{version:"4.11.2",integrity:"sha512\
-ECj/kwZbZlQXj2kfWivSICbKwj6W3chmFhv8qUdauqYnjvZ0hWZBFSsZWux7W2nX3MP49PLUCusXk+hAg3pipg==",license:"MIT",dependencies:{"@azure-rest/core-client":"^2.3.3","@azur\
e/abort-controller":"^2.1.2","@azure/core-auth":"^1.9.0","@azure/core-lro":"^2.7.2","@azure/core-paging":"^1.6.2","@azure/core-rest-pipeline":"^1.19.0","@azure/\
core-tracing":"^1.2.0","@azure/core-util":"^1.11.0","@azure/keyvault-common":"^2.1.0","@azure/logger":"^1.1.4",tslib:"^2.8.1"},engines:{node:">=20.0.0"}},"node_\
modules/@azure/logger":{version:"1.3.0",integrity:"sha512-fCqPIfOcLE+CGqGPd66c8bZpwAji98tZ4JI9i/mlTNTlsIWslCfpg48s/ypyLxZTump5sypjrKn2/kY7q8oAbA==",license:"MIT",
dependencies:{"@typespec/ts-http-runtime":"^0.3.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@azure/msal-browser":{version:"5.32.0",integrity:"sh\
a512-y1d1a7pmVUU9Wm3QrZA5Ci0eO2wcdFsp3kpOb7qOTBeM2VdMJqWXdFKAvZep+CqyNecuZn854aKLIS9W8efkhw==",license:"MIT",dependencies:{"@azure/msal-common":"16.18.1"},engines:{
node:">=0.8.0"}},"node_modules/@azure/msal-common":{version:"16.18.1",integrity:"sha512-TIVEKteNU/wwaGYhdxr399oRfE/J9XR4tJVW5SSrh5q97sSrjT/FMuJtZx1YrXaRO1zd1vEF\
reZWEStiL29Hcg==",license:"MIT",engines:{node:">=0.8.0"}},"node_modules/@azure/msal-node":{version:"5.6.0",integrity:"sha512-uFY9NxrWHw8PwZx7gAX6PDn+9vdfS05+lev\
c/kwkx77IkjfaldnQbbcQzzDIZ5Hq5Zdr6/z92oAIoRWKp6MnOA==",license:"MIT",dependencies:{"@azure/msal-common":"16.13.0",jsonwebtoken:"^9.0.0"},engines:{node:">=20"}},
"node_modules/@azure/msal-node/node_modules/@azure/msal-common":{version:"16.13.0",integrity:"sha512-rOAy0KUcyBbdwVJ+f3uPpthXatFLLZN+/KWAsTLzk1aB23Xl9DRmmXYwSvB\
FOZyXj4jUQQ5FKxxRkhAFW1fOow==",license:"MIT",engines:{node:">=0.8.0"}},"node_modules/@babel/code-frame":{version:"7.29.20",integrity:"sha512-ftjFDL2cqMzvvK/x59S\
ijatQjZM4E3T3bPdE7SyLerjEKvoVwQ6KZHGNqadPM75GWCIWNf6oH5HhF+0zP1bVIA==",license:"MIT",dependencies:{"@babel/helper-validator-identifier":"^7.29.20","js-tokens":"\
^4.0.0",picocolors:"^1.1.1"},engines:{node:">=6.9.0"}},"node_modules/@babel/compat-data":{version:"7.29.17",integrity:"sha512-pC/HCNB1loXYCLB9S7FDieWKJiXH8LJTUG\
FvVAm+7hWUKBjL07EcvVITNH9KlXdS/TTSbChZHZCYx/yag6LbRw==",license:"MIT",engines:{node:">=6.9.0"}},"node_modules/@babel/core":{version:"7.29.21",integrity:"sha512-\
WD4kaNmOSQGaxkOK22xRSuTBuiMmzUkyikrdDB7chb6WGJjhK+WGoKDWzZYMP7cq7/NLKLhRILEjkS04CgDSxg==",license:"MIT",dependencies:{"@babel/code-frame":"^7.29.20","@babel/gen\
erator":"^7.29.21","@babel/helper-compilation-targets":"^7.29.17","@babel/helper-module-transforms":"^7.29.20","@babel/helpers":"^7.29.20","@babel/parser":"^7.2\
9.21","@babel/template":"^7.29.17","@babel/traverse":"^7.29.20","@babel/types":"^7.29.20","@jridgewell/remapping":"^2.3.5","convert-source-map":"^2.0.0",debug:"\
^4.1.0",gensync:"^1.0.0-beta.2",json5:"^2.2.3",semver:"^6.3.1"},engines:{node:">=6.9.0"},funding:{type:"opencollective",url:"https://opencollective.com/babel"}},
"node_modules/@babel/generator":{version:"7.29.21",integrity:"sha512-XTvECOgxeSxxAn7QIbxC9yVz/FfQ1V3OTu/KXvPMT3oueG3BOHToGVlvRRt2FYV+dXiecxQ5Cc+MbcbQ8QKaBw==",license:"\
MIT",dependencies:{"@babel/parser":"^7.29.21","@babel/types":"^7.29.20","@jridgewell/gen-mapping":"^0.3.12","@jridgewell/trace-mapping":"^0.3.28",jsesc:"^3.0.2"},
engines:{node:">=6.9.0"}},"node_modules/@babel/helper-annotate-as-pure":{version:"7.29.17",integrity:"sha512-fvR+p3NNtZADSaekH7R5hVcv8uv0kDCXWlro7XVlH867QOLHs+u\
1e6NVcmCX7TUJNL9nqIVwNcz0Um3Glo0niQ==",license:"MIT",dependencies:{"@babel/types":"^7.29.17"},engines:{node:">=6.9.0"}},"node_modules/@babel/helper-compilation-\
targets":{version:"7.29.17",integrity:"sha512-6uFqkZstBw0lSRaEr/7HNuqURHubX4BvnN0FbbIBNFa5/nUcKLp5AFubCcUlbik9mI/Ztsz3mdjjpqoF3dVqrA==",license:"MIT",dependencies:{
"@babel/compat-data":"^7.29.17","@babel/helper-validator-option":"^7.29.17",browserslist:"^4.24.0","lru-cache":"^5.1.1",semver:"^6.3.1"},engines:{node:">=6.9.0"}},
"node_modules/@babel/helper-create-class-features-plugin":{version:"7.29.20",integrity:"sha512-ei3VKQnLH30xusR3fDcpp3/jbaEibzwOIiJPrCT+nQHAQuWQVrTnrWhJMDPjO5eE3\
YM5wFnSJaBKBgAmTo4ZEA==",license:"MIT",dependencies:{"@babel/helper-annotate-as-pure":"^7.29.17","@babel/helper-member-expression-to-functions":"^7.29.18","@bab\
el/helper-optimise-call-expression":"^7.29.17","@babel/helper-replace-supers":"^7.29.17","@babel/helper-skip-transparent-expression-wrappers":"^7.29.17","@babel\
/traverse":"^7.29.20",semver:"^6.3.1"},engines:{node:">=6.9.0"},peerDependencies:{"@babel/core":"^7.0.0"}},"node_modules/@babel/helper-globals":{version:"7.29.1\
7",integrity:"sha512-SeQUwFlH8hH1vjUmBFeqwxt6Nsjp01MKEZOtZPJ86lpA4GBdb/o0dShjC+Awf7v74/+84KIL1RiJ4TOJj6gU+A==",license:"MIT",engines:{node:">=6.9.0"}},"node_mod\
ules/@babel/helper-member-expression-to-functions":{version:"7.29.18",integrity:"sha512-o6pvKH62awhMKXgjTDXfKdUBM6ZIaKoeqKHuZiADWQnOl3H+L8vLp5CdL5BgMSD5scUe220R\
gdFZ3jfKsWhEgQ==",license:"MIT",dependencies:{"@babel/helper-skip-transparent-expression-wrappers":"^7.29.17","@babel/traverse":"^7.29.18","@babel/types":"^7.29\
.18"},engines:{node:">=6.9.0"}},"node_modules/@babel/helper-module-imports":{version:"7.29.17",integrity:"sha512-bLxkfvUEHeWShbadKTm7EfDCkosXZh6PjWEa9bYiCuob24c\
0nm388ara2Hz6KisGaXe+XCsi6VyfJNSJjeUUwg==",license:"MIT",dependencies:{"@babel/traverse":"^7.29.17","@babel/types":"^7.29.17"},engines:{node:">=6.9.0"}},"node_m\
odules/@babel/helper-module-transforms":{version:"7.29.20",integrity:"sha512-rKaxCI9DAri2gcz+ha+Ck14stgOhrMtJ6GDbh5I2J21YjaR6pjlRG3hCrTmXk0NVmcDJXH0OYQgPanW3k9S\
I9A==",license:"MIT",dependencies:{"@babel/helper-module-imports":"^7.29.17","@babel/helper-validator-identifier":"^7.29.20","@babel/traverse":"^7.29.20"},engines:{
node:">=6.9.0"},peerDependencies:{"@babel/core":"^7.0.0"}},"node_modules/@babel/helper-optimise-call-expression":{version:"7.29.17",integrity:"sha512-3D6B+IxDVq\
g0s3oLUe6p5nQ4VYtJSeLLyvd9c2dwrxVbd4uoyPjUNq23uhfhq21kjhFX2pJu15jVcMBYgLstjA==",license:"MIT",dependencies:{"@babel/types":"^7.29.17"},engines:{node:">=6.9.0"}},
"node_modules/@babel/helper-plugin-utils":{version:"7.29.17",integrity:"sha512-pdztM6tDPJu52CYy07frAD1XpDAvndtxPhPyehcarNv5Pyq5hutWmTVXd0XIPaI749vUIJ+vxG6KYWoVE\
xn+lg==",license:"MIT",engines:{node:">=6.9.0"}},"node_modules/@babel/helper-replace-supers":{version:"7.29.17",integrity:"sha512-yFmWa/3E81mCG9aHvkgfgnEncEM7Qr\
pYwl5HawGN1ZbJ0n7UgegbcVYZRB+YJraRVAxhsrgqVQXjjnojdumcSw==",license:"MIT",dependencies:{"@babel/helper-member-expression-to-functions":"^7.29.17","@babel/helper\
-optimise-call-expression":"^7.29.17","@babel/traverse":"^7.29.17"},engines:{node:">=6.9.0"},peerDependencies:{"@babel/core":"^7.0.0"}},"node_modules/@babel/hel\
per-skip-transparent-expression-wrappers":{version:"7.29.17",integrity:"sha512-Qu080ZNwb6ZDozXfjjWvPTy+6dTWanQgmBHb/wIivl3yeZvvE27UWBEdn5d6U1WOide3kh+/B+7Xm0tvI\
/+Ygg==",license:"MIT",dependencies:{"@babel/traverse":"^7.29.17","@babel/types":"^7.29.17"},engines:{node:">=6.9.0"}},"node_modules/@babel/helper-string-parser":{
version:"7.29.20",integrity:"sha512-sPRQqeKNPZPktD7DhGmytVyH0Ay2SSAMww5db18ElaHSYjeQAJU6sDteBQSNRK9lJyOMPReVD5AzsFDAE2vhew==",license:"MIT",engines:{node:">=6.9\
.0"}},"node_modules/@babel/helper-validator-identifier":{version:"7.29.20",integrity:"sha512-k1kpe/n+l8pQW3pgxjRZQbnesfk1DSQpVV7pQ98VEe0EtK4LD79cFg576z6epzA/5Ws\
Kv5Gm866TD2tkH2+kvA==",license:"MIT",engines:{node:">=6.9.0"}},"node_modules/@babel/helper-validator-option":{version:"7.29.17",integrity:"sha512-Pr+bjfbd4TYVax\
16KyHVyElTnid5nbWQWQvA/dPlESoKVZ8B4eTAUhoqug/mtD9hWAEgIQIOyvjUBMI9HjdrGw==",license:"MIT",engines:{node:">=6.9.0"}},"node_modules/@babel/helpers":{version:"7.29\
.20",integrity:"sha512-4XQ2h72x+yjcaUL1YSrHhd/OOzR5AKC6eIVS1goz1/4oGAMzRAyAiHPUKzHPmia/HWVna43J4IC148e6jEMIUg==",license:"MIT",dependencies:{"@babel/template":"\
^7.29.17","@babel/types":"^7.29.20"},engines:{node:">=6.9.0"}},"node_modules/@babel/parser":{version:"7.29.21",integrity:"sha512-PBD4t1z/yythmTKxpfqMBzoILri96Gf\
WiGk/oB9N6D9dRdX+8MRgv7SWuS2JKGMgqzPv8OmCRjQndxa0y9km7Q==",license:"MIT",dependencies:{"@babel/types":"^7.29.20"},bin:{parser:"bin/babel-parser.js"},engines:{node:"\
>=6.0.0"}},"node_modules/@babel/plugin-syntax-flow":{version:"7.29.17",integrity:"sha512-x3+ngZuQRMinIOvrp6m5Z9DPWnlrC/KH52Xfhrb6BMxhNfDuVmkZS4JBg6HzGnRv1zU3aTk\
uSNDI3NSeU0MVYQ==",license:"MIT",dependencies:{"@babel/helper-plugin-utils":"^7.29.17"},engines:{node:">=6.9.0"},peerDependencies:{"@babel/core":"^7.0.0-0"}},"n\
ode_modules/@babel/plugin-syntax-jsx":{version:"7.29.17",integrity:"sha512-HfwdKDLVNg6KjRb2z1QSkQC1EP0YIYQhg83vps+JyqOIrX9ZoVhcTYt9yeFkTy5U/iSRXRvW4S59sl/0eej5V\
A==",license:"MIT",dependencies:{"@babel/helper-plugin-utils":"^7.29.17"},engines:{node:">=6.9.0"},peerDependencies:{"@babel/core":"^7.0.0-0"}},"node_modules/@b\
abel/plugin-syntax-typescript":{version:"7.29.17",integrity:"sha512-C1v4jKWUnV9aoCTbc7YSmxKflPzi0Geuh+mc7xuLSpNiRr3mO4i4elL8u97Ij9XKj9Iqy2aFnc1l1AMWL4DhbQ==",license:"\
MIT",dependencies:{"@babel/helper-plugin-utils":"^7.29.17"},engines:{node:">=6.9.0"},peerDependencies:{"@babel/core":"^7.0.0-0"}},"node_modules/@babel/plugin-tr\
ansform-class-properties":{version:"7.29.17",integrity:"sha512-bAPPnc6aGv3QzTkKV97Kodh2cruhycr0B9bFq8AGsQm81PyCSG+lcBCmdRtYAhvpKz+xno7REssecXrmrk6qbA==",license:"\
MIT",dependencies:{"@babel/helper-create-class-features-plugin":"^7.29.17","@babel/helper-plugin-utils":"^7.29.17"},engines:{node:">=6.9.0"},peerDependencies:{"\
@babel/core":"^7.0.0-0"}},"node_modules/@babel/plugin-transform-flow-strip-types":{version:"7.29.17",integrity:"sha512-PHliSOh5yR2JN3PT1tRH8L6zd1NauqhXOK863WCFE\
mjzUphoIMG6hR/MCuoiTeDFNj8Zzu7VEwROVXOxuagLpA==",license:"MIT",dependencies:{"@babel/helper-plugin-utils":"^7.29.17","@babel/plugin-syntax-flow":"^7.29.17"},engines:{
node:">=6.9.0"},peerDependencies:{"@babel/core":"^7.0.0-0"}},"node_modules/@babel/plugin-transform-modules-commonjs":{version:"7.29.17",integrity:"sha512-pm8Y/e\
i0BNKnQDlgBxt1Gdh6nD+ulWB0xooAADgiT8TTXXPxDzU93F2OraEfei2s2X0UFvFExc4Ag9A5GE4XWQ==",license:"MIT",dependencies:{"@babel/helper-module-transforms":"^7.29.17","@b\
abel/helper-plugin-utils":"^7.29.17"},engines:{node:">=6.9.0"},peerDependencies:{"@babel/core":"^7.0.0-0"}},"node_modules/@babel/plugin-transform-nullish-coales\
cing-operator":{version:"7.29.17",integrity:"sha512-hFUy6UxMqhaJSSaSKlBOPreiWWQQV0/W03nS3WSqe14LwLpbeZcvF/HTSC32Njd61JbJS9nGnadGqQB7qPeIVQ==",license:"MIT",dependencies:{
"@babel/helper-plugin-utils":"^7.29.17"},engines:{node:">=6.9.0"},peerDependencies:{"@babel/core":"^7.0.0-0"}},"node_modules/@babel/plugin-transform-optional-ch\
aining":{version:"7.29.17",integrity:"sha512-RY0fenokpzl4GF1zXdWd1c7gPvInnbIQBh9SGlp3VJrcbZ12ZRXijlMMtehTpFsPum/m+7T9j6ZjIBMN9b1KhQ==",license:"MIT",dependencies:{
"@babel/helper-plugin-utils":"^7.29.17","@babel/helper-skip-transparent-expression-wrappers":"^7.29.17"},engines:{node:">=6.9.0"},peerDependencies:{"@babel/core":"\
^7.0.0-0"}},"node_modules/@babel/plugin-transform-private-methods":{version:"7.29.17",integrity:"sha512-pvDf/4JPHHI+qCf/An3PNpqWgPi5nrMTJhF1VQ6TwehNSx8UUALYkeVP\
oW3mVSdWi88up+OwKCrP3P1EZXY0OA==",license:"MIT",dependencies:{"@babel/helper-create-class-features-plugin":"^7.29.17","@babel/helper-plugin-utils":"^7.29.17"},engines:{
node:">=6.9.0"},peerDependencies:{"@babel/core":"^7.0.0-0"}},"node_modules/@babel/plugin-transform-typescript":{version:"7.29.20",integrity:"sha512-GTkD4ShHQNGw\
uwe/KkjzSnOltZskw77UuLhjTB3VZoyf4wWuHGqw2ON9ERG3P6Guo/78aBoYxMeZNntcfIGo4g==",license:"MIT",dependencies:{"@babel/helper-annotate-as-pure":"^7.29.17","@babel/he\
lper-create-class-features-plugin":"^7.29.20","@babel/helper-plugin-utils":"^7.29.17","@babel/helper-skip-transparent-expression-wrappers":"^7.29.17","@babel/pl\
ugin-syntax-typescript":"^7.29.17"},engines:{node:">=6.9.0"},peerDependencies:{"@babel/core":"^7.0.0-0"}},"node_modules/@babel/preset-flow":{version:"7.29.17",integrity:"\
sha512-62Ql+cZLLmC5c6bwZ634HPKyMRZ5FuUFI3jBLYE1FkX1S9wPB5GYoh4s1hkhOKJqyAmtTrEl5XGzaLtEoRB2/A==",license:"MIT",dependencies:{"@babel/helper-plugin-utils":"^7.29\
.17","@babel/helper-validator-option":"^7.29.17","@babel/plugin-transform-flow-strip-types":"^7.29.17"},engines:{node:">=6.9.0"},peerDependencies:{"@babel/core":"\
^7.0.0-0"}},"node_modules/@babel/preset-typescript":{version:"7.29.17",integrity:"sha512-ry3D6biT5YX41N65zAZshkDpuCY++34ueyVceTnqDL/x8Xt9byMsbDSkBgpTljS5HSsFx4T\
ZmbTLq8xwCN1TBw==",license:"MIT",dependencies:{"@babel/helper-plugin-utils":"^7.29.17","@babel/helper-validator-option":"^7.29.17","@babel/plugin-syntax-jsx":"^\
7.29.17","@babel/plugin-transform-modules-commonjs":"^7.29.17","@babel/plugin-transform-typescript":"^7.29.17"},engines:{node:">=6.9.0"},peerDependencies:{"@bab\
el/core":"^7.0.0-0"}},"node_modules/@babel/register":{version:"7.29.17",integrity:"sha512-JeabdGGaU7aov4KNwI042RLA21m+V6YH6Z3r5xcUvKiFqGVKPcizzpYhpM8eUbwshzD+PZ\
yH9FY5NFXXn4D6Bg==",license:"MIT",dependencies:{"clone-deep":"^4.0.1","find-cache-dir":"^2.0.0","make-dir":"^2.1.0",pirates:"^4.0.6","source-map-support":"^0.5.\
16"},engines:{node:">=6.9.0"},peerDependencies:{"@babel/core":"^7.0.0-0"}},"node_modules/@babel/runtime":{version:"7.29.20",integrity:"sha512-Q7uQeXR2XfuvErVZpk\
PQR71QDIuQ7jNCDgERD8JWLWyREcNj3MGHnt8DMstJPlCnwx5SwNcDsg7ZB/5GqcW+LQ==",license:"MIT",engines:{node:">=6.9.0"}},"node_modules/@babel/template":{version:"7.29.17",
integrity:"sha512-D4nOLKOzIBwn7/Z78h3UPEwzFObmPVTukBJ9+63BijgMVeLj6mQ77FJb6YCZ4QBo6VjAk/yj4QnpKusTcBy6vA==",license:"MIT",dependencies:{"@babel/code-frame":"^7.\
29.17","@babel/parser":"^7.29.17","@babel/types":"^7.29.17"},engines:{node:">=6.9.0"}},"node_modules/@babel/traverse":{version:"7.29.20",integrity:"sha512-yJWBU\
n9KwtMmRXwyAd0fSntKcxke1Mre5zP58Img03DpZnp1Rz/w4OFAn0y/7Jz3EaaonB8ENwe68URV8d8Rhg==",license:"MIT",dependencies:{"@babel/code-frame":"^7.29.20","@babel/generato\
r":"^7.29.20","@babel/helper-globals":"^7.29.17","@babel/parser":"^7.29.20","@babel/template":"^7.29.17","@babel/types":"^7.29.20",debug:"^4.3.1"},engines:{node:"\
>=6.9.0"}},"node_modules/@babel/types":{version:"7.29.20",integrity:"sha512-Ba/6lOf3owPUZdMZL2e28M8VRCJ9MTC8Kni0sIdTAneihvp+frPRIuVDBMktmpx2Wpk74ZH7OYQ+SZq+KN58\
Kg==",license:"MIT",dependencies:{"@babel/helper-string-parser":"^7.29.20","@babel/helper-validator-identifier":"^7.29.20"},engines:{node:">=6.9.0"}},"node_modu\
les/@colors/colors":{version:"1.5.0",integrity:"sha512-ooWCrlZP11i8GImSjTHYHLkvFDP48nS4+204nGb1RiX/WXYHmJA2III9/e2DWVabCESdW7hBAEzHRqUn9OUVvQ==",license:"MIT",optional:!0,
engines:{node:">=0.1.90"}},"node_modules/@faker-js/faker":{version:"9.9.0",integrity:"sha512-OEl393iCOoo/z8bMezRlJu+GlRGlsKbUAN7jKB6LhnKoqKve5DXRpalbItIIcwnCjs1\
k/FOPjFzcA6Qn+H+YbA==",funding:[{type:"opencollective",url:"https://opencollective.com/fakerjs"}],license:"MIT",engines:{node:">=18.0.0",npm:">=9.0.0"}},"node_m\
odules/@google-cloud/secret-manager":{version:"6.3.0",integrity:"sha512-TUuzu8CchbCd2cXd0pYJSXvDBsEVX3wpZu4iOpdLrXLbYbvCDKhdjDyOyC7vo14qQRE9J6Z0AL2hfX08H+fh3A==",
license:"Apache-2.0",dependencies:{"google-gax":"^5.0.0"},engines:{node:">=18"}},"node_modules/@grpc/grpc-js":{version:"1.14.7",integrity:"sha512-W4W/fcBMGRVtG6\
dW2c7cw2mnpS3hvbBd+oQXjh2iYFTZDk1JJmcNqkM5KSaPubQpamlUUurrlb7G1s9NJeERmQ==",license:"Apache-2.0",dependencies:{"@grpc/proto-loader":"^0.8.0","@js-sdsl/ordered-m\
ap":"^4.4.2"},engines:{node:">=12.10.0"}},"node_modules/@grpc/grpc-js/node_modules/@grpc/proto-loader":{version:"0.8.1",integrity:"sha512-wtF6h+DY6M3YaDBPAmvuuA\
6jV8Sif9MjtOI5euKFWRgCDl5PeDpPsHR9u2l6St5ceY8AZgoNDww5+HvEsXFsGg==",license:"Apache-2.0",dependencies:{"lodash.camelcase":"^4.3.0",long:"^5.0.0",protobufjs:"^7.\
5.5",yargs:"^17.7.2"},bin:{"proto-loader-gen-types":"build/bin/proto-loader-gen-types.js"},engines:{node:">=6"}},"node_modules/@grpc/proto-loader":{version:"0.7\
.15",integrity:"sha512-tMXdRCfYVixjuFK+Hk0Q1s38gV9zDiDJfWL3h1rv4Qc39oILCu1TRTDt7+fGUI8K4G1Fj125Hx/ru3azECWTyQ==",license:"Apache-2.0",dependencies:{"lodash.came\
lcase":"^4.3.0",long:"^5.0.0",protobufjs:"^7.2.5",yargs:"^17.7.2"},bin:{"proto-loader-gen-types":"build/bin/proto-loader-gen-types.js"},engines:{node:">=6"}},"n\
ode_modules/@isaacs/cliui":{version:"8.0.2",integrity:"sha512-O8jcjabXaleOG9DQ0+ARXWZBTfnP4WNAqzuiJK7ll44AmxGKv/J2M4TPjxjY3znBCfvBXFzucm1twdyFybFqEA==",license:"\
ISC",dependencies:{"string-width":"^5.1.2","string-width-cjs":"npm:string-width@^4.2.0","strip-ansi":"^7.0.1","strip-ansi-cjs":"npm:strip-ansi@^6.0.1","wrap-ans\
i":"^8.1.0","wrap-ansi-cjs":"npm:wrap-ansi@^7.0.0"},engines:{node:">=12"}},"node_modules/@isaacs/cliui/node_modules/emoji-regex":{version:"9.2.2",integrity:"sha\
512-L18DaJsXSUk2+42pv8mLs5jJT2hqFkFE4j21wOmgbUqsZ2hL72NsUU785g9RXgo3s0ZNgVl42TiHp3ZtOv/Vyg==",license:"MIT"},"node_modules/@isaacs/cliui/node_modules/string-wid\
th":{version:"5.1.2",integrity:"sha512-HnLOCR3vjcY8beoNLtcjZ5/nxn2afmME6lhrDrebokqMap+XbeW8n9TXpPDOqdGK5qcI3oT0GKTW6wC7EMiVqA==",license:"MIT",dependencies:{eastasianwidth:"\
^0.2.0","emoji-regex":"^9.2.2","strip-ansi":"^7.0.1"},engines:{node:">=12"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/@jitl/quickj\
s-ffi-types":{version:"0.32.0",integrity:"sha512-v9T+GQpmk43VDJ7d72sf0Nexhk+ArvtUihW27dy7lqAl0zBObFKtSBBIm5RBjwIhE8VwsPPm9PNuvPvNqLWUEg==",license:"MIT"},"node_\
modules/@jitl/quickjs-wasmfile-debug-asyncify":{version:"0.32.0",integrity:"sha512-EX8zbXwGqCgAE764M+qvkHtyXDi/FUoMBea0JnES7vCM3P7a2+EOZOjGv85wtZ2sJhI1oJ+nekmqp\
OODFDY+hw==",license:"MIT",dependencies:{"@jitl/quickjs-ffi-types":"0.32.0"}},"node_modules/@jitl/quickjs-wasmfile-debug-sync":{version:"0.32.0",integrity:"sha5\
12-LeYWrPGC1uNCTBWvibo3ZLJj0CSVNYUXvJpXMCmuQ5Sap2cCACc3uvGvYV4homHHBAzfw5akoTqMMS4YFRtw+Q==",license:"MIT",dependencies:{"@jitl/quickjs-ffi-types":"0.32.0"}},"n\
ode_modules/@jitl/quickjs-wasmfile-release-asyncify":{version:"0.32.0",integrity:"sha512-3oSwPfja12ICz4aIblB58cuY8JlEq5Txt8Cut4VLo+LH47QN+mzCnSgnbB03hWzg1LBcc+V\
yyI9UOag7a1NF+Q==",license:"MIT",dependencies:{"@jitl/quickjs-ffi-types":"0.32.0"}},"node_modules/@jitl/quickjs-wasmfile-release-sync":{version:"0.32.0",integrity:"\
sha512-BKNDI/TPBfGlLNGYpLrhcDGXmIk4xHm4MRAisOBnOzpXVn9HZWsfmMAc9WMBrAHjvvds6HOikKeaOBKdPdpVrg==",license:"MIT",dependencies:{"@jitl/quickjs-ffi-types":"0.32.0"}},
"node_modules/@jridgewell/gen-mapping":{version:"0.3.13",integrity:"sha512-2kkt/7niJ6MgEPxF0bYdQ6etZaA+fQvDcLKckhy1yIQOzaoKjBBjSj63/aLVjYE3qhRt5dvM+uUyfCg6UKCBb\
A==",license:"MIT",dependencies:{"@jridgewell/sourcemap-codec":"^1.5.0","@jridgewell/trace-mapping":"^0.3.24"}},"node_modules/@jridgewell/remapping":{version:"2\
.3.5",integrity:"sha512-LI9u/+laYG4Ds1TDKSJW2YPrIlcVYOwi2fUC6xB43lueCjgxV4lffOCZCtYFiH6TNOX+tQKXx97T4IKHbhyHEQ==",license:"MIT",dependencies:{"@jridgewell/gen-m\
apping":"^0.3.5","@jridgewell/trace-mapping":"^0.3.24"}},"node_modules/@jridgewell/resolve-uri":{version:"3.1.3",integrity:"sha512-lhTtjtoEArWBjismtfS761S9Hlyn+\
nIZqOZVYoZ1Xn82PMNMVnk+jj/NhC4fAXGTs7ydONcJiR5vyQBTMDu27g==",license:"MIT",engines:{node:">=6.0.0"}},"node_modules/@jridgewell/sourcemap-codec":{version:"1.6.0",
integrity:"sha512-T7jf+5zgsZHwNJ4lvQ7/aezbyk0nNX+zJVWpmHA7VYsEx7a7qr5Rg5IbtJFqkgze5Y2sruq1RUY8Q837Od7iFw==",license:"MIT"},"node_modules/@jridgewell/trace-mappi\
ng":{version:"0.3.31",integrity:"sha512-zzNR+SdQSDJzc8joaeP8QQoCQr8NuYx2dIIytl1QeBEZHJ9uW6hebsrYgbz8hJwUQao3TWCMtmfV8Nu1twOLAw==",license:"MIT",dependencies:{"@\
jridgewell/resolve-uri":"^3.1.0","@jridgewell/sourcemap-codec":"^1.4.14"}},"node_modules/@js-sdsl/ordered-map":{version:"4.4.2",integrity:"sha512-iUKgm52T8HOE/m\
akSxjqoWhe95ZJA1/G1sYsGev2JDKUSS14KAgg1LHb+Ba+IPow0xflbnSkOsZcO08C7w1gYw==",license:"MIT",funding:{type:"opencollective",url:"https://opencollective.com/js-sdsl"}},
"node_modules/@pkgjs/parseargs":{version:"0.11.0",integrity:"sha512-+1VkjdD0QBLPodGrJUeqarH8VAIvQODIbwh9XpP5Syisf7YoQgsJKPNFoqqLQlu+VQ/tVSshMR6loPMn8U+dPg==",license:"\
MIT",optional:!0,engines:{node:">=14"}},"node_modules/@protobufjs/aspromise":{version:"1.1.2",integrity:"sha512-j+gKExEuLmKwvz3OgROXtrJ2UG2x8Ch2YZUxahh+s1F2HZ+w\
AceUNLkvy6zKCPVRkU++ZWQrdxsUeQXmcg4uoQ==",license:"BSD-3-Clause"},"node_modules/@protobufjs/base64":{version:"1.1.2",integrity:"sha512-AZkcAA5vnN/v4PDqKyMR5lx7h\
ZttPDgClv83E//FMNhR2TMcLUhfRUBHCmSl0oi9zMgDDqRUJkSxO3wm85+XLg==",license:"BSD-3-Clause"},"node_modules/@protobufjs/codegen":{version:"2.0.5",integrity:"sha512-z\
gXFLzW3Ap33e6d0Wlj4MGIm6Ce8O89n/apUaGNB/jx+hw+ruWEp7EwGUshdLKVRCxZW12fp9r40E1mQrf/34g==",license:"BSD-3-Clause"},"node_modules/@protobufjs/eventemitter":{version:"\
1.1.1",integrity:"sha512-vW1GmwMZNnL+gMRaovlh9yZX74kc+TTU3FObkkurpMaRtBfLP3ldjS9KQWlwZgraRE0+dheEEoAxdzcJQ8eXZg==",license:"BSD-3-Clause"},"node_modules/@protob\
ufjs/fetch":{version:"1.1.1",integrity:"sha512-GpptLrs57adMSuHi3VNj0mAF8dwh36LMaYF6XyJ6JMWlVsc+t42tm1HSEDmOs3A8fC9yyeisgLhsTVQokOZ0zw==",license:"BSD-3-Clause",
dependencies:{"@protobufjs/aspromise":"^1.1.1"}},"node_modules/@protobufjs/float":{version:"1.0.2",integrity:"sha512-Ddb+kVXlXst9d+R9PfTIxh1EdNkgoRe5tOX6t01f1lY\
WOvJnSPDBlG241QLzcyPdoNTsblLUdujGSE4RzrTZGQ==",license:"BSD-3-Clause"},"node_modules/@protobufjs/path":{version:"1.1.2",integrity:"sha512-6JOcJ5Tm08dOHAbdR3GrvP\
+yUUfkjG5ePsHYczMFLq3ZmMkAD98cDgcT2iA1lJ9NVwFd4tH/iSSoe44YWkltEA==",license:"BSD-3-Clause"},"node_modules/@protobufjs/pool":{version:"1.1.0",integrity:"sha512-0\
kELaGSIDBKvcgS4zkjz1PeddatrjYcmMWOlAuAPwAeccUrPHdUqo/J6LiymHHEiJT5NrF1UVwxY14f+fy4WQw==",license:"BSD-3-Clause"},"node_modules/@protobufjs/utf8":{version:"1.1.2",
integrity:"sha512-b1UQwcEZ4yCnMCD8DAL1VlbvBJE9/IX4FTIp7BG1xYpf29SLazLSrqUkj4w7Y5y7cCVP6E5tcqqcI0xemPkHug==",license:"BSD-3-Clause"},"node_modules/@smithy/config\
-resolver":{version:"4.7.2",integrity:"sha512-Y1XfSefHIOub9762qm3ShafdlEE/Va8h3kLUeMq765fNeWeNLcOP2YUPr86H1SlyGwZTOqQ67RlBZPZ3k9Djgg==",license:"Apache-2.0",dependencies:{
"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/core":{version:"3.44.0",integrity:"sha512-rBz3OHHN1i3rJhfAcYBszUwypKCy\
MOaSjlssV8ZnIusjsM8qUk4/kqcIejrArQWImLPC3+b4Axi+e0qZYJEzyQ==",license:"Apache-2.0",dependencies:{"@smithy/types":"^4.22.0",tslib:"^2.6.2"},engines:{node:">=18.0\
.0"}},"node_modules/@smithy/credential-provider-imds":{version:"4.6.1",integrity:"sha512-SrTbEieyXlygBjlIWOynQ7Kzk9ES45KWvMhHbHIpVsSlcxpO0tV/ao1O3Qjgg5JjgxGfB+k\
poVVY1b/jkNc1Yg==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.44.0","@smithy/types":"^4.22.0",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_module\
s/@smithy/fetch-http-handler":{version:"5.8.1",integrity:"sha512-h8BdMUrUBhMhMaeK7QqAdINRZezCGuYOCpcOZZ1ewxbHST9rdTd09xwNpvLTYfzDRehxQiReK4SKbdYZxBA+ew==",license:"\
Apache-2.0",dependencies:{"@smithy/core":"^3.39.0","@smithy/types":"^4.20.0",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/hash-node":{version:"\
4.5.2",integrity:"sha512-OcD8fGClTkP0BWHVEAgUp1RZyCw8cKfqTPQ+DgrSF5jvR8zKkw2Aud79L4G/1Fu3QKLcsHExxRIPQCcKx7+xkg==",license:"Apache-2.0",dependencies:{"@smithy/c\
ore":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/invalid-dependency":{version:"4.5.2",integrity:"sha512-VONOgtCxIXtwXrLVZPUdxOELY\
pkFzNizkpbQE5CrJ/OEh12Osx+LVXsLEAF+JcvVqPODmUoOUaovlOjCQHTOow==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18\
.0.0"}},"node_modules/@smithy/is-array-buffer":{version:"2.2.0",integrity:"sha512-GGP3O9QFD24uGeAXYUjwSTXARoqpZykHadOmA8G5vfJPK0/DC67qa//0qvqrJzL1xc8WQWX7/yc7fw\
udjPHPhA==",license:"Apache-2.0",dependencies:{tslib:"^2.6.2"},engines:{node:">=14.0.0"}},"node_modules/@smithy/middleware-content-length":{version:"4.5.2",integrity:"\
sha512-43Ixsc2OE5rhruhc9a1vETUCmK3Yh1AIbg2+wwQUgloOIti2FgPHmPLLBkjIqx8vdmpABtsVlhazNr5TMZKJmA==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"\
^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/middleware-endpoint":{version:"4.7.2",integrity:"sha512-7HgK3/pQQHcD5w9lOPtK53/eDMKDp324Nd4KZ8XvxlcKHi\
WytuM9VwVOB2iy3rutsz/N1WNEWBkaRBayrGnuog==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules\
/@smithy/middleware-retry":{version:"4.8.2",integrity:"sha512-wj0BTZ6SC7YI8hSLMbZCO1BP7k8JOuSUHjRYrZJApqNEiHL6jxaLs5Sr92EeXu5CuVzZOUCFUuewXusWxps0bQ==",license:"\
Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/middleware-serde":{version:"4.5.2",integrity:"\
sha512-5Qeqkw4IdmUQUGR/FRImBruFcnXiwGC8+EOVH377bonkQF66temzxM4HbCnOOQb8U/SClP1IdlFbC7CTmKux4Q==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"\
^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/middleware-stack":{version:"4.5.2",integrity:"sha512-db1TDSBA03WtomPMLWPy69L85vEaQbbnDHlmCYQ7hIqOdD22K\
+k8GlsVYdafYKaFkJaJW2OvcgcXOELGfhtptA==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@s\
mithy/node-config-provider":{version:"4.6.2",integrity:"sha512-zMrXu/O5tPa7GLtra8L4wFG6DACcXT9QV4Ay+WEAjUhXm1dVq7c/q9Qv9gkJZNLY8hmQKg08778kDcxpKNMqOA==",license:"\
Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/node-http-handler":{version:"4.14.3",integrity:"\
sha512-IeuZ1JaLG+l6Cb1z2TR3V/hpWPcNql9zNn17+1me0RqFItC/5sZjBsFM+Z/34jc4KtLfQvNEJPD2Z39pwZ4FzA==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.44.0","@s\
mithy/types":"^4.22.0",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/property-provider":{version:"4.5.2",integrity:"sha512-SPJCSCCGpHf5g5b824\
4ig3WVKIdv2DS+X6cfmy4bpKEYo4VlLYM+bGHpHbfbmp76vegMKQBvs7DEpwQ5YuhKLA==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:"\
>=18.0.0"}},"node_modules/@smithy/protocol-http":{version:"5.6.2",integrity:"sha512-Asd04MaxODN6FNY8EPTeCAM4kPNi3jDUAjZU0Y4F9rHvpLUrrUo7KLcxFgSthywFr6dZfIyDLIJd\
a6jxmVTk5w==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/querystring-builder":{
version:"4.5.2",integrity:"sha512-TLuVW4cGFCj+LirJylCVcFwxcUCpZ5Av0I7K9k/xhm6v6zAUeXSNuZ9e2QKuxcwkgrejL8LZvQTJy42pmq5bOg==",license:"Apache-2.0",dependencies:{"\
@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/signature-v4":{version:"5.8.0",integrity:"sha512-J4N6YJnf2Au5/AHrJOmICs\
DAXGyJ7iJbyIoypzefjaQwJ2/RPdl5kNEuv/+KsUSd71XnirRQZUcU1/qPaq1jfw==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.44.0","@smithy/types":"^4.22.0",tslib:"\
^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/smithy-client":{version:"4.15.2",integrity:"sha512-qweA7dHwcWmq8IN2mIGo7nAfeji1nwWBra+P3nz4R8W8yoQYE6I\
y2bN33I0W3d50MN/V5EiDY/nElr4EHITsrg==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2","@smithy/types":"^4.17.2",tslib:"^2.6.2"},engines:{node:">=18\
.0.0"}},"node_modules/@smithy/types":{version:"4.22.0",integrity:"sha512-ZIa7cVLJjL65a9B7n8iQiDTWdFb9vFduXBb+Q4P7qc5JVoyuH2p1JcG2ajR88kbcdsHv3SUFsa0xZymIS5hjcg=\
=",license:"Apache-2.0",dependencies:{tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/url-parser":{version:"4.5.2",integrity:"sha512-xqZcyU/YjO\
t9ofe8WM1y9aCaAmxel2iRiHpkT0x2BN++mRXw0M4VdxPAOtuux279JndY6wWMiOt5BJ2xmAuMYA==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{
node:">=18.0.0"}},"node_modules/@smithy/util-base64":{version:"4.6.2",integrity:"sha512-wTQX1hPfElIqY6AzM/s6c4UgpMxCL4MwJ5u6340ksLPq78lur6Y+keheIDk5gMX4G3KFh4ME\
RcDt6xhRq+ie1Q==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/util-body-length-\
browser":{version:"4.5.2",integrity:"sha512-QyeUSin/R2nz0hXZ5ObTvhmCQomsr6+ZyHygab5AH5+fTY5xVDQeX1DFKp9uPEwOs6RW26jEn9yqq+4yqIZDrA==",license:"Apache-2.0",dependencies:{
"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/util-body-length-node":{version:"4.5.2",integrity:"sha512-SErsW8pBKTCk\
FEA1RoChwW6/8JYzdcWqWDOsRP0xOtxMYsHOUMcldkcQjtujpKSy2FtlywqygCOxSKarc4TAZw==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{
node:">=18.0.0"}},"node_modules/@smithy/util-buffer-from":{version:"2.2.0",integrity:"sha512-IJdWBbTcMQ6DA0gdNhh/BwrLkDR+ADW5Kr1aZmd4k3DIF6ezMV4R2NIAmT08wQJ3yUK\
82thHWmC/TnK/wpMMIA==",license:"Apache-2.0",dependencies:{"@smithy/is-array-buffer":"^2.2.0",tslib:"^2.6.2"},engines:{node:">=14.0.0"}},"node_modules/@smithy/ut\
il-defaults-mode-browser":{version:"4.6.2",integrity:"sha512-wENSdyLXVzupl1nyPK7JP/wt6Lkph/psRgocKli5NLh7O936L66FrZQ/I9HBHwZ5N0Z4MJUoj8qNdw+/6cTRgA==",license:"\
Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/util-defaults-mode-node":{version:"4.5.2",integrity:"\
sha512-3915rhdCibo7Do927AFV6pXxsIiaKOZGGexJ3LnT2l5CgJZi3DPqZ2ZMhYTIPjiRA3asHhPe0gaFBtxuqXC8aA==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"\
^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/util-endpoints":{version:"3.7.2",integrity:"sha512-16wQS3r4gXctr9/uYB0OUAUOm1LZLUKAsBeG364l64OalFwsRRv\
gO+AjL3OYxmxt060z1ExchX2ayrNVfM0r9Q==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smi\
thy/util-middleware":{version:"4.5.2",integrity:"sha512-wmfA04AZqTwu10EWGKUu4dm/3BZfSedqlqAiQPWVr8OkwFh0MovRDBwc48Pzd2YEEjqpI0JwXVk65TBarff3wQ==",license:"Apach\
e-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/util-retry":{version:"4.6.2",integrity:"sha512-q6\
MXFNu+W4ZCNdNKutzDLP/Hzumd1FU9CQX++P/7ylanYIYiGhgZwSzwZWAw+G1RNcfY+RBYv61XcGlSYhj+BA==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.\
2"},engines:{node:">=18.0.0"}},"node_modules/@smithy/util-utf8":{version:"4.5.2",integrity:"sha512-7wNWV7SugHpcMA7uzEawJNpE0GrasXM7a9E+1+Wm6NxVuDClESac/AKt+G7jM\
ZNUz5vBLWqKlqVV7Sv7AtUr6Q==",license:"Apache-2.0",dependencies:{"@smithy/core":"^3.33.2",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@types/lodash":{
version:"4.17.28",integrity:"sha512-2iP9dTMtHQOGZq086o7CyIVz5h3hCS7xqG1dZg3hfbxqcB5/ZaFD+vOp9ebR8YlbCQr84OQjBiv/qgITjHSrYA==",license:"MIT"},"node_modules/@type\
s/nanoid":{version:"2.1.0",integrity:"sha512-xdkn/oRTA0GSNPLIKZgHWqDTWZsVrieKomxJBOQUK9YDD+zfSgmwD5t4WJYra5S7XyhTw7tfvwznW+pFexaepQ==",license:"MIT",dependencies:{
"@types/node":"*"}},"node_modules/@types/node":{version:"26.6.12",integrity:"sha512-h66s0eBOU3ft10iH445vz5xkINr7pxStqYUwrKDsTPlSFX8cpr95NvPL7//EXRZSWHAS5lhQMp+s\
RWO5a3teXg==",license:"MIT",dependencies:{"undici-types":"~8.9.0"}},"node_modules/@types/qs":{version:"6.15.1",integrity:"sha512-GZHUBZR9hckSUhrxmp1nG6NwdpM9fCu\
nJwyThLW1X3AyHgd9IlHb6VANpQQqDr2o/qQp6McZ3y/IA2rVzKzSbw==",license:"MIT"},"node_modules/@typespec/ts-http-runtime":{version:"0.3.6",integrity:"sha512-jIXhD0eWQ1\
JA6ln/5Dltyx22UxWNrw0hZmhy2rlv6m6KgF7kplHx3g0fzi09lNmTJQRR91OlemYp3xFnvDK9og==",license:"MIT",dependencies:{"http-proxy-agent":"^7.0.0","https-proxy-agent":"^7.\
0.0",tslib:"^2.6.2"},engines:{node:">=20.0.0"}},"node_modules/@usebruno/cli":{version:"4.3.0",integrity:"sha512-UPq2JfRNdACk01/uZhcewVu7JR8nha4opuOLzoFvf3f/wQyL\
Uj8V+sEc0suUja7mVDLvLhT1IVvSeDotrgGqPw==",license:"MIT",dependencies:{"@aws-sdk/credential-providers":"3.1019.0","@usebruno/common":"0.27.0","@usebruno/converte\
rs":"0.25.0","@usebruno/filestore":"0.14.0","@usebruno/js":"0.55.0","@usebruno/lang":"0.41.0","@usebruno/requests":"0.22.0","aws4-axios":"^3.3.15",axios:"1.18.0",
"axios-ntlm":"^1.4.2",chai:"^4.3.7",chalk:"^3.0.0","cli-table3":"^0.6.5","csv-parse":"^5.5.6",debug:"^4.4.3",decomment:"^0.9.5","form-data":"4.0.4","fs-extra":"\
^10.1.0","http-proxy-agent":"^7.0.0","https-proxy-agent":"^7.0.2","iconv-lite":"^0.6.3","js-yaml":"4.3.1",jsesc:"^3.0.2",lodash:"4.18.1",qs:"^6.15.2","socks-pro\
xy-agent":"^8.0.2",xmlbuilder:"^15.1.1",yargs:"^17.6.2"},bin:{bru:"bin/bru.js"}},"node_modules/@usebruno/common":{version:"0.27.0",integrity:"sha512-EkIjzJN4go+\
68D4CsyLDZO8yfrvF1MHPr+HdTtoZv+Wdu84qwN4mPhmYSuhwWRcpCZPAb1h+vFw6be3ykpi6+Q==",license:"MIT"},"node_modules/@usebruno/converters":{version:"0.25.0",integrity:"s\
ha512-C+1RcGE5RgNf2V7og/v3XPFq4ct9xdJ/zTlHk7GjFBoD6Nk4Z3+L60PaVhhWClIMxHPJlbEO/2H+uyFeCeubKw==",license:"MIT",dependencies:{"@usebruno/common":"0.27.0","@usebru\
no/schema":"0.31.0","js-yaml":"4.3.1",jscodeshift:"^17.3.0",lodash:"4.18.1","mime-types":"^3.0.2",nanoid:"3.3.18",xml2js:"^0.6.2"}},"node_modules/@usebruno/file\
store":{version:"0.14.0",integrity:"sha512-8NYBDeRUYRUwU9KOvdtga6i8F7Q7WmsaMfFh1ALoKCuJbTVFbiKAiprJUsvEITA4/RzdIARNWE8tW+TQUAp1Uw==",license:"MIT",dependencies:{
"@types/nanoid":"^2.1.0","@usebruno/common":"0.27.0","@usebruno/lang":"0.41.0",ajv:"^8.18.0",lodash:"4.18.1",nanoid:"3.3.18",yaml:"2.3.4"}},"node_modules/@usebr\
uno/js":{version:"0.55.0",integrity:"sha512-MRStG5vKW85xjeouT1Iv/Blgsgnx7EOI1Ylvjhx5rzL0aDILVNoks/rlQ66ZMXj5N18+9yb58TIXuJ2kfWutrw==",license:"MIT",dependencies:{
"@usebruno/common":"0.27.0","@usebruno/query":"0.3.0","@usebruno/requests":"0.22.0",ajv:"^8.18.0","ajv-formats":"^2.1.1",atob:"^2.1.2",axios:"1.18.0",btoa:"^1.2\
.1",chai:"^4.3.7","chai-string":"^1.5.0",cheerio:"^1.0.0","crypto-js":"^4.2.0",handlebars:"^4.7.9","json-query":"^2.2.2",jsonwebtoken:"^9.0.3",lodash:"4.18.1",moment:"\
^2.29.4",nanoid:"3.3.18","node-fetch":"^2.7.0",path:"^0.12.7","quickjs-emscripten":"^0.32.0",tv4:"^1.3.0",uuid:"^10.0.0","xml-formatter":"^3.5.0",xml2js:"^0.6.2",
yaml:"2.3.4"}},"node_modules/@usebruno/lang":{version:"0.41.0",integrity:"sha512-7goZs70RVrZ4ZA+M2aHF+2RmgWbZIa6hqqtAdT2YEdM9ZcLMzCdfR3M6dAnAH2MG2i+r62guqG0UdVT\
xHO+nlw==",license:"MIT",dependencies:{arcsecond:"^5.0.0",dotenv:"^16.3.1",lodash:"4.18.1","ohm-js":"^16.6.0"}},"node_modules/@usebruno/query":{version:"0.3.0",
integrity:"sha512-8yfNsxVUq1uVW9Oni4U0dSGG7P+XjcuBhkWb+ihNjOOvMp0BsBbnJZIuXpiRoikMo1MvdytyfmweiqLZrgAHPQ==",license:"MIT"},"node_modules/@usebruno/requests":{version:"\
0.22.0",integrity:"sha512-imytyI3pzM1TfVRJ/kq07kI4PdCREL9EN5+YA6H7Pf9pJJTxXY6O0V9d6v0g8DdXtvhZYimrJIQAMQX7dO8lIQ==",license:"MIT",dependencies:{"@aws-sdk/client\
-secrets-manager":"3.1014.0","@aws-sdk/credential-providers":"3.1019.0","@azure/core-rest-pipeline":"^1.18.2","@azure/identity":"^4.13.0","@azure/keyvault-secre\
ts":"^4.9.0","@faker-js/faker":"^9.7.0","@google-cloud/secret-manager":"6.3.0","@grpc/grpc-js":"^1.14.4","@grpc/proto-loader":"^0.7.15","@smithy/node-http-handl\
er":"~4.5.1","@types/qs":"^6.9.18","@usebruno/common":"0.27.0",axios:"1.18.0",debug:"^4.4.3","google-auth-library":"10.5.0","google-protobuf":"^4.0.0","grpc-js-\
reflection-client":"^1.3.0","http-proxy-agent":"~7.0.2","https-proxy-agent":"~7.0.6","is-ip":"^5.0.1","pac-resolver":"^7.0.1",qs:"^6.14.1","quickjs-emscripten":"\
^0.32.0","shell-env":"^4.0.1","socks-proxy-agent":"~8.0.5","tough-cookie":"^6.0.0",ws:"8.21.3"}},"node_modules/@usebruno/requests/node_modules/@smithy/node-http\
-handler":{version:"4.5.3",integrity:"sha512-lc5jFL++x17sPhIwMWJ3YOnqmSjw/2Po6VLDlUIXvxVWRuJwRXnJ4jOBBLB0cfI5BB5ehIl02Fxr1PDvk/kxDw==",license:"Apache-2.0",dependencies:{
"@smithy/protocol-http":"^5.3.14","@smithy/querystring-builder":"^4.2.14","@smithy/types":"^4.14.1",tslib:"^2.6.2"},engines:{node:">=18.0.0"}},"node_modules/@us\
ebruno/schema":{version:"0.31.0",integrity:"sha512-Sk4K7k+jB3HPRswSKqs4Kc0e/vnFJk/fJV+BJnG9g/5KzMvMGDCyZaTL7NXZCz2uIk2tHGnlTWuHiwY8cZpFvA==",license:"MIT",dependencies:{
nanoid:"3.3.18",yup:"^0.32.11"}},"node_modules/agent-base":{version:"7.1.4",integrity:"sha512-MnA+YT8fwfJPgBx3m60MNqakm30XOkyIoH1y6huTQvC0PwZG7ki8NacLBcrPbNoo8v\
EZy7Jpuk7+jMO+CUovTQ==",license:"MIT",engines:{node:">= 14"}},"node_modules/ajv":{version:"8.21.0",integrity:"sha512-Eyl0v5TPG03C86vR1zCZ0FWzVkgnLBKhjRcw9UgatB4\
nKgQtjdyJkfz2ZZtELcr8Mi/8hYgaHs8dDN5vRkwgTA==",license:"MIT",dependencies:{"fast-deep-equal":"^3.1.5","fast-uri":"^3.0.1","json-schema-traverse":"^1.0.0","requi\
re-from-string":"^2.0.2"},funding:{type:"github",url:"https://github.com/sponsors/epoberezkin"}},"node_modules/ajv-formats":{version:"2.1.1",integrity:"sha512-W\
x0Kx52hxE7C18hkMEggYlEifqWZtYaRgouJor+WMdPnQyEK13vgEWyVNup7SoeeoLMsr4kf5h6dOW11I15MUA==",license:"MIT",dependencies:{ajv:"^8.0.0"},peerDependencies:{ajv:"^8.0.0"},
peerDependenciesMeta:{ajv:{optional:!0}}},"node_modules/ansi-regex":{version:"6.6.0",integrity:"sha512-XZ5apbzreCbXSKwPjJstu8R0zOi247w3XYwWxtwBXgpZrCyc1Ka7p9/xY\
0A9/diMewmHbEKz+FIraWaEWjlN5g==",license:"MIT",engines:{node:">=12"},funding:{url:"https://github.com/chalk/ansi-regex?sponsor=1"}},"node_modules/ansi-styles":{
version:"4.3.0",integrity:"sha512-zbB9rCJAT1rbjiVDb2hqKFHNYLxgtk8NURxZ3IZwD3F6NtxbXZQCnnSi1Lkx+IDohdPlFp222wVALIheZJQSEg==",license:"MIT",dependencies:{"color-c\
onvert":"^2.0.1"},engines:{node:">=8"},funding:{url:"https://github.com/chalk/ansi-styles?sponsor=1"}},"node_modules/arcsecond":{version:"5.0.0",integrity:"sha5\
12-J/fHdyadnsIencRsM6oUSsraCKG+Ni9Udcgr/eusxjTzX3SEQtCUQSpP0YtImFPfIK6DdT1nqwN0ng4FqNmwgA==",license:"MIT"},"node_modules/argparse":{version:"2.0.1",integrity:"\
sha512-8+9WqebbFzpX9OR+Wa6O29asIogeRMzcGtAINdpMHHyAg10f05aSFVBbcEqGf/PXw1EjAZ+q2/bEBg3DvurK3Q==",license:"Python-2.0"},"node_modules/assertion-error":{version:"\
1.1.0",integrity:"sha512-jgsaNduz+ndvGyFt3uSuWqvy4lCnIJiovtouQN5JZHOKCS2QuhEdbcQHFhVksz2N2U9hXJo8odG7ETyWlEeuDw==",license:"MIT",engines:{node:"*"}},"node_modul\
es/ast-types":{version:"0.13.4",integrity:"sha512-x1FCFnFifvYDDzTaLII71vG5uvDwgtmDTEVWAxrgeiR8VjMONcCXJx7E+USjDtHlwFmt9MysbqgF9b9Vjr6w+w==",license:"MIT",dependencies:{
tslib:"^2.0.1"},engines:{node:">=4"}},"node_modules/async-function":{version:"1.0.0",integrity:"sha512-hsU18Ae8CDTR6Kgu9DYf0EbCr/a5iGL0rytQDobUcdpYOKokk8LEjVphn\
XkDkgpi0wYVsqrXuP0bZxJaTqdgoA==",license:"MIT",engines:{node:">= 0.4"}},"node_modules/async-generator-function":{version:"1.0.0",integrity:"sha512-+NAXNqgCrB95y\
a4Sr66i1CL2hqLVckAk7xwRYWdcm39/ELQ6YNn1aw5r0bdQtqNZgQpEWzc5yc/igXc7aL5SLA==",license:"MIT",engines:{node:">= 0.4"}},"node_modules/asynckit":{version:"0.4.0",integrity:"\
sha512-Oei9OH4tRh0YqU3GxhX79dM/mwVgvbZJaSNaRk+bshkj0S5cfHcgYakreBjrHwatXKbz+IoIdYLxrKim2MjW0Q==",license:"MIT"},"node_modules/atob":{version:"2.1.2",integrity:"\
sha512-Wm6ukoaOGJi/73p/cl2GvLjTI5JM1k/O14isD73YML8StrH/7/lRFgmg8nICZgD3bZZvjwCGxtMOD3wWNAu8cg==",license:"(MIT OR Apache-2.0)",bin:{atob:"bin/atob.js"},engines:{
node:">= 4.5.0"}},"node_modules/aws4":{version:"1.13.2",integrity:"sha512-lHe62zvbTB5eEABUVi/AwVh0ZKY9rMMDhmm+eeyuuUQbQ3+J+fONVQOZyj+DdrvD4BY33uYniyRJ4UJIaSKAfw\
==",license:"MIT"},"node_modules/aws4-axios":{version:"3.4.0",integrity:"sha512-BlpjvRWiOi52k8bCeoSCTe5jKQQdSqAN18x07WR8sZghzGW6tvtuepz+72pPvImI2vCn2F5HiyLvOVAV\
joha+g==",license:"MIT",workspaces:["infra"],dependencies:{"@aws-sdk/client-sts":"^3.4.1",aws4:"^1.12.0"},engines:{node:">=16"},peerDependencies:{axios:">=1.6.0"}},
"node_modules/axios":{version:"1.18.0",integrity:"sha512-E32NzpYKp++W7XRe52rHiXV2ehxmh3wbdgO7MHeFM+vqxLBYHzt0ElkiImtOBxtOmyp0yoC8C6uESVV84Y2/hw==",license:"MIT",
dependencies:{"follow-redirects":"^1.16.0","form-data":"^4.0.5","https-proxy-agent":"^5.0.1","proxy-from-env":"^2.1.0"}},"node_modules/axios-ntlm":{version:"1.4\
.6",integrity:"sha512-4nR5cbVEBfPMTFkd77FEDpDuaR205JKibmrkaQyNwGcCx0szWNpRZaL0jZyMx4+mVY2PXHjRHuJafv9Oipl0Kg==",license:"MIT",dependencies:{axios:"^1.12.2","des\
.js":"^1.1.0","dev-null":"^0.1.1","js-md4":"^0.3.2"}},"node_modules/axios/node_modules/agent-base":{version:"6.0.2",integrity:"sha512-RZNwNclF7+MS/8bDg70amg32dy\
eZGZxiDuQmZxKLAlQjr3jGyLx+4Kkk58UO7D2QdgFIQCovuSuZESne6RG6XQ==",license:"MIT",dependencies:{debug:"4"},engines:{node:">= 6.0.0"}},"node_modules/axios/node_modul\
es/form-data":{version:"4.0.7",integrity:"sha512-ih1mhUKO67ZUiadFzRnVmvt++G5h/Cvz2+NBUrxB9ll8z89J3sTnvxRWFXPNttCUE0+XYUnWm8zrBx2xJ89J5g==",license:"MIT",dependencies:{
asynckit:"^0.4.0","combined-stream":"^1.0.8","es-set-tostringtag":"^2.1.0",hasown:"^2.0.4","mime-types":"^2.1.35"},engines:{node:">= 6"}},"node_modules/axios/no\
de_modules/https-proxy-agent":{version:"5.0.2",integrity:"sha512-yAXyNsx9X87q1Namyg9a9LYZNUMd6M9wFD5irvg3Too5ISu8s9Is0RUcp862tYBiHme4Pga6hcpkI9AFUxIGyg==",license:"\
MIT",dependencies:{"agent-base":"6",debug:"4"},engines:{node:">= 6"}},"node_modules/axios/node_modules/mime-db":{version:"1.52.0",integrity:"sha512-sPU4uV7dYlvt\
WJxwwxHD0PuihVNiE7TyAbQ5SWxDCB9mUYvOgroQOwYQQOKPJ8CIbE+1ETVlOoK1UC2nU3gYvg==",license:"MIT",engines:{node:">= 0.6"}},"node_modules/axios/node_modules/mime-types":{
version:"2.1.35",integrity:"sha512-ZDY+bPm5zTTF+YpCrAU9nK0UgICYPT0QtT1NZWFv4s++TNkcgVaT0g6+4R2uI4MjQjzysHB1zxuWL50hzaeXiw==",license:"MIT",dependencies:{"mime-d\
b":"1.52.0"},engines:{node:">= 0.6"}},"node_modules/balanced-match":{version:"1.0.2",integrity:"sha512-3oSeUO0TMV67hN1AmbXsK4yaqU7tjiHlbxRDZOpH0KW9+CeX4bRAaX0An\
xt0tx2MrpRpWwQaPwIlISEJhYU5Pw==",license:"MIT"},"node_modules/base64-js":{version:"1.5.1",integrity:"sha512-AKpaYlHn8t4SVbOHCy+b5+KKgvR4vrsD8vbvrbiQJps7fKDTkjkD\
ry6ji0rUJjC0kzbNePLwzxq8iypo41qeWA==",funding:[{type:"github",url:"https://github.com/sponsors/feross"},{type:"patreon",url:"https://www.patreon.com/feross"},{type:"\
consulting",url:"https://feross.org/support"}],license:"MIT"},"node_modules/baseline-browser-mapping":{version:"2.11.47",integrity:"sha512-DgQO4E9pKdgLSv5X5TutY\
Idi6tAgKmOPYHSw3QIIrGcJwuLRk6RiPSjiwhX99KLmXpJ8PCwRh4ROJAMedCgIWQ==",license:"Apache-2.0",bin:{"baseline-browser-mapping":"dist/cli.cjs"},engines:{node:">=6.0.0"}},
"node_modules/bignumber.js":{version:"9.3.1",integrity:"sha512-Ko0uX15oIUS7wJ3Rb30Fs6SkVbLmPBAKdlm7q9+ak9bbIeFf0MwuBsQV6z7+X768/cHsfg+WlysDWJcmthjsjQ==",license:"\
MIT",engines:{node:"*"}},"node_modules/boolbase":{version:"1.0.0",integrity:"sha512-JZOSA7Mo9sNGB8+UjSgzdLtokWAky1zbztM3WRLCbZ70/3cTANmQmOdR7y2g+J0e2WXywy1yS468\
tY+IruqEww==",license:"ISC"},"node_modules/bowser":{version:"2.15.1",integrity:"sha512-ma47ABeUiTsmG4McKDtGCgQSiTCatM97Mlbn13K42N1kPSFE14oN3WFMjtyL4KubhGvQTqYhe\
Kl4Qx2bJtMXLQ==",license:"MIT"},"node_modules/brace-expansion":{version:"2.1.8",integrity:"sha512-BnlDzDYQoplTsZSvPi86CNzmbcb07X8ufR8fk1zivaiEJlXJkiq1MQyDCVmlWc\
sWbj6aWXqHnrwwevbrm/Saig==",license:"MIT",dependencies:{"balanced-match":"^1.0.0"}},"node_modules/browserslist":{version:"4.30.1",integrity:"sha512-HgwQ8fqZzW2w\
TpHVOL9I2NB+cCNtwqidQvnFWLsGCCJv/un56bk1Wzh2fHJRsqtPxp7r88VqAW4Ktx7cXbvSKg==",funding:[{type:"opencollective",url:"https://opencollective.com/browserslist"},{type:"\
tidelift",url:"https://tidelift.com/funding/github/npm/browserslist"},{type:"github",url:"https://github.com/sponsors/ai"}],license:"MIT",dependencies:{"baselin\
e-browser-mapping":"^2.11.46","caniuse-lite":"^1.0.30001835","electron-to-chromium":"^1.5.517","node-releases":"^2.0.72","update-browserslist-db":"^1.4.1"},bin:{
browserslist:"cli.js"},engines:{node:"^6 || ^7 || ^8 || ^9 || ^10 || ^11 || ^12 || >=13.7"}},"node_modules/btoa":{version:"1.2.1",integrity:"sha512-SB4/MIGlsiVk\
McHmT+pSmIPoNDoHg+7cMzmt3Uxt628MTz2487DKSqK/fuhFBrkuqrYv5UCEnACpF4dTFNKc/g==",license:"(MIT OR Apache-2.0)",bin:{btoa:"bin/btoa.js"},engines:{node:">= 0.4.0"}},
"node_modules/buffer-equal-constant-time":{version:"1.0.1",integrity:"sha512-zRpUiDwd/xk6ADqPMATG8vc9VPrkck7T07OIx0gnjmJAnHnTVXNQG3vfvWNuiZIkwu9KrKdA1iJKfsfTVxE\
6NA==",license:"BSD-3-Clause"},"node_modules/buffer-from":{version:"1.1.2",integrity:"sha512-E+XQCRwSbaaiChtv6k6Dwgc+bx+Bs6vuKJHHl5kox/BaKbhiXzqQOwK4cO22yElGp2O\
CmjwVhT3HmxgyPGnJfQ==",license:"MIT"},"node_modules/bundle-name":{version:"4.1.1",integrity:"sha512-DdH81/zPLVS11EUgWq3tEu/xn+EzljlMYooDNdzWEnFha3R3NBMpMV1UqYIp\
jYHV/SgpFKMIX1Oh7o06SjM/oA==",license:"MIT",dependencies:{"run-applescript":"^7.0.0"},engines:{node:">=18"},funding:{url:"https://github.com/sponsors/sindresorh\
us"}},"node_modules/call-bind-apply-helpers":{version:"1.0.2",integrity:"sha512-Sp1ablJ0ivDkSzjcaJdxEunN5/XvksFJ2sMBFfq6x0ryhQV/2b/KwFe21cMpmHtPOSij8K99/wSfoEuT\
ObmuMQ==",license:"MIT",dependencies:{"es-errors":"^1.3.0","function-bind":"^1.1.2"},engines:{node:">= 0.4"}},"node_modules/call-bound":{version:"1.0.4",integrity:"\
sha512-+ys997U96po4Kx/ABpBCqhA9EuxJaQWDQg7295H4hBphv3IZg0boBKuwYpt4YXp6MZ5AmZQnU/tyMTlRpaSejg==",license:"MIT",dependencies:{"call-bind-apply-helpers":"^1.0.2",
"get-intrinsic":"^1.3.0"},engines:{node:">= 0.4"},funding:{url:"https://github.com/sponsors/ljharb"}},"node_modules/caniuse-lite":{version:"1.0.30001835",integrity:"\
sha512-IG9v1v4TDMba/t3JZ1D1z1N+t2WIkFg3OnHbYwKR0tgbFbDK86BjYKUF1tPV4AzSESzvrSEDCPHvNs6oL5oyww==",funding:[{type:"opencollective",url:"https://opencollective.com\
/browserslist"},{type:"tidelift",url:"https://tidelift.com/funding/github/npm/caniuse-lite"},{type:"github",url:"https://github.com/sponsors/ai"}],license:"CC-B\
Y-4.0"},"node_modules/chai":{version:"4.5.0",integrity:"sha512-RITGBfijLkBddZvnn8jdqoTypxvqbOLYQkGGxXzeFjVHvudaPw0HNFD9x928/eUwYWd2dPCugVqspGALTZZQKw==",license:"\
MIT",dependencies:{"assertion-error":"^1.1.0","check-error":"^1.0.3","deep-eql":"^4.1.3","get-func-name":"^2.0.2",loupe:"^2.3.6",pathval:"^1.1.1","type-detect":"\
^4.1.0"},engines:{node:">=4"}},"node_modules/chai-string":{version:"1.6.0",integrity:"sha512-sXV7whDmpax+8H++YaZelgin7aur1LGf9ZhjZa3ojETFJ0uPVuS4XEXuIagpZ/c8uVO\
tsSh4MwOjy5CBLjJSXA==",license:"MIT",peerDependencies:{chai:"^4.1.2"}},"node_modules/chalk":{version:"3.0.0",integrity:"sha512-4D3B6Wf41KOYRFdszmDqMCGq5VV/uMAB2\
73JILmO+3jAlh8X4qDtdtgCR3fxtbLEMzSx22QdhnDcJvu2u1fVwg==",license:"MIT",dependencies:{"ansi-styles":"^4.1.0","supports-color":"^7.1.0"},engines:{node:">=8"}},"no\
de_modules/check-error":{version:"1.0.3",integrity:"sha512-iKEoDYaRmd1mxM90a2OEfWhjsjPpYPuQ+lMYsoxB126+t8fw7ySEO48nmDg5COTjxDI65/Y2OWpeEHk3ZOe8zg==",license:"MI\
T",dependencies:{"get-func-name":"^2.0.2"},engines:{node:"*"}},"node_modules/cheerio":{version:"1.2.0",integrity:"sha512-WDrybc/gKFpTYQutKIK6UvfcuxijIZfMfXaYm8N\
MsPQxSYvf+13fXUJ4rztGGbJcBQ/GF55gvrZ0Bc0bj/mqvg==",license:"MIT",dependencies:{"cheerio-select":"^2.1.0","dom-serializer":"^2.0.0",domhandler:"^5.0.3",domutils:"\
^3.2.2","encoding-sniffer":"^0.2.1",htmlparser2:"^10.1.0",parse5:"^7.3.0","parse5-htmlparser2-tree-adapter":"^7.1.0","parse5-parser-stream":"^7.1.2",undici:"^7.\
19.0","whatwg-mimetype":"^4.0.0"},engines:{node:">=20.18.1"},funding:{url:"https://github.com/cheeriojs/cheerio?sponsor=1"}},"node_modules/cheerio-select":{version:"\
2.1.0",integrity:"sha512-9v9kG0LvzrlcungtnJtpGNxY+fzECQKhK4EGJX2vByejiMX84MFNQw4UxPJl3bFbTMw+Dfs37XaIkCwTZfLh4g==",license:"BSD-2-Clause",dependencies:{boolbase:"\
^1.0.0","css-select":"^5.1.0","css-what":"^6.1.0",domelementtype:"^2.3.0",domhandler:"^5.0.3",domutils:"^3.0.1"},funding:{url:"https://github.com/sponsors/fb55"}},
"node_modules/cli-table3":{version:"0.6.5",integrity:"sha512-+W/5efTR7y5HRD7gACw9yQjqMVvEMLBHmboM/kPWam+H+Hmyrgjh6YncVKK122YZkXrLudzTuAukUw9FnMf7IQ==",license:"\
MIT",dependencies:{"string-width":"^4.2.0"},engines:{node:"10.* || >= 12.*"},optionalDependencies:{"@colors/colors":"1.5.0"}},"node_modules/cliui":{version:"8.0\
.1",integrity:"sha512-BSeNnyus75C4//NQ9gQt1/csTXyo/8Sb+afLAkzAptFuMsod9HFokGNudZpi/oQV73hnVK+sR+5PVRMd+Dr7YQ==",license:"ISC",dependencies:{"string-width":"^4.2\
.0","strip-ansi":"^6.0.1","wrap-ansi":"^7.0.0"},engines:{node:">=12"}},"node_modules/cliui/node_modules/ansi-regex":{version:"5.0.1",integrity:"sha512-quJQXlTSU\
GL2LH9SUXo8VwsY4soanhgo6LNSm84E1LBcE8s3O0wpdiRzyR9z/ZZJMlMWv37qOOb9pdJlMUEKFQ==",license:"MIT",engines:{node:">=8"}},"node_modules/cliui/node_modules/strip-ansi":{
version:"6.0.1",integrity:"sha512-Y38VPSHcqkFrCpFnQ9vuSXmquuv5oXOKpGeT6aGrr3o3Gc9AlVa6JBfUSOCnbxGGZF+/0ooI7KrPuUSztUdU5A==",license:"MIT",dependencies:{"ansi-re\
gex":"^5.0.1"},engines:{node:">=8"}},"node_modules/cliui/node_modules/wrap-ansi":{version:"7.0.0",integrity:"sha512-YVGIj2kamLSTxw6NsZjoBxfSwsn0ycdesmc4p+Q21c5z\
PuZ1pl+NfxVdxPtdHvmNVOQ6XSYG4AUtyt/Fi7D16Q==",license:"MIT",dependencies:{"ansi-styles":"^4.0.0","string-width":"^4.1.0","strip-ansi":"^6.0.0"},engines:{node:">\
=10"},funding:{url:"https://github.com/chalk/wrap-ansi?sponsor=1"}},"node_modules/clone-deep":{version:"4.0.1",integrity:"sha512-neHB9xuzh/wk0dIHweyAXv2aPGZIVk3\
pLMe+/RNzINf17fe0OG96QroktYAUm7SM1PBnzTabaLboqqxDyMU+SQ==",license:"MIT",dependencies:{"is-plain-object":"^2.0.4","kind-of":"^6.0.2","shallow-clone":"^3.0.0"},engines:{
node:">=6"}},"node_modules/clone-regexp":{version:"3.0.0",integrity:"sha512-ujdnoq2Kxb8s3ItNBtnYeXdm07FcU0u8ARAT1lQ2YdMwQC+cdiXX8KoqMVuglztILivceTtp4ivqGSmEmhBU\
Jw==",license:"MIT",dependencies:{"is-regexp":"^3.0.0"},engines:{node:">=12"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/color-conv\
ert":{version:"2.0.1",integrity:"sha512-RRECPsj7iu/xb5oKYcsFHSppFNnsj/52OVTRKb4zP5onXwVF3zVmmToNcOfGC+CRDpfK/U584fMg38ZHCaElKQ==",license:"MIT",dependencies:{"c\
olor-name":"~1.1.4"},engines:{node:">=7.0.0"}},"node_modules/color-name":{version:"1.1.4",integrity:"sha512-dOy+3AuW3a2wNbZHIuMZpTcgjGuLU/uBL/ubcZF9OXbDo8ff4O8y\
Vp5Bf0efS8uEoYo5q4Fx7dY9OgQGXgAsQA==",license:"MIT"},"node_modules/combined-stream":{version:"1.0.8",integrity:"sha512-FQN4MRfuJeHf7cBbBMJFXhKSDq+2kAArBlmRBvcvF\
E5BB1HZKXtSFASDhdlz9zOYwxh8lDdnvmMOe/+5cdoEdg==",license:"MIT",dependencies:{"delayed-stream":"~1.0.0"},engines:{node:">= 0.8"}},"node_modules/commondir":{version:"\
1.0.1",integrity:"sha512-W9pAhw0ja1Edb5GVdIF1mjZw/ASI0AlShXM83UUGe2DVr5TdAPEA1OA8m/g8zWp9x6On7gqufY+FatDbC3MDQg==",license:"MIT"},"node_modules/convert-hrtime":{
version:"5.0.0",integrity:"sha512-lOETlkIeYSJWcbbcvjRKGxVMXJR+8+OQb/mTPbA4ObPMytYIsUbuOE0Jzy60hjARYszq1id0j8KgVhC+WGZVTg==",license:"MIT",engines:{node:">=12"},
funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/convert-source-map":{version:"2.0.0",integrity:"sha512-Kvp459HrV2FEJ1CAsi1Ku+MY3kasH19TF\
ykTz2xWmMeq6bk2NU3XXvfJ+Q61m0xktWwt+1HSYf3JZsTms3aRJg==",license:"MIT"},"node_modules/cross-spawn":{version:"7.1.2",integrity:"sha512-8BPK2r+sKWC8sDinRwLwrFMq2l\
XTBBwzYYEB9LiCznfMurOi4FOvQflq3XOLGG+HPdMSVpe+k/s96+AtDEOgPg==",license:"MIT",dependencies:{"path-key":"^3.1.0","shebang-command":"^2.0.0",which:"^2.0.1"},engines:{
node:">= 8"}},"node_modules/crypto-js":{version:"4.2.0",integrity:"sha512-KALDyEYgpY+Rlob/iriUtjV6d5Eq+Y191A5g4UqLAi8CyGP9N1+FdVbkc1SxKc2r4YAYqG8JzO2KGL+AizD70Q\
==",license:"MIT"},"node_modules/css-select":{version:"5.2.2",integrity:"sha512-TizTzUddG/xYLA3NXodFM0fSbNizXjOKhqiQQwvhlspadZokn1KDy0NZFS0wuEubIYAV5/c1/lAr0Taa\
FXEXzw==",license:"BSD-2-Clause",dependencies:{boolbase:"^1.0.0","css-what":"^6.1.0",domhandler:"^5.0.2",domutils:"^3.0.1","nth-check":"^2.0.1"},funding:{url:"h\
ttps://github.com/sponsors/fb55"}},"node_modules/css-what":{version:"6.2.2",integrity:"sha512-u/O3vwbptzhMs3L1fQE82ZSLHQQfto5gyZzwteVIEyeaY5Fc7R4dapF/BvRoSYFeqf\
Bk4m0V1Vafq5Pjv25wvA==",license:"BSD-2-Clause",engines:{node:">= 6"},funding:{url:"https://github.com/sponsors/fb55"}},"node_modules/csv-parse":{version:"5.6.0",
integrity:"sha512-l3nz3euub2QMg5ouu5U09Ew9Wf6/wQ8I++ch1loQ0ljmzhmfZYrH9fflS22i/PQEvsPvxCwxgz5q7UB8K1JO4Q==",license:"MIT"},"node_modules/data-uri-to-buffer":{version:"\
4.0.1",integrity:"sha512-0R9ikRb668HB7QDxT1vkpuUBtqc53YyAwMwGeUFKRojY/NWKvdZ+9UYtRfGmhqNbRkTSVpMbmyhXipFFv2cb/A==",license:"MIT",engines:{node:">= 12"}},"node_m\
odules/debug":{version:"4.4.3",integrity:"sha512-RGwwWnwQvkVfavKVt22FGLw+xYSdzARwm0ru6DhTVA3umU5hZc28V3kO4stgYryrTlLpuvgI9GiijltAjNbcqA==",license:"MIT",dependencies:{
ms:"^2.1.3"},engines:{node:">=6.0"},peerDependenciesMeta:{"supports-color":{optional:!0}}},"node_modules/decomment":{version:"0.9.5",integrity:"sha512-h0TZ8t6Dp\
49duwyDHo3iw67mnh9/UpFiSSiOb5gDK1sqoXzrfX/SQxIUQd2R2QEiSnqib0KF2fnKnGfAhAs6lg==",license:"MIT",dependencies:{esprima:"4.0.1"},engines:{node:">=6.4",npm:">=2.15"}},
"node_modules/deep-eql":{version:"4.1.4",integrity:"sha512-SUwdGfqdKOwxCPeVYjwSyRpJ7Z+fhpwIAtmCUdZIWZ/YP5R9WAsyuSgpLVDi9bjWoN2LXHNss/dk3urXtdQxGg==",license:"MI\
T",dependencies:{"type-detect":"^4.0.0"},engines:{node:">=6"}},"node_modules/default-browser":{version:"5.5.1",integrity:"sha512-m1pAzaJgZ/gssEqlOhJkPJp8Xly7QyW\
6xcrkUa2KKcDeDSEMP7X8xipU3snUcfisTQx0w1AGae+9UtJSfVnXGw==",license:"MIT",dependencies:{"bundle-name":"^4.1.0","default-browser-id":"^5.0.0"},engines:{node:">=18"},
funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/default-browser-id":{version:"5.0.1",integrity:"sha512-x1VCxdX4t+8wVfd1so/9w+vQ4vx7lKd2Q\
p5tDRutErwmR85OgmfX7RlLRMWafRMY7hbEiXIbudNrjOAPa/hL8Q==",license:"MIT",engines:{node:">=18"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_mod\
ules/default-shell":{version:"2.2.0",integrity:"sha512-sPpMZcVhRQ0nEMDtuMJ+RtCxt7iHPAMBU+I4tAlo5dU1sjRpNax0crj6nR3qKpvVnckaQ9U38enXcwW9nZJeCw==",license:"MIT",engines:{
node:"^12.20.0 || ^14.13.1 || >=16.0.0"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/define-lazy-prop":{version:"3.0.0",integrity:"s\
ha512-N+MeXYoqr3pOgn8xfyRPREN7gHakLYjhsHhWGT3fWAiL4IkAt0iDw14QiiEm2bE30c5XX5q0FtAA3CK5f9/BUg==",license:"MIT",engines:{node:">=12"},funding:{url:"https://github\
.com/sponsors/sindresorhus"}},"node_modules/degenerator":{version:"5.0.1",integrity:"sha512-TllpMR/t0M5sqCXfj85i4XaAzxmS5tVA16dqvdkMwGmzI+dXLXnw3J+3Vdv7VKw+ThlT\
MboK6i9rnZ6Nntj5CQ==",license:"MIT",dependencies:{"ast-types":"^0.13.4",escodegen:"^2.1.0",esprima:"^4.0.1"},engines:{node:">= 14"}},"node_modules/delayed-strea\
m":{version:"1.0.0",integrity:"sha512-ZySD7Nf91aLB0RxL4KGrKHBXl7Eds1DAmEdcoVawXnLD7SDhpNgtuII2aAkg7a7QS41jxPSZ17p4VdGnMHk3MQ==",license:"MIT",engines:{node:">=0\
.4.0"}},"node_modules/des.js":{version:"1.1.0",integrity:"sha512-r17GxjhUCjSRy8aiJpr8/UadFIzMzJGexI3Nmz4ADi9LYSFx4gTBp80+NaX/YsXWWLhpZ7v/v/ubEc/bCNfKwg==",license:"\
MIT",dependencies:{inherits:"^2.0.1","minimalistic-assert":"^1.0.0"}},"node_modules/dev-null":{version:"0.1.1",integrity:"sha512-nMNZG0zfMgmdv8S5O0TM5cpwNbGKRGP\
CxVsr0SmA3NZZy9CYBbuNLL0PD3Acx9e5LIUgwONXtM9kM6RlawPxEQ==",license:"MIT"},"node_modules/dom-serializer":{version:"2.0.0",integrity:"sha512-wIkAryiqt/nV5EQKqQpo3\
SToSOV9J0DnbJqwK7Wv/Trc92zIAYZ4FlMu+JPFW1DfGFt81ZTCGgDEabffXeLyJg==",license:"MIT",dependencies:{domelementtype:"^2.3.0",domhandler:"^5.0.2",entities:"^4.2.0"},
funding:{url:"https://github.com/cheeriojs/dom-serializer?sponsor=1"}},"node_modules/domelementtype":{version:"2.3.0",integrity:"sha512-OLETBj6w0OsagBwdXnPdN0cn\
MfF9opN69co+7ZrbfPGrdpPVNBUj02spi6B1N7wChLQiPn4CSH/zJvXw56gmHw==",funding:[{type:"github",url:"https://github.com/sponsors/fb55"}],license:"BSD-2-Clause"},"node\
_modules/domhandler":{version:"5.0.3",integrity:"sha512-cgwlv/1iFQiFnU96XXgROh8xTeetsnJiDsTc7TYCLFd9+/WNkIqPTxiM/8pSd8VIrhXGTf1Ny1q1hquVqDJB5w==",license:"BSD-2\
-Clause",dependencies:{domelementtype:"^2.3.0"},engines:{node:">= 4"},funding:{url:"https://github.com/fb55/domhandler?sponsor=1"}},"node_modules/domutils":{version:"\
3.2.2",integrity:"sha512-6kZKyUajlDuqlHKVX1w7gyslj9MPIXzIFiz/rGu35uC1wMi+kMhQwGhl4lt9unC9Vb9INnY9Z3/ZA3+FhASLaw==",license:"BSD-2-Clause",dependencies:{"dom-ser\
ializer":"^2.0.0",domelementtype:"^2.3.0",domhandler:"^5.0.3"},funding:{url:"https://github.com/fb55/domutils?sponsor=1"}},"node_modules/dotenv":{version:"16.6.\
1",integrity:"sha512-uBq4egWHTcTt33a72vpSG0z3HnPuIl6NqYcTrKEg2azoEyl2hpW0zqlxysq2pK9HlDIHyHyakeYaYnSAwd8bow==",license:"BSD-2-Clause",engines:{node:">=12"},funding:{
url:"https://dotenvx.com"}},"node_modules/dunder-proto":{version:"1.0.1",integrity:"sha512-KIN/nDJBQRcXw0MLVhZE9iQHmG68qAVIBg9CqmUYjmQIhgij9U5MFvrqkUL5FbtyyzZuO\
eOt0zdeRe4UY7ct+A==",license:"MIT",dependencies:{"call-bind-apply-helpers":"^1.0.1","es-errors":"^1.3.0",gopd:"^1.2.0"},engines:{node:">= 0.4"}},"node_modules/d\
uplexify":{version:"4.1.3",integrity:"sha512-M3BmBhwJRZsSx38lZyhE53Csddgzl5R7xGJNk7CVddZD6CcmwMCH8J+7AprIrQKH7TonKxaCjcv27Qmf+sQ+oA==",license:"MIT",dependencies:{
"end-of-stream":"^1.4.1",inherits:"^2.0.3","readable-stream":"^3.1.1","stream-shift":"^1.0.2"}},"node_modules/eastasianwidth":{version:"0.2.0",integrity:"sha512\
-I88TYZWc9XiYHRQ4/3c5rjjfgkjhLyW2luGIheGERbNQ6OY7yTybanSpDXZa8y7VUP9YmDcYa+eyq4ca7iLqWA==",license:"MIT"},"node_modules/ecdsa-sig-formatter":{version:"1.0.11",integrity:"\
sha512-nagl3RYrbNv6kQkeJIpt6NJZy8twLB/2vtz6yN9Z4vRKHN4/QZJIEbqohALSgwKdnksuY3k5Addp5lg8sVoVcQ==",license:"Apache-2.0",dependencies:{"safe-buffer":"^5.0.1"}},"no\
de_modules/electron-to-chromium":{version:"1.5.518",integrity:"sha512-cxFDu0L6zmUM+dcVmAk9AbxsRN6rMIoL93bldEG6dgoSWl1SCV/VfZP0eNT49pR0me3F5VsCMak6Ilwd33FlOg==",
license:"ISC"},"node_modules/emoji-regex":{version:"8.0.0",integrity:"sha512-MSjYzcWNOA0ewAHpz0MxpYFvwg6yjy1NG3xteoqz644VCo/RPgnr1/GGt+ic3iJTzQ8Eu3TdM14SawnVUmG\
E6A==",license:"MIT"},"node_modules/encoding-sniffer":{version:"0.2.1",integrity:"sha512-5gvq20T6vfpekVtqrYQsSCFZ1wEg5+wW0/QaZMWkFr6BqD3NfKs0rLCx4rrVlSWJeZb5NBJ\
gVLswK/w2MWU+Gw==",license:"MIT",dependencies:{"iconv-lite":"^0.6.3","whatwg-encoding":"^3.1.1"},funding:{url:"https://github.com/fb55/encoding-sniffer?sponsor=\
1"}},"node_modules/end-of-stream":{version:"1.4.5",integrity:"sha512-ooEGc6HP26xXq/N+GCGOT0JKCLDGrq2bQUZrQ7gyrJiZANJ/8YDTxTpQBXGMn+WbIQXNVpyWymm7KYVICQnyOg==",license:"\
MIT",dependencies:{once:"^1.4.0"}},"node_modules/entities":{version:"4.5.0",integrity:"sha512-V0hjH4dGPh9Ao5p0MoRY6BVqtwCjhz6vI5LT8AJ55H+4g9/4vbHx1I54fS0XuclLhD\
HArPQCiMjDxjaL8fPxhw==",license:"BSD-2-Clause",engines:{node:">=0.12"},funding:{url:"https://github.com/fb55/entities?sponsor=1"}},"node_modules/es-define-prope\
rty":{version:"1.0.1",integrity:"sha512-e3nRfgfUZ4rNGL232gUgX06QNyyez04KdjFrF+LTRoOXmrOgFKDg4BCdsjW8EnT69eqdYGmRpJwiPVYNrCaW3g==",license:"MIT",engines:{node:">\
= 0.4"}},"node_modules/es-errors":{version:"1.3.0",integrity:"sha512-Zf5H2Kxt2xjTvbJvP2ZWLEICxA6j+hAmMzIlypy4xcBg1vKVnx89Wy0GbS+kf5cwCVFFzdCFh2XSCFNULS6csw==",license:"\
MIT",engines:{node:">= 0.4"}},"node_modules/es-object-atoms":{version:"1.1.2",integrity:"sha512-HWcBoN6NileqtSydK2FqHbS/LoDd2pqrnQHLyJzBj4kOp/ky2MWMN694xOfkK8/S\
nUsW2DH7EfyVlydKCsm1Zw==",license:"MIT",dependencies:{"es-errors":"^1.3.0"},engines:{node:">= 0.4"}},"node_modules/es-set-tostringtag":{version:"2.1.0",integrity:"\
sha512-j6vWzfrGVfyXxge+O0x5sh6cvxAog0a/4Rdd2K36zCMV5eJ+/+tOAngRO8cODMNWbVRdVlmGZQL2YS3yR8bIUA==",license:"MIT",dependencies:{"es-errors":"^1.3.0","get-intrinsic":"\
^1.2.6","has-tostringtag":"^1.0.2",hasown:"^2.0.2"},engines:{node:">= 0.4"}},"node_modules/escalade":{version:"3.2.0",integrity:"sha512-WUj2qlxaQtO4g6Pq5c29GTcW\
GDyd8itL8zTlipgECz3JesAiiOKotd8JU6otB3PACgG6xkJUyVhboMS+bje/jA==",license:"MIT",engines:{node:">=6"}},"node_modules/escodegen":{version:"2.1.0",integrity:"sha51\
2-2NlIDTwUWJN0mRPQOdtQBzbUHvdGY2P1VXSyU83Q3xKxM7WHX2Ql8dKq782Q9TgQUNOLEzEYu9bzLNj1q88I5w==",license:"BSD-2-Clause",dependencies:{esprima:"^4.0.1",estraverse:"^5\
.2.0",esutils:"^2.0.2"},bin:{escodegen:"bin/escodegen.js",esgenerate:"bin/esgenerate.js"},engines:{node:">=6.0"},optionalDependencies:{"source-map":"~0.6.1"}},"\
node_modules/esprima":{version:"4.0.1",integrity:"sha512-eGuFFw7Upda+g4p+QHvnW0RyTX/SVeJBDM/gCtMARO0cLuT2HcEKnTPvhjV6aGeqrCB/sbNop0Kszm0jsaWU4A==",license:"BSD-\
2-Clause",bin:{esparse:"bin/esparse.js",esvalidate:"bin/esvalidate.js"},engines:{node:">=4"}},"node_modules/estraverse":{version:"5.3.0",integrity:"sha512-MMdAR\
uVEQziNTeJD8DgMqmhwR11BRQ/cBP+pLtYdSTnf3MIO8fFeiINEbX36ZdNlfU/7A9f3gUw49B3oQsvwBA==",license:"BSD-2-Clause",engines:{node:">=4.0"}},"node_modules/esutils":{version:"\
2.0.3",integrity:"sha512-kVscqXk4OCp68SZ0dkgEKVi6/8ij300KBWTJq32P/dYeWTSwK41WyTxalN1eRmA5Z9UU/LX9D7FWSmV9SAYx6g==",license:"BSD-2-Clause",engines:{node:">=0.10.\
0"}},"node_modules/execa":{version:"5.1.1",integrity:"sha512-8uSpZZocAZRBAPIEINJj3Lo9HyGitllczc27Eh5YYojjMFMn8yHMDMaUHE2Jqfq05D/wucwI4JGURyXt1vchyg==",license:"\
MIT",dependencies:{"cross-spawn":"^7.0.3","get-stream":"^6.0.0","human-signals":"^2.1.0","is-stream":"^2.0.0","merge-stream":"^2.0.0","npm-run-path":"^4.0.1",onetime:"\
^5.1.2","signal-exit":"^3.0.3","strip-final-newline":"^2.0.0"},engines:{node:">=10"},funding:{url:"https://github.com/sindresorhus/execa?sponsor=1"}},"node_modu\
les/execa/node_modules/signal-exit":{version:"3.0.7",integrity:"sha512-wnD2ZE+l+SPC/uoS0vXeE9L1+0wuaMqKlfz9AMUo38JsyLSBWSFcHR1Rri62LZc12vLr1gb3jl7iwQhgwpAbGQ==",
license:"ISC"},"node_modules/extend":{version:"3.0.2",integrity:"sha512-fjquC59cD7CyW6urNXK0FBufkZcoiGG80wTuPujX590cB5Ttln20E2UB4S/WARVqhXffZl2LNgS+gQdPIIim/g==",
license:"MIT"},"node_modules/fast-deep-equal":{version:"3.1.5",integrity:"sha512-FtbypQDYF6ec2oKHa0VSv9i/6OLyorn5YhL0q72e4VVu8Inec6UaCbRBhvEVluXXr6JO3Y/612ajh9V\
nS1N2wQ==",license:"MIT"},"node_modules/fast-uri":{version:"3.1.9",integrity:"sha512-hS/0Wt3Ya043oKXs0sIxrMpKQITXhMLIrVAKKXi4gozGC9v7YRWVnXIZzjNPTO02M9BdxLCWqK1\
yRXgNziVyJQ==",funding:[{type:"github",url:"https://github.com/sponsors/fastify"},{type:"opencollective",url:"https://opencollective.com/fastify"}],license:"BSD\
-3-Clause"},"node_modules/fetch-blob":{version:"3.2.0",integrity:"sha512-7yAQpD2UMJzLi1Dqv7qFYnPbaPx7ZfFK6PiIxQ4PfkGPyNyl2Ugx+a/umUonmKqjhM4DnfbMvdX6otXq83soQQ=\
=",funding:[{type:"github",url:"https://github.com/sponsors/jimmywarting"},{type:"paypal",url:"https://paypal.me/jimmywarting"}],license:"MIT",dependencies:{"no\
de-domexception":"^1.0.0","web-streams-polyfill":"^3.0.3"},engines:{node:"^12.20 || >= 14.13"}},"node_modules/find-cache-dir":{version:"2.1.0",integrity:"sha512\
-Tq6PixE0w/VMFfCgbONnkiQIVol/JJL7nRMi20fqzA4NRs9AfeqMGeRdPi3wIhYkxjeBaWh2rxwapn5Tu3IqOQ==",license:"MIT",dependencies:{commondir:"^1.0.1","make-dir":"^2.0.0","p\
kg-dir":"^3.0.0"},engines:{node:">=6"}},"node_modules/find-up":{version:"3.0.0",integrity:"sha512-1yD6RmLI1XBfxugvORwlck6f75tYL+iR0jqwsOrOxMZyGYqUuDhJ0l4AXdO1iX\
/FTs9cBAMEk1gWSEx1kSbylg==",license:"MIT",dependencies:{"locate-path":"^3.0.0"},engines:{node:">=6"}},"node_modules/flow-estree":{version:"0.354.0",integrity:"s\
ha512-iPLdojO0gxsUMhB1YU46y/jb1Z3yYHMsKbvt+AmNc3d/+XmdgJHdJ/A9VJsmVb9MJMDKoPkYFVRXaQebixwe5A==",license:"MIT",engines:{node:">=18"}},"node_modules/flow-parser":{
version:"0.354.0",integrity:"sha512-6fQ/nvkBD4+Pib6kUj06CTEwE1d0jS7crHP3CA0qXJSHqEqO1V/A9+ImMQJjvewbQRJ3bOCtV0zdueDslc+Sow==",license:"MIT",dependencies:{"flow-\
estree":"0.354.0"},engines:{node:">=0.4.0"}},"node_modules/follow-redirects":{version:"1.16.3",integrity:"sha512-toOSoqN6d51Wjf1aOFJYcoVv1aND9rj/CwjLU0Vz40oDuSp\
WDayCeKe4JpL5NL0WdFvoOOCI3BRo69HahjbR1A==",funding:[{type:"individual",url:"https://github.com/sponsors/RubenVerborgh"}],license:"MIT",engines:{node:">=4.0"},peerDependenciesMeta:{
debug:{optional:!0}}},"node_modules/foreground-child":{version:"3.3.1",integrity:"sha512-gIXjKqtFuWEgzFRJA9WCQeSJLZDjgJUOMCMzxtvFq/37KojM1BFGufqsCy0r4qSQmYLsZYM\
eyRqzIWOMup03sw==",license:"ISC",dependencies:{"cross-spawn":"^7.0.6","signal-exit":"^4.0.1"},engines:{node:">=14"},funding:{url:"https://github.com/sponsors/is\
aacs"}},"node_modules/form-data":{version:"4.0.4",integrity:"sha512-KrGhL9Q4zjj0kiUt5OO4Mr/A/jlI2jDYs5eHBpYHPcBEVSiipAvn2Ko2HnPe20rmcuuvMHNdZFp+4IlGTMF0Ow==",license:"\
MIT",dependencies:{asynckit:"^0.4.0","combined-stream":"^1.0.8","es-set-tostringtag":"^2.1.0",hasown:"^2.0.2","mime-types":"^2.1.12"},engines:{node:">= 6"}},"no\
de_modules/form-data/node_modules/mime-db":{version:"1.52.0",integrity:"sha512-sPU4uV7dYlvtWJxwwxHD0PuihVNiE7TyAbQ5SWxDCB9mUYvOgroQOwYQQOKPJ8CIbE+1ETVlOoK1UC2nU\
3gYvg==",license:"MIT",engines:{node:">= 0.6"}},"node_modules/form-data/node_modules/mime-types":{version:"2.1.35",integrity:"sha512-ZDY+bPm5zTTF+YpCrAU9nK0UgIC\
YPT0QtT1NZWFv4s++TNkcgVaT0g6+4R2uI4MjQjzysHB1zxuWL50hzaeXiw==",license:"MIT",dependencies:{"mime-db":"1.52.0"},engines:{node:">= 0.6"}},"node_modules/formdata-p\
olyfill":{version:"4.0.10",integrity:"sha512-buewHzMvYL29jdeQTVILecSaZKnt/RJWjoZCF5OW60Z67/GmSLBkOFM7qh1PI3zFNtJbaZL5eQu1vLfazOwj4g==",license:"MIT",dependencies:{
"fetch-blob":"^3.1.2"},engines:{node:">=12.20.0"}},"node_modules/fs-extra":{version:"10.1.0",integrity:"sha512-oRXApq54ETRj4eMiFzGnHWGy+zo5raudjuxN0b8H7s/RU2oW0\
Wvsx9O0ACRN/kRq9E8Vu/ReskGB5o3ji+FzHQ==",license:"MIT",dependencies:{"graceful-fs":"^4.2.0",jsonfile:"^6.0.1",universalify:"^2.0.0"},engines:{node:">=12"}},"nod\
e_modules/function-bind":{version:"1.1.2",integrity:"sha512-7XHNxH7qX9xG5mIwxkhumTox/MIRNcOgDrxWsMt2pAr23WHp6MrRlN7FBSFpCpr+oVO0F744iUgR82nJMfG2SA==",license:"M\
IT",funding:{url:"https://github.com/sponsors/ljharb"}},"node_modules/function-timeout":{version:"0.1.1",integrity:"sha512-0NVVC0TaP7dSTvn1yMiy6d6Q8gifzbvQafO46\
RtLG/kHJUBNd+pVRGOBoK44wNBvtSPUJRfdVvkFdD3p0xvyZg==",license:"MIT",engines:{node:">=14.16"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modu\
les/gaxios":{version:"7.3.1",integrity:"sha512-kB3rzJV7d9juLZh8/56QTXCwQfxyhdOMdyYk1HdQKFtF8TJTDTZQJtixWIwXdE9Jji91mC41DUNpjleo4L4eAQ==",license:"Apache-2.0",dependencies:{
extend:"^3.0.2","https-proxy-agent":"^7.0.1","node-fetch":"^3.3.2"},engines:{node:">=18"}},"node_modules/gaxios/node_modules/node-fetch":{version:"3.3.2",integrity:"\
sha512-dRB78srN/l6gqWulah9SrxeYnxeddIG30+GOqK/9OlLVyLg3HPnr6SqOWTWOXKRwC2eGYCkZ59NNuSgvSrpgOA==",license:"MIT",dependencies:{"data-uri-to-buffer":"^4.0.0","fetc\
h-blob":"^3.1.4","formdata-polyfill":"^4.0.10"},engines:{node:"^12.20.0 || ^14.13.1 || >=16.0.0"},funding:{type:"opencollective",url:"https://opencollective.com\
/node-fetch"}},"node_modules/gcp-metadata":{version:"8.1.4",integrity:"sha512-iJ9KMsiu+xKtNRX0PmGLSaIU3bUBAyzWTyqKemKPzNPsmmsBCQYmlNg+brEbES7IHSXtdVwzBPzx1vz3FA\
aipw==",license:"Apache-2.0",dependencies:{gaxios:"7.1.3","google-logging-utils":"1.1.3","json-bigint":"^1.0.0"},engines:{node:">=18"}},"node_modules/gcp-metada\
ta/node_modules/gaxios":{version:"7.1.3",integrity:"sha512-YGGyuEdVIjqxkxVH1pUTMY/XtmmsApXrCVv5EU25iX6inEPbV+VakJfLealkBtJN69AQmh1eGOdCl9Sm1UP6XQ==",license:"Ap\
ache-2.0",dependencies:{extend:"^3.0.2","https-proxy-agent":"^7.0.1","node-fetch":"^3.3.2",rimraf:"^5.0.1"},engines:{node:">=18"}},"node_modules/gcp-metadata/no\
de_modules/google-logging-utils":{version:"1.1.3",integrity:"sha512-eAmLkjDjAFCVXg7A1unxHsLf961m6y17QFqXqAXGj/gVkKFrEICfStRfwUlGNfeCEjNRa32JEWOUTlYXPyyKvA==",license:"\
Apache-2.0",engines:{node:">=14"}},"node_modules/gcp-metadata/node_modules/node-fetch":{version:"3.3.2",integrity:"sha512-dRB78srN/l6gqWulah9SrxeYnxeddIG30+GOqK\
/9OlLVyLg3HPnr6SqOWTWOXKRwC2eGYCkZ59NNuSgvSrpgOA==",license:"MIT",dependencies:{"data-uri-to-buffer":"^4.0.0","fetch-blob":"^3.1.4","formdata-polyfill":"^4.0.10"},
engines:{node:"^12.20.0 || ^14.13.1 || >=16.0.0"},funding:{type:"opencollective",url:"https://opencollective.com/node-fetch"}},"node_modules/generator-function":{
version:"2.0.1",integrity:"sha512-SFdFmIJi+ybC0vjlHN0ZGVGHc3lgE0DxPAT0djjVg+kjOnSqclqmj0KQ7ykTOLP6YxoqOvuAODGdcHJn+43q3g==",license:"MIT",engines:{node:">= 0.4"}},
"node_modules/gensync":{version:"1.0.0-beta.2",integrity:"sha512-3hN7NaskYvMDLQY55gnW3NQ+mesEAepTqlg+VEbj7zzqEMBVNhzcGYYeqFo/TlYz6eQiFcp1HcsCZO+nGgS8zg==",license:"\
MIT",engines:{node:">=6.9.0"}},"node_modules/get-caller-file":{version:"2.0.5",integrity:"sha512-DyFP3BM/3YHTQOCUL/w0OZHR0lpKeGrxotcHWcqNEdnltqFwXVfhEBQ94eIo34A\
fQpo0rGki4cyIiftY06h2Fg==",license:"ISC",engines:{node:"6.* || 8.* || >= 10.*"}},"node_modules/get-func-name":{version:"2.0.2",integrity:"sha512-8vXOvuE167CtIc3\
OyItco7N/dpRtBbYOsPsXCz7X/PMnlGjYjSGuZJgM1Y7mmew7BKf9BqvLX2tnOVy1BBUsxQ==",license:"MIT",engines:{node:"*"}},"node_modules/get-intrinsic":{version:"1.3.2",integrity:"\
sha512-o5Gl5nl0wVPUgfrwuy7ALBD75jqN3BmAYUmd0+nn5OiRaJByHKuJJBh2VTqny43STuxj3UPsjXnXPzBklwpLYQ==",license:"MIT",dependencies:{"async-function":"^1.0.0","async-ge\
nerator-function":"^1.0.0","call-bind-apply-helpers":"^1.0.2","es-define-property":"^1.0.1","es-errors":"^1.3.0","es-object-atoms":"^1.1.2","function-bind":"^1.\
1.2","generator-function":"^2.0.1","get-proto":"^1.0.1",gopd:"^1.2.0","has-symbols":"^1.1.0",hasown:"^2.0.4","math-intrinsics":"^1.1.0"},engines:{node:">= 0.4"},
funding:{url:"https://github.com/sponsors/ljharb"}},"node_modules/get-proto":{version:"1.0.1",integrity:"sha512-sTSfBjoXBp89JvIKIefqw7U2CCebsc74kiY6awiGogKtoSGb\
gjYE/G/+l9sF3MWFPNc9IcoOC4ODfKHfxFmp0g==",license:"MIT",dependencies:{"dunder-proto":"^1.0.1","es-object-atoms":"^1.0.0"},engines:{node:">= 0.4"}},"node_modules\
/get-stream":{version:"6.0.1",integrity:"sha512-ts6Wi+2j3jQjqi70w5AlN8DFnkSwC+MqmxEzdEALB2qXZYV3X/b1CTfgPLGJNMeAWxdPfU8FO1ms3NUfaHCPYg==",license:"MIT",engines:{
node:">=10"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/glob":{version:"10.5.0",integrity:"sha512-DfXN8DfhJ7NH3Oe7cFmu3NCu1wKbkReJ8\
TorzSAFbSKrlNaQSKfIzqYqVY8zlbs2NLBbWpRiU52GX2PbaBVNkg==",license:"ISC",dependencies:{"foreground-child":"^3.1.0",jackspeak:"^3.1.2",minimatch:"^9.0.4",minipass:"\
^7.1.2","package-json-from-dist":"^1.0.0","path-scurry":"^1.11.1"},bin:{glob:"dist/esm/bin.mjs"},funding:{url:"https://github.com/sponsors/isaacs"}},"node_modul\
es/google-auth-library":{version:"10.5.0",integrity:"sha512-7ABviyMOlX5hIVD60YOfHw4/CxOfBhyduaYB+wbFWCWoni4N7SLcV46hrVRktuBbZjFC9ONyqamZITN7q3n32w==",license:"A\
pache-2.0",dependencies:{"base64-js":"^1.3.0","ecdsa-sig-formatter":"^1.0.11",gaxios:"^7.0.0","gcp-metadata":"^8.0.0","google-logging-utils":"^1.0.0",gtoken:"^8\
.0.0",jws:"^4.0.0"},engines:{node:">=18"}},"node_modules/google-gax":{version:"5.0.8",integrity:"sha512-M4vpZcXQIC1gqIVGQ7eaU3jXQA6zecStyTXu514TYfThlgSurYJOxHZo\
9fzU6hAgwPWvuEynAVHWyaIk80VeEA==",license:"Apache-2.0",dependencies:{"@grpc/grpc-js":"^1.12.6","@grpc/proto-loader":"^0.8.0",duplexify:"^4.1.3","google-auth-lib\
rary":"10.5.0","google-logging-utils":"1.1.3","node-fetch":"^3.3.2","object-hash":"^3.0.0","proto3-json-serializer":"3.0.4",protobufjs:"^7.5.4","retry-request":"\
^8.0.2",rimraf:"^5.0.1"},engines:{node:">=18"}},"node_modules/google-gax/node_modules/@grpc/proto-loader":{version:"0.8.1",integrity:"sha512-wtF6h+DY6M3YaDBPAmv\
uuA6jV8Sif9MjtOI5euKFWRgCDl5PeDpPsHR9u2l6St5ceY8AZgoNDww5+HvEsXFsGg==",license:"Apache-2.0",dependencies:{"lodash.camelcase":"^4.3.0",long:"^5.0.0",protobufjs:"\
^7.5.5",yargs:"^17.7.2"},bin:{"proto-loader-gen-types":"build/bin/proto-loader-gen-types.js"},engines:{node:">=6"}},"node_modules/google-gax/node_modules/google\
-logging-utils":{version:"1.1.3",integrity:"sha512-eAmLkjDjAFCVXg7A1unxHsLf961m6y17QFqXqAXGj/gVkKFrEICfStRfwUlGNfeCEjNRa32JEWOUTlYXPyyKvA==",license:"Apache-2.0",
engines:{node:">=14"}},"node_modules/google-gax/node_modules/node-fetch":{version:"3.3.2",integrity:"sha512-dRB78srN/l6gqWulah9SrxeYnxeddIG30+GOqK/9OlLVyLg3HPnr\
6SqOWTWOXKRwC2eGYCkZ59NNuSgvSrpgOA==",license:"MIT",dependencies:{"data-uri-to-buffer":"^4.0.0","fetch-blob":"^3.1.4","formdata-polyfill":"^4.0.10"},engines:{node:"\
^12.20.0 || ^14.13.1 || >=16.0.0"},funding:{type:"opencollective",url:"https://opencollective.com/node-fetch"}},"node_modules/google-logging-utils":{version:"1.\
2.0",integrity:"sha512-WE9av4wKDZgRjBwgVUabocx8T6/7o3Ca1Fat46FXDhXVAFibzNadedcOXrdgd1Kzmk8tsk/9ZH89Wyf/SqeZ3A==",license:"Apache-2.0",engines:{node:">=18"}},"no\
de_modules/google-protobuf":{version:"4.0.3",integrity:"sha512-DI6iiRmF8fE/EzvGK5F9b8RxZeumHC2AAhi3xwOEh+GT5eRhJeW1aOtkDxn0W7cVCFQAtwK+ZDwIO1BYz+9WMA==",license:"\
(BSD-3-Clause AND Apache-2.0)"},"node_modules/gopd":{version:"1.2.0",integrity:"sha512-ZUKRh6/kUFoAiTAtTYPZJ3hw9wNxx+BIBOijnlG9PnrJsCcSjs1wyyD6vJpaYtgnzDrKYRSqf\
3OO6Rfa93xsRg==",license:"MIT",engines:{node:">= 0.4"},funding:{url:"https://github.com/sponsors/ljharb"}},"node_modules/graceful-fs":{version:"4.2.12",integrity:"\
sha512-iuyGF2E4oafQfPsRrG2wtY2ILupMhvtdrhzrxB+0VcjsPpSPttpfYdjnGFGsTi5MaJFjI1jOKHPQ6UTbTj9TAw==",license:"BlueOak-1.0.0"},"node_modules/grpc-js-reflection-clien\
t":{version:"1.4.3",integrity:"sha512-J4/Wxk9y+AYwjkX2fS16Kl8hghUV21hwZ8TBujV2+HrcKcj80zYYhLNSrUZddstt5rxpbIJCOsibXAgqlFeVMw==",license:"MIT",dependencies:{"goo\
gle-protobuf":"^4.0.3",lodash:"^4.18.1",protobufjs:"^8.8.1"},peerDependencies:{"@grpc/grpc-js":"^1.14.4"}},"node_modules/grpc-js-reflection-client/node_modules/\
protobufjs":{version:"8.8.1",integrity:"sha512-d9e9179bjXSJdpJ3+R9fP8hzXsnKLyxTjHLG1dUzje8a27pPyXCe6PrcRtgx2rjoM3IZzHd2vAs+6J/BsO1k7Q==",license:"BSD-3-Clause",
dependencies:{long:"^5.3.2"},engines:{node:">=12.0.0"}},"node_modules/gtoken":{version:"8.0.0",integrity:"sha512-+CqsMbHPiSTdtSO14O51eMNlrp9N79gmeqmXeouJOhfucAe\
dHw9noVe/n5uJk3tbKE6a+6ZCQg3RPhVhHByAIw==",license:"MIT",dependencies:{gaxios:"^7.0.0",jws:"^4.0.0"},engines:{node:">=18"}},"node_modules/handlebars":{version:"\
4.7.10",integrity:"sha512-P5VJMVM7qgBn6vjXMw8WG9uVI+ncf2pi72j4de4yz5ZULLj2RGqLYaKOYGsgyrViQ0tePOVlN1tDCCXXtFqXKg==",license:"MIT",dependencies:{minimist:"^1.2.8",
"neo-async":"^2.6.2","source-map":"^0.6.1",wordwrap:"^1.0.0"},bin:{handlebars:"bin/handlebars"},engines:{node:">=0.4.7"},optionalDependencies:{"uglify-js":"^3.1\
.4"}},"node_modules/has-flag":{version:"4.0.0",integrity:"sha512-EykJT/Q1KjTWctppgIAgfSO0tKVuZUjhgMr17kqTumMl6Afv3EISleU7qZUzoXDFTAHTDC4NOoG/ZxU3EvlMPQ==",license:"\
MIT",engines:{node:">=8"}},"node_modules/has-symbols":{version:"1.1.0",integrity:"sha512-1cDNdwJ2Jaohmb3sg4OmKaMBwuC48sYni5HUw2DvsC8LjGTLK9h+eb1X6RyuOHe4hT0ULCW\
68iomhjUoKUqlPQ==",license:"MIT",engines:{node:">= 0.4"},funding:{url:"https://github.com/sponsors/ljharb"}},"node_modules/has-tostringtag":{version:"1.0.2",integrity:"\
sha512-NqADB8VjPFLM2V0VvHUewwwsw0ZWBaIdgo+ieHtK3hasLz4qeCRjYcqfB6AQrBggRKppKF8L52/VqdVsO47Dlw==",license:"MIT",dependencies:{"has-symbols":"^1.0.3"},engines:{node:"\
>= 0.4"},funding:{url:"https://github.com/sponsors/ljharb"}},"node_modules/hasown":{version:"2.0.4",integrity:"sha512-T2UbfbBEF32wiepXIsMlTW9+dDYC6wMh/t/vYA4tuO\
MKqWz/n3vr1NFSxQiyP+zk2mXsoMA/i/7qV6LKut1t1A==",license:"MIT",dependencies:{"function-bind":"^1.1.2"},engines:{node:">= 0.4"}},"node_modules/htmlparser2":{version:"\
10.1.0",integrity:"sha512-VTZkM9GWRAtEpveh7MSF6SjjrpNVNNVJfFup7xTY3UpFtm67foy9HDVXneLtFVt4pMz5kZtgNcvCniNFb1hlEQ==",funding:["https://github.com/fb55/htmlparser\
2?sponsor=1",{type:"github",url:"https://github.com/sponsors/fb55"}],license:"MIT",dependencies:{domelementtype:"^2.3.0",domhandler:"^5.0.3",domutils:"^3.2.2",entities:"\
^7.0.1"}},"node_modules/htmlparser2/node_modules/entities":{version:"7.0.1",integrity:"sha512-TWrgLOFUQTH994YUyl1yT4uyavY5nNB5muff+RtWaqNVCAK408b5ZnnbNAUEWLTCpu\
m9w6arT70i1XdQ4UeOPA==",license:"BSD-2-Clause",engines:{node:">=0.12"},funding:{url:"https://github.com/fb55/entities?sponsor=1"}},"node_modules/http-proxy-agen\
t":{version:"7.0.2",integrity:"sha512-T1gkAiYYDWYx3V5Bmyu7HcfcvL7mUrTWiM6yOfa3PIphViJ/gFPbvidQ+veqSOHci/PxBcDabeUNCzpOODJZig==",license:"MIT",dependencies:{"age\
nt-base":"^7.1.0",debug:"^4.3.4"},engines:{node:">= 14"}},"node_modules/https-proxy-agent":{version:"7.0.7",integrity:"sha512-4dSsCwudKOIIbrSiIobseg/r+lweE7/fM6\
i7pfyi3XfWfESIDDy2J2hPD8WkrYpQdMSUVXoneLItp6yU0+9pLQ==",license:"MIT",dependencies:{"agent-base":"^7.1.2",debug:"4"},engines:{node:">= 14"}},"node_modules/human\
-signals":{version:"2.1.0",integrity:"sha512-B4FFZ6q/T2jhhksgkbEW3HBvWIfDW85snkQgawt07S7J5QXTk6BkNV+0yAeZrM5QpMAdYlocGoljn0sJ/WQkFw==",license:"Apache-2.0",engines:{
node:">=10.17.0"}},"node_modules/iconv-lite":{version:"0.6.3",integrity:"sha512-4fCk79wshMdzMp2rH06qWrJE4iolqLhCUH+OiuIgU++RB0+94NlDL81atO7GX55uUKueo0txHNtvEyI6\
D7WdMw==",license:"MIT",dependencies:{"safer-buffer":">= 2.1.2 < 3.0.0"},engines:{node:">=0.10.0"}},"node_modules/imurmurhash":{version:"0.1.4",integrity:"sha51\
2-JmXMZ6wuvDmLiHEml9ykzqO6lwFbof0GG4IkcGaENdCRDDmMVnny7s5HsIgHCbaq0w2MyPhDqkhTUgS2LU2PHA==",license:"MIT",engines:{node:">=0.8.19"}},"node_modules/inherits":{version:"\
2.0.4",integrity:"sha512-k/vGaX4/Yla3WzyMCvTQOXYeIHvqOKtnqBduzTHpzpQZzAskKMhZ2K+EnBiSM9zGSoIFeMpXKxa4dYeZIQqewQ==",license:"ISC"},"node_modules/ip-address":{version:"\
10.7.8",integrity:"sha512-+8FnKCMojco38ZaIPeXH3tuGvPugGeu9qn3047/yst8m7wfd4B9H4rXTi9rD3hRTIQqYEj8EAea0MpBHR0m6Lg==",license:"MIT",engines:{node:">= 12"}},"node_\
modules/ip-regex":{version:"5.0.0",integrity:"sha512-fOCG6lhoKKakwv+C6KdsOnGvgXnmgfmp0myi3bcNwj3qfwPAxRKWEuFhvEFF7ceYIz6+1jRZ+yguLFAmUNPEfw==",license:"MIT",engines:{
node:"^12.20.0 || ^14.13.1 || >=16.0.0"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/is-docker":{version:"3.0.0",integrity:"sha512-e\
ljcgEDlEns/7AXFosB5K/2nCM4P7FQPkGc/DWLy5rmFEWvZayGrik1d9/QIY5nJ4f9YsVvBkA6kJpHn9rISdQ==",license:"MIT",bin:{"is-docker":"cli.js"},engines:{node:"^12.20.0 || ^14\
.13.1 || >=16.0.0"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/is-fullwidth-code-point":{version:"3.0.0",integrity:"sha512-zymm5+u+\
sCsSWyD9qNaejV3DFvhCKclKdizYaJUuHA83RLjb7nSuGnddCHGv0hk+KY7BMAlsWeK4Ueg6EV6XQg==",license:"MIT",engines:{node:">=8"}},"node_modules/is-inside-container":{version:"\
1.0.0",integrity:"sha512-KIYLCCJghfHZxqjYBE7rEy0OBuTd5xCHS7tHVgvCLkx7StIoaxwNW3hCALgEUjFfeRk+MG/Qxmp/vtETEF3tRA==",license:"MIT",dependencies:{"is-docker":"^3.0\
.0"},bin:{"is-inside-container":"cli.js"},engines:{node:">=14.16"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/is-ip":{version:"5.0.\
1",integrity:"sha512-FCsGHdlrOnZQcp0+XT5a+pYowf33itBalCl+7ovNXC/7o5BhIpG14M3OrpPPdBSIQJCm+0M5+9mO7S9VVTTCFw==",license:"MIT",dependencies:{"ip-regex":"^5.0.0","\
super-regex":"^0.2.0"},engines:{node:">=14.16"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/is-plain-object":{version:"2.0.4",integrity:"\
sha512-h5PpgXkWitc38BBMYawTYMWJHFZJVnBquFE57xFpjB8pJFiF6gZ+bU+WyI/yqXiFR5mdLsgYNaPe8uao6Uv9Og==",license:"MIT",dependencies:{isobject:"^3.0.1"},engines:{node:">\
=0.10.0"}},"node_modules/is-regexp":{version:"3.1.0",integrity:"sha512-rbku49cWloU5bSMI+zaRaXdQHXnthP6DZ/vLnfdSKyL4zUzuWnomtOEiZZOd+ioQ+avFo/qau3KPTc7Fjy1uPA==",
license:"MIT",engines:{node:">=12"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/is-stream":{version:"2.0.1",integrity:"sha512-hFoiJi\
Tl63nn+kstHGBtewWSKnQLpyb155KHheA1l39uvtO9nWIop1p3udqPcUd/xbF1VLMO4n7OI6p7RbngDg==",license:"MIT",engines:{node:">=8"},funding:{url:"https://github.com/sponsors\
/sindresorhus"}},"node_modules/is-wsl":{version:"3.1.1",integrity:"sha512-e6rvdUCiQCAuumZslxRJWR/Doq4VpPR82kqclvcS0efgt430SlGIk05vdCN58+VrzgtIcfNODjozVielycD4Sw\
==",license:"MIT",dependencies:{"is-inside-container":"^1.0.0"},engines:{node:">=16"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/is\
exe":{version:"2.0.0",integrity:"sha512-RHxMLp9lnKHGHRng9QFhRCMbYAcVpn69smSGcq3f36xjgVVWThj4qqLbTLlq7Ssj8B+fIQ1EuCEGI2lKsyQeIw==",license:"ISC"},"node_modules/i\
sobject":{version:"3.0.1",integrity:"sha512-WhB9zCku7EGTj/HQQRz5aUQEUeoQZH2bWcltRErOpymJ4boYE6wL9Tbr23krRPSZ+C5zqNSrSw+Cc7sZZ4b7vg==",license:"MIT",engines:{node:"\
>=0.10.0"}},"node_modules/jackspeak":{version:"3.4.3",integrity:"sha512-OGlZQpz2yfahA/Rd1Y8Cd9SIEsqvXkLVoSw/cgwhnhFMDbsQFeZYoJJ7bIZBS9BcamUW96asq/npPWugM+RQBw==",
license:"BlueOak-1.0.0",dependencies:{"@isaacs/cliui":"^8.0.2"},funding:{url:"https://github.com/sponsors/isaacs"},optionalDependencies:{"@pkgjs/parseargs":"^0.\
11.0"}},"node_modules/js-md4":{version:"0.3.2",integrity:"sha512-/GDnfQYsltsjRswQhN9fhv3EMw2sCpUdrdxyWDOUK7eyD++r3gRhzgiQgc/x4MAv2i1iuQ4lxO5mvqM3vj4bwA==",license:"\
MIT"},"node_modules/js-tokens":{version:"4.0.0",integrity:"sha512-RdJUflcE3cUzKiMqQgsCu06FPu9UdIJO0beYbPhHN4k6apgJtifcoCtT9bcxOpYBtpD2kCM6Sbzg4CausW/PKQ==",license:"\
MIT"},"node_modules/js-yaml":{version:"4.3.1",integrity:"sha512-CY6crGq313MX8GkwvB7tzgp99vjQxY1++5y10/BKN/GUfHqWaOGQMNZkBvqSzsZKWk/ijwHlWzzkLulsGHhjWQ==",funding:[
{type:"github",url:"https://github.com/sponsors/puzrin"},{type:"github",url:"https://github.com/sponsors/nodeca"}],license:"MIT",dependencies:{argparse:"^2.0.1"},
bin:{"js-yaml":"bin/js-yaml.js"}},"node_modules/jscodeshift":{version:"17.4.1",integrity:"sha512-w0OFPrUOwhlp+WI2k6M8lHt4fvm3rtGxythWcxagsd2jAvbr7U3wJVNYIRafmBT\
OIjDn+uL2UpX47rJ8O9QFrA==",license:"MIT",dependencies:{"@babel/core":"^7.24.7","@babel/parser":"^7.24.7","@babel/plugin-transform-class-properties":"^7.24.7","@\
babel/plugin-transform-modules-commonjs":"^7.24.7","@babel/plugin-transform-nullish-coalescing-operator":"^7.24.7","@babel/plugin-transform-optional-chaining":"\
^7.24.7","@babel/plugin-transform-private-methods":"^7.24.7","@babel/preset-flow":"^7.24.7","@babel/preset-typescript":"^7.24.7","@babel/register":"^7.24.6","fl\
ow-parser":"0.*","graceful-fs":"^4.2.4","neo-async":"^2.5.0",picocolors:"^1.0.1",picomatch:"^4.0.2",recast:"^0.23.11",tmp:"^0.2.3","write-file-atomic":"^5.0.1"},
bin:{jscodeshift:"bin/jscodeshift.js"},engines:{node:">=16"},peerDependencies:{"@babel/preset-env":"^7.1.6"},peerDependenciesMeta:{"@babel/preset-env":{optional:!0}}},
"node_modules/jsesc":{version:"3.1.0",integrity:"sha512-/sM3dO2FOzXjKQhJuo0Q173wf2KOo8t4I8vHy6lF9poUp7bKT0/NHE8fPX23PwfhnykfqnC2xRxOnVw5XuGIaA==",license:"MIT",
bin:{jsesc:"bin/jsesc"},engines:{node:">=6"}},"node_modules/json-bigint":{version:"1.0.0",integrity:"sha512-SiPv/8VpZuWbvLSMtTDU8hEfrZWg/mH/nV/b4o0CYbSxu1UIQPLd\
wKOCIyLQX+VIPO5vrLX3i8qtqFyhdPSUSQ==",license:"MIT",dependencies:{"bignumber.js":"^9.0.0"}},"node_modules/json-query":{version:"2.2.2",integrity:"sha512-y+IcVZS\
dqNmS4fO8t1uZF6RMMs0xh3SrTjJr9bp1X3+v0Q13+7Cyv12dSmKwDswp/H427BVtpkLWhGxYu3ZWRA==",engines:{node:"*"}},"node_modules/json-schema-traverse":{version:"1.1.0",integrity:"\
sha512-//F+WGC8uFp9ueYWUKQhHohF6O7Gud7No1BI/o8OsZ/i/m3AshiQbfgyz3tsTrdpATdM9o8/ngzoK2OmGRGeWw==",license:"MIT"},"node_modules/json5":{version:"2.2.3",integrity:"\
sha512-XmOWe7eyHYH14cLdVPoyg+GOH3rYX++KpzrylJwSW98t3Nk+U8XOl8FWKOgwtzdb8lXGf6zYwDUzeHMWfxasyg==",license:"MIT",bin:{json5:"lib/cli.js"},engines:{node:">=6"}},"n\
ode_modules/jsonfile":{version:"6.2.1",integrity:"sha512-zwOTdL3rFQ/lRdBnntKVOX6k5cKJwEc1HdilT71BWEu7J41gXIB2MRp+vxduPSwZJPWBxEzv4yH1wYLJGUHX4Q==",license:"MIT",
dependencies:{universalify:"^2.0.0"},optionalDependencies:{"graceful-fs":"^4.1.6"}},"node_modules/jsonwebtoken":{version:"9.0.3",integrity:"sha512-MT/xP0CrubFRN\
LNKvxJ2BYfy53Zkm++5bX9dtuPbqAeQpTVe0MQTFhao8+Cp//EmJp244xt6Drw/GVEGCUj40g==",license:"MIT",dependencies:{jws:"^4.0.1","lodash.includes":"^4.3.0","lodash.isboole\
an":"^3.0.3","lodash.isinteger":"^4.0.4","lodash.isnumber":"^3.0.3","lodash.isplainobject":"^4.0.6","lodash.isstring":"^4.0.1","lodash.once":"^4.0.0",ms:"^2.1.1",
semver:"^7.5.4"},engines:{node:">=12",npm:">=6"}},"node_modules/jsonwebtoken/node_modules/semver":{version:"7.8.6",integrity:"sha512-9lpSSU4Mly3mrtruwLs1eLK6+gz\
bzqeBFwRNjIjE+9LuDpWdYctrQlQ3ej1Ilgi7gknpsTRnPoLP8DpCHqHIJw==",license:"ISC",bin:{semver:"bin/semver.js"},engines:{node:">=10"}},"node_modules/jwa":{version:"2.\
0.2",integrity:"sha512-mDU7wIfQ2BLa8FpQfK96Kj+yzTGklqQSVMv8lE4xxffUPtPU/IDPIAgvl+x8alQ0+/mqKmQYaQOHSB7WQO3HMg==",license:"MIT",dependencies:{"buffer-equal-const\
ant-time":"^1.0.1","ecdsa-sig-formatter":"1.0.11","safe-buffer":"^5.0.1"}},"node_modules/jws":{version:"4.0.1",integrity:"sha512-EKI/M/yqPncGUUh44xz0PxSidXFr/+r\
0pA70+gIYhjv+et7yxM+s29Y+VGDkovRofQem0fs7Uvf4+YmAdyRduA==",license:"MIT",dependencies:{jwa:"^2.0.1","safe-buffer":"^5.0.1"}},"node_modules/kind-of":{version:"6.\
0.3",integrity:"sha512-dcS1ul+9tmeD95T+x28/ehLgd9mENa3LsvDTtzm3vyBEO7RPptvAD+t44WVXaUjTBRcrpFeFlC8WCruUR456hw==",license:"MIT",engines:{node:">=0.10.0"}},"node_\
modules/locate-path":{version:"3.0.0",integrity:"sha512-7AO748wWnIhNqAuaty2ZWHkQHRSNfPVIsPIfwEOWO22AmaoVrWavlOcMR5nzTLNYvp36X220/maaRsrec1G65A==",license:"MIT",
dependencies:{"p-locate":"^3.0.0","path-exists":"^3.0.0"},engines:{node:">=6"}},"node_modules/lodash":{version:"4.18.1",integrity:"sha512-dMInicTPVE8d1e5otfwmmj\
lxkZoUpiVLwyeTdUsi/Caj/gfzzblBcCE5sRHV/AsjuCmxWrte2TNGSYuCeCq+0Q==",license:"MIT"},"node_modules/lodash-es":{version:"4.18.1",integrity:"sha512-J8xewKD/Gk22OZbh\
pOVSwcs60zhd95ESDwezOFuA3/099925PdHJ7OFHNTGtajL3AlZkykD32HykiMo+BIBI8A==",license:"MIT"},"node_modules/lodash.camelcase":{version:"4.3.0",integrity:"sha512-TwuE\
nCnxbc3rAvhf/LbG7tJUDzhqXyFnv3dtzLOPgCG/hODL7WFnsbwktkD7yUV0RrreP/l1PALq/YSg6VvjlA==",license:"MIT"},"node_modules/lodash.includes":{version:"4.3.0",integrity:"\
sha512-W3Bx6mdkRTGtlJISOvVD/lbqjTlPPUDTMnlXZFnVwi9NKJ6tiAk6LVdlhZMm17VZisqhKcgzpO5Wz91PCt5b0w==",license:"MIT"},"node_modules/lodash.isboolean":{version:"3.0.3",
integrity:"sha512-Bz5mupy2SVbPHURB98VAcw+aHh4vRV5IPNhILUCsOzRmsTmSQ17jIuqopAentWoehktxGd9e/hbIXq980/1QJg==",license:"MIT"},"node_modules/lodash.isinteger":{version:"\
4.0.4",integrity:"sha512-DBwtEWN2caHQ9/imiNeEA5ys1JoRtRfY3d7V9wkqtbycnAmTvRRmbHKDV4a0EYc678/dia0jrte4tjYwVBaZUA==",license:"MIT"},"node_modules/lodash.isnumber":{
version:"3.0.3",integrity:"sha512-QYqzpfwO3/CWf3XP+Z+tkQsfaLL/EnUlXWVkIk5FUPc4sBdTehEqZONuyRt2P67PXAk+NXmTBcc97zw9t1FQrw==",license:"MIT"},"node_modules/lodash.\
isplainobject":{version:"4.0.6",integrity:"sha512-oSXzaWypCMHkPC3NvBEaPHf0KsA5mvPrOPgQWDsbg8n7orZ290M0BmC/jgRZ4vcJ6DTAhjrsSYgdsW/F+MFOBA==",license:"MIT"},"node\
_modules/lodash.isstring":{version:"4.0.1",integrity:"sha512-0wJxfxH1wgO3GrbuP+dTTk7op+6L41QCXbGINEmD+ny/G/eCqGzxyCsh7159S+mgDDcoarnBw6PC1PS5+wUGgw==",license:"\
MIT"},"node_modules/lodash.once":{version:"4.1.1",integrity:"sha512-Sb487aTOCr9drQVL8pIxOzVhafOjZN9UU54hiN8PU3uAiSV7lx1yYNpbNmex2PK6dSJoNTSJUUswT651yww3Mg==",license:"\
MIT"},"node_modules/long":{version:"5.3.2",integrity:"sha512-mNAgZ1GmyNhD7AuqnTG3/VQ26o760+ZYBPKjPvugO8+nLbYfX6TVpJPseBvopbdY+qpZ/lKUnmEc1LeZYS3QAA==",license:"\
Apache-2.0"},"node_modules/loupe":{version:"2.3.7",integrity:"sha512-zSMINGVYkdpYSOBmLi0D1Uo7JU9nVdQKrHxC8eYlV+9YKK9WePqAlL7lSlorG/U2Fw1w0hTBmaa/jrQ3UbPHtA==",license:"\
MIT",dependencies:{"get-func-name":"^2.0.1"}},"node_modules/lru-cache":{version:"5.1.1",integrity:"sha512-KpNARQA3Iwv+jTA0utUVVbrh+Jlrr1Fv0e56GGzAFOXN7dk/FviaDW\
8LHmK52DlcH4WP2n6gI8vN1aesBFgo9w==",license:"ISC",dependencies:{yallist:"^3.0.2"}},"node_modules/make-dir":{version:"2.1.0",integrity:"sha512-LS9X+dc8KLxXCb8dni\
79fLIIUA5VyZoyjSMCwTluaXA0o27cCK0bhXkpgw+sTXVpPy/lSO57ilRixqk0vDmtRA==",license:"MIT",dependencies:{pify:"^4.0.1",semver:"^5.6.0"},engines:{node:">=6"}},"node_m\
odules/make-dir/node_modules/semver":{version:"5.7.3",integrity:"sha512-kM18BPOqTi0+TB68703/GJRpAML5Me+IDQsR1J26YB3EFKKNEyHIVZuWDX7+WKQB3tHwDwgk24BfhdpWUbytvQ==",
license:"ISC",bin:{semver:"bin/semver"}},"node_modules/math-intrinsics":{version:"1.1.0",integrity:"sha512-/IXtbwEk5HTPyEwyKX6hGkYXxM9nbj64B+ilVJnC/R6B0pH5G4V3b\
0pVbL7DBj4tkhBAppbQUlf6F6Xl9LHu1g==",license:"MIT",engines:{node:">= 0.4"}},"node_modules/merge-stream":{version:"2.0.0",integrity:"sha512-abv/qOcuPfk3URPfDzmZU\
1LKmuw8kT+0nIHvKrKgFrwifol/doWcdA4ZqsWQ8ENrFKkd67Mfpo/LovbIUsbt3w==",license:"MIT"},"node_modules/mime-db":{version:"1.54.0",integrity:"sha512-aU5EJuIN2WDemCcAp\
2vFBfp/m4EAhWJnUNSSw0ixs7/kXbd6Pg64EmwJkNdFhB8aWt1sH2CTXrLxo/iAGV3oPQ==",license:"MIT",engines:{node:">= 0.6"}},"node_modules/mime-types":{version:"3.0.2",integrity:"\
sha512-Lbgzdk0h4juoQ9fCKXW4by0UJqj+nOOrI9MJ1sSj4nI8aI2eo1qmvQEie4VD1glsS250n15LsWsYtCugiStS5A==",license:"MIT",dependencies:{"mime-db":"^1.54.0"},engines:{node:"\
>=18"},funding:{type:"opencollective",url:"https://opencollective.com/express"}},"node_modules/mimic-fn":{version:"2.1.0",integrity:"sha512-OqbOk5oEQeAZ8WXWydlu\
9HJjz9WVdEIvamMCcXmuqUYjTknH/sqsWvhQ3vgwKFRR1HpjvNBKQ37nbJgYzGqGcg==",license:"MIT",engines:{node:">=6"}},"node_modules/minimalistic-assert":{version:"1.0.1",integrity:"\
sha512-UtJcAD4yEaGtjPezWuO9wC4nwUnVH/8/Im3yEHQP4b67cXlD/Qr9hdITCU1xDbSEXg2XKNaP8jsReV7vQd00/A==",license:"ISC"},"node_modules/minimatch":{version:"9.0.9",integrity:"\
sha512-OBwBN9AL4dqmETlpS2zasx+vTeWclWzkblfZk7KTA5j3jeOONz/tRCnZomUyvNg83wL5Zv9Ss6HMJXAgL8R2Yg==",license:"ISC",dependencies:{"brace-expansion":"^2.0.2"},engines:{
node:">=16 || 14 >=14.17"},funding:{url:"https://github.com/sponsors/isaacs"}},"node_modules/minimist":{version:"1.2.8",integrity:"sha512-2yyAR8qBkN3YuheJanUpWC\
5U3bb5osDywNB8RzDVlDwDHbocAJveqqj1u8+SVD7jkWT4yvsHCpWqqWqAxb0zCA==",license:"MIT",funding:{url:"https://github.com/sponsors/ljharb"}},"node_modules/minipass":{version:"\
7.1.3",integrity:"sha512-tEBHqDnIoM/1rXME1zgka9g6Q2lcoCkxHLuc7ODJ5BxbP5d4c2Z5cGgtXAku59200Cx7diuHTOYfSBD8n6mm8A==",license:"BlueOak-1.0.0",engines:{node:">=16 |\
| 14 >=14.17"}},"node_modules/moment":{version:"2.31.0",integrity:"sha512-0acOTfMiWOheYS4eoWb80yYMb/JLvVv9SHbs2PehaDzfUG0Bw855SKyk0IKTnPGa5+U2bmi3W68l1+sGLX/pvw\
==",license:"MIT",engines:{node:"*"}},"node_modules/ms":{version:"2.1.3",integrity:"sha512-6FlzubTLZG3J2a/NVCAleEhjzq5oxgHyaCU9yYXvcLsvoVaHJq/s5xXI6/XXP6tz7R9xA\
OtHnSO/tXtF3WRTlA==",license:"MIT"},"node_modules/nanoclone":{version:"0.2.1",integrity:"sha512-wynEP02LmIbLpcYw8uBKpcfF6dmg2vcpKqxeH5UcoKEYdExslsdUA4ugFauuaeYd\
TB76ez6gJW8XAZ6CgkXYxA==",license:"MIT"},"node_modules/nanoid":{version:"3.3.18",integrity:"sha512-DTg4MJbGMWkfi6VZFdNt2/caMbQy4Ou+Op/hJQvGEWcnVfoA1QA+xzRKAzw9j\
D6+GVOOeYr/mIcuDSdug6F6+w==",funding:[{type:"github",url:"https://github.com/sponsors/ai"}],license:"MIT",bin:{nanoid:"bin/nanoid.cjs"},engines:{node:"^10 || ^1\
2 || ^13.7 || ^14 || >=15.0.1"}},"node_modules/neo-async":{version:"2.6.2",integrity:"sha512-Yd3UES5mWCSqR+qNT93S3UoYUkqAZ9lLg8a7g9rimsWmYGK8cVToA4/sF3RrshdyV3s\
AGMXVUmpMYOw+dLpOuw==",license:"MIT"},"node_modules/netmask":{version:"2.1.3",integrity:"sha512-kyhQjDqtI6i5blau5urEL5I3q0uJlowDrLiRwxv4o2gJ/6lnjsZFBLp+HLf8tWva\
6vyjEvaaUtcu1Tn3p8Y5fQ==",license:"MIT",engines:{node:">= 0.4.0"}},"node_modules/node-domexception":{version:"1.0.0",integrity:"sha512-/jKZoMpw0F8GRwl4/eLROPA3c\
fcXtLApP0QzLmUT/HuPCZWyB7IY9ZrMeKw2O/nFIqPQB3PVM9aYm0F312AXDQ==",funding:[{type:"github",url:"https://github.com/sponsors/jimmywarting"},{type:"github",url:"htt\
ps://paypal.me/jimmywarting"}],license:"MIT",engines:{node:">=10.5.0"}},"node_modules/node-fetch":{version:"2.7.0",integrity:"sha512-c4FRfUm/dbcWZ7U+1Wq0AwCyFL+\
3nt2bEw05wfxSz+DWpWsitgmSgYmy2dQdWyKC1694ELPqMs/YzUSNozLt8A==",license:"MIT",dependencies:{"whatwg-url":"^5.0.0"},engines:{node:"4.x || >=6.0.0"},peerDependencies:{
encoding:"^0.1.0"},peerDependenciesMeta:{encoding:{optional:!0}}},"node_modules/node-releases":{version:"2.0.72",integrity:"sha512-DfKVDIpTT6idibqkOHHrgDpjY30KN\
m2NDr1i4pTFwDxkhS4C+9ydkx0IAV9WVMYc5kBtCsNTgTc2BXPcdRELDw==",license:"MIT",engines:{node:">=18"}},"node_modules/npm-run-path":{version:"4.0.1",integrity:"sha512\
-S48WzZW777zhNIrn7gxOlISNAqi9ZC/uQFnRdbeIHhZhCA6UqpkOT8T1G7BvfdgP4Er8gF4sUbaS0i7QvIfCWw==",license:"MIT",dependencies:{"path-key":"^3.0.0"},engines:{node:">=8"}},
"node_modules/nth-check":{version:"2.1.1",integrity:"sha512-lqjrjmaOoAnWfMmBPL+XNnynZh2+swxiX3WUE0s4yEHI6m+AwrK2UZOimIRl3X/4QctVqS8AiZjFqyOGrMXb/w==",license:"B\
SD-2-Clause",dependencies:{boolbase:"^1.0.0"},funding:{url:"https://github.com/fb55/nth-check?sponsor=1"}},"node_modules/object-hash":{version:"3.0.0",integrity:"\
sha512-RSn9F68PjH9HqtltsSnqYC1XXoWe9Bju5+213R98cNGttag9q9yAOTzdbsqvIa7aNm5WffBZFpWYr2aWrklWAw==",license:"MIT",engines:{node:">= 6"}},"node_modules/object-inspe\
ct":{version:"1.14.0",integrity:"sha512-IVgHNlp/jwQX271+Xzoq9LZNTWXxZK+cEOrGBOBxXNbn7fapnZ+Ts6TVMgNOuAezwG2wdtnMX97tTPK6VEnuOQ==",license:"MIT",engines:{node:">\
= 0.4"},funding:{url:"https://github.com/sponsors/ljharb"}},"node_modules/ohm-js":{version:"16.6.0",integrity:"sha512-X9P4koSGa7swgVQ0gt71UCYtkAQGOjciJPJAz74kDx\
Wt8nXbH5HrDOQG6qBDH7SR40ktNv4x61BwpTDE9q4lRA==",license:"MIT",engines:{node:">=0.12.1"}},"node_modules/once":{version:"1.4.0",integrity:"sha512-lNaJgI+2Q5URQBkc\
cEKHTQOPaXdUxnZZElQTZY0MFUAuaEqe1E+Nyvgdz/aIyNi6Z9MzO5dv1H8n58/GELp3+w==",license:"ISC",dependencies:{wrappy:"1"}},"node_modules/onetime":{version:"5.1.2",integrity:"\
sha512-kbpaSSGJTWdAY5KPVeMOKXSrPtr8C8C7wodJbcsd51jRnmD+GZu8Y0VoU6Dm5Z4vWr0Ig/1NKuWRKf7j5aaYSg==",license:"MIT",dependencies:{"mimic-fn":"^2.1.0"},engines:{node:"\
>=6"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/open":{version:"10.2.0",integrity:"sha512-YgBpdJHPyQ2UE5x+hlSXcnejzAvD0b22U2OuAP+8\
OnlJT+PjWPxtgmGqKKc+RgTM63U9gN0YzrYc71R2WT/hTA==",license:"MIT",dependencies:{"default-browser":"^5.2.1","define-lazy-prop":"^3.0.0","is-inside-container":"^1.0\
.0","wsl-utils":"^0.1.0"},engines:{node:">=18"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/p-limit":{version:"2.3.0",integrity:"sha\
512-//88mFWSJx8lxCzwdAABTJL2MyWB12+eIY7MDL2SqLmAkeKU9qxRvWuSyTjm3FUmpBEMuFfckAIqEaVGUDxb6w==",license:"MIT",dependencies:{"p-try":"^2.0.0"},engines:{node:">=6"},
funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/p-locate":{version:"3.0.0",integrity:"sha512-x+12w/To+4GFfgJhBEpiDcLozRJGegY+Ei7/z0tSLkM\
mxGZNybVMSfWj9aJn8Z5Fc7dBUNJOOVgPv2H7IwulSQ==",license:"MIT",dependencies:{"p-limit":"^2.0.0"},engines:{node:">=6"}},"node_modules/p-try":{version:"2.2.0",integrity:"\
sha512-R4nPAVTAU0B9D35/Gk3uJf/7XYbQcyohSKdvAxIRSNghFl4e71hVoGnBNQz9cWaXxO2I10KTC+3jMdvvoKw6dQ==",license:"MIT",engines:{node:">=6"}},"node_modules/pac-resolver":{
version:"7.0.1",integrity:"sha512-5NPgf87AT2STgwa2ntRMr45jTKrYBGkVU36yT0ig/n/GMAa3oPqhZfIQ2kMEimReg0+t9kZViDVZ83qfVUlckg==",license:"MIT",dependencies:{degenerator:"\
^5.0.0",netmask:"^2.0.2"},engines:{node:">= 14"}},"node_modules/package-json-from-dist":{version:"1.0.1",integrity:"sha512-UEZIS3/by4OC8vL3P2dTXRETpebLI2NiI5vIr\
jaD/5UtrkFX/tNbwjTSRAGC/+7CAo2pIcBaRgWmcBBHcsaCIw==",license:"BlueOak-1.0.0"},"node_modules/parse5":{version:"7.3.0",integrity:"sha512-IInvU7fabl34qmi9gY8XOVxhY\
yMyuH2xUNpb2q8/Y+7552KlejkRvqvD19nMoUW/uQGGbqNpA6Tufu5FL5BZgw==",license:"MIT",dependencies:{entities:"^6.0.0"},funding:{url:"https://github.com/inikulin/parse5\
?sponsor=1"}},"node_modules/parse5-htmlparser2-tree-adapter":{version:"7.1.0",integrity:"sha512-ruw5xyKs6lrpo9x9rCZqZZnIUntICjQAd0Wsmp396Ul9lN/h+ifgVV1x1gZHi8eu\
ej6wTfpqX8j+BFQxF0NS/g==",license:"MIT",dependencies:{domhandler:"^5.0.3",parse5:"^7.0.0"},funding:{url:"https://github.com/inikulin/parse5?sponsor=1"}},"node_m\
odules/parse5-parser-stream":{version:"7.1.2",integrity:"sha512-JyeQc9iwFLn5TbvvqACIF/VXG6abODeB3Fwmv/TGdLk2LfbWkaySGY72at4+Ty7EkPZj854u4CrICqNk2qIbow==",license:"\
MIT",dependencies:{parse5:"^7.0.0"},funding:{url:"https://github.com/inikulin/parse5?sponsor=1"}},"node_modules/parse5/node_modules/entities":{version:"6.0.1",integrity:"\
sha512-aN97NXWF6AWBTahfVOIrB/NShkzi5H7F9r1s9mD3cDj4Ko5f2qhhVoYMibXF7GlLveb/D2ioWay8lxI97Ven3g==",license:"BSD-2-Clause",engines:{node:">=0.12"},funding:{url:"ht\
tps://github.com/fb55/entities?sponsor=1"}},"node_modules/path":{version:"0.12.7",integrity:"sha512-aXXC6s+1w7otVF9UletFkFcDsJeO7lSZBPUQhtb5O0xJe8LtYhj/GxldoL09\
bBj9+ZmE2hNoHqQSFMN5fikh4Q==",license:"MIT",dependencies:{process:"^0.11.1",util:"^0.10.3"}},"node_modules/path-exists":{version:"3.0.0",integrity:"sha512-bpC7G\
YwiDYQ4wYLe+FA8lhRjhQCMcQGuSgGGqDkg/QerRWw9CmGRT0iSOVRSZJ29NMLZgIzqaljJ63oaL4NIJQ==",license:"MIT",engines:{node:">=4"}},"node_modules/path-key":{version:"3.1.1",
integrity:"sha512-ojmeN0qd+y0jszEtoY48r0Peq5dwMEkIlCOu6Q5f41lfkswXuKtYrhgoTpLnyIcHm24Uhqx+5Tqm2InSwLhE6Q==",license:"MIT",engines:{node:">=8"}},"node_modules/pa\
th-scurry":{version:"1.11.1",integrity:"sha512-Xa4Nw17FS9ApQFJ9umLiJS4orGjm7ZzwUrwamcGQuHSzDyth9boKDaycYdDcZDuqYATXw4HFXgaqWTctW/v1HA==",license:"BlueOak-1.0.0",
dependencies:{"lru-cache":"^10.2.0",minipass:"^5.0.0 || ^6.0.2 || ^7.0.0"},engines:{node:">=16 || 14 >=14.18"},funding:{url:"https://github.com/sponsors/isaacs"}},
"node_modules/path-scurry/node_modules/lru-cache":{version:"10.4.3",integrity:"sha512-JNAzZcXrCt42VGLuYz0zfAzDfAvJWW6AfYlDBQyDV5DClI2m5sAmK+OIO7s59XfsRsWHp02jAJ\
rRadPRGTt6SQ==",license:"ISC"},"node_modules/pathval":{version:"1.1.1",integrity:"sha512-Dp6zGqpTdETdR63lehJYPeIOqpiNBNtc7BpWSLrOje7UaIsE5aY92r/AunQA7rsXvet3lrJ\
3JnZX29UPTKXyKQ==",license:"MIT",engines:{node:"*"}},"node_modules/picocolors":{version:"1.1.1",integrity:"sha512-xceH2snhtb5M9liqDsmEw56le376mTZkEX/jEb/RxNFyeg\
Nul7eNslCXP9FDj/Lcu0X8KEyMceP2ntpaHrDEVA==",license:"ISC"},"node_modules/picomatch":{version:"4.0.7",integrity:"sha512-qcJu88Q2IWqJsDD529JKMdwGm/dvInW4HvQnRwiH9\
JtihJvzGOscDtHE3x1pBKeUOTysQ8kVmLnJ2kJu7yhcGA==",license:"MIT",engines:{node:">=12"},funding:{url:"https://github.com/sponsors/jonschlinkert"}},"node_modules/pi\
fy":{version:"4.0.1",integrity:"sha512-uB80kBFb/tfd68bVleG9T5GGsGPjJrLAUpR5PZIrhBnIaRTQRjqdJSsIKkOP6OAIFbj7GOrcudc5pNjZ+geV2g==",license:"MIT",engines:{node:">=\
6"}},"node_modules/pirates":{version:"4.0.7",integrity:"sha512-TfySrs/5nm8fQJDcBDuUng3VOUKsd7S+zqvbOTiGXHfxX4wK31ard+hoNuvkicM/2YFzlpDgABOevKSsB4G/FA==",license:"\
MIT",engines:{node:">= 6"}},"node_modules/pkg-dir":{version:"3.0.0",integrity:"sha512-/E57AYkoeQ25qkxMj5PBOVgF8Kiu/h7cYS30Z5+R7WaiCCBfLq58ZI/dSeaEKb9WVJV5n/03Qw\
rN3IeWIFllvw==",license:"MIT",dependencies:{"find-up":"^3.0.0"},engines:{node:">=6"}},"node_modules/process":{version:"0.11.10",integrity:"sha512-cdGef/drWFoydD\
1JsMzuFf8100nZl+GT+yacc2bEced5f9Rjk4z+WtFUTBu9PhOi9j/jfmBPu0mMEY4wIdAF8A==",license:"MIT",engines:{node:">= 0.6.0"}},"node_modules/property-expr":{version:"2.0.\
6",integrity:"sha512-SVtmxhRE/CGkn3eZY1T6pC8Nln6Fr/lu1mKSgRud0eC73whjGfoAogbn78LkD8aFL0zz3bAFerKSnOl7NlErBA==",license:"MIT"},"node_modules/proto3-json-serializ\
er":{version:"3.0.4",integrity:"sha512-E1sbAYg3aEbXrq0n1ojJkRHQJGE1kaE/O6GLA94y8rnJBfgvOPTOd1b9hOceQK1FFZI9qMh1vBERCyO2ifubcw==",license:"Apache-2.0",dependencies:{
protobufjs:"^7.4.0"},engines:{node:">=18"}},"node_modules/protobufjs":{version:"7.6.6",integrity:"sha512-dYDWdjSl5RNb7SgPxGQcRU+GtvP7s2fpkrY0r432PcOIaZ0/rBcxEZn\
QN67iJhFuQiVw754JDoPruPCNdGsbjg==",hasInstallScript:!0,license:"BSD-3-Clause",dependencies:{"@protobufjs/aspromise":"^1.1.2","@protobufjs/base64":"^1.1.2","@pro\
tobufjs/codegen":"^2.0.5","@protobufjs/eventemitter":"^1.1.1","@protobufjs/fetch":"^1.1.1","@protobufjs/float":"^1.0.2","@protobufjs/path":"^1.1.2","@protobufjs\
/pool":"^1.1.0","@protobufjs/utf8":"^1.1.1","@types/node":">=13.7.0",long:"^5.3.2"},engines:{node:">=12.0.0"}},"node_modules/proxy-from-env":{version:"2.1.0",integrity:"\
sha512-cJ+oHTW1VAEa8cJslgmUZrc+sjRKgAKl3Zyse6+PV38hZe/V6Z14TbCuXcan9F9ghlz4QrFr2c92TNF82UkYHA==",license:"MIT",engines:{node:">=10"}},"node_modules/qs":{version:"\
6.17.2",integrity:"sha512-bvpC1/FAyCs9N4zOou5SfKHfyzEnDadNuspMmBKFU7enxU6Mx2DMtDhXavBs2G3SC1SpyDhJkOk5InIIMMEksw==",license:"BSD-3-Clause",dependencies:{"es-def\
ine-property":"^1.0.1","side-channel":"^1.1.1"},engines:{node:">=0.6"},funding:{url:"https://github.com/sponsors/ljharb"}},"node_modules/quickjs-emscripten":{version:"\
0.32.0",integrity:"sha512-So0Sqw869y/S2oE3Nuc0uT3Dhqgvsj8FSrwBdsuTosVsG8ME5/OcudU1GxsrIFdFABgy17GHnTVO9TYV/bLQcA==",license:"MIT",dependencies:{"@jitl/quickjs-w\
asmfile-debug-asyncify":"0.32.0","@jitl/quickjs-wasmfile-debug-sync":"0.32.0","@jitl/quickjs-wasmfile-release-asyncify":"0.32.0","@jitl/quickjs-wasmfile-release\
-sync":"0.32.0","quickjs-emscripten-core":"0.32.0"},engines:{node:">=16.0.0"}},"node_modules/quickjs-emscripten-core":{version:"0.32.0",integrity:"sha512-QFnPfj\
Fey8EqknSrSxe1hZrf1/8z7/6s1QzGOmKo6++02r7QRRX7ZoyNaZh7JuVjWsVW87KnQrbZqnHkOAzUyg==",license:"MIT",dependencies:{"@jitl/quickjs-ffi-types":"0.32.0"}},"node_modul\
es/readable-stream":{version:"3.6.2",integrity:"sha512-9u/sniCrY3D5WdsERHzHE4G2YCXqoG5FTHUiCC4SIbr6XcLZBY05ya9EKjYek9O5xOAwjGq+1JdGBAS7Q9ScoA==",license:"MIT",dependencies:{
inherits:"^2.0.3",string_decoder:"^1.1.1","util-deprecate":"^1.0.1"},engines:{node:">= 6"}},"node_modules/recast":{version:"0.23.21",integrity:"sha512-mFAyJq9vU\
bSTARLZUvAEf1z3YxlvAwswbmxMx2mPA/MSm4KmpwvwvhsH/NIrZhyOuwD60Lzyw2qh83uCbgTPYw==",license:"MIT",dependencies:{"ast-types":"^0.16.1",esprima:"~4.0.0","source-map":"\
~0.6.1","tiny-invariant":"^1.3.3",tslib:"^2.0.1"},engines:{node:">= 4"}},"node_modules/recast/node_modules/ast-types":{version:"0.16.4",integrity:"sha512-7PQ7ST\
y8RhUOJa5zHs2NggeslPfmdd7B7T3uyultGMQaA9A7VzB4vYy/GqKjnY+VY6OcSFNmN1EgL0C8v0No5Q==",license:"MIT",dependencies:{tslib:"^2.0.1"},engines:{node:">=4"}},"node_modu\
les/require-directory":{version:"2.1.1",integrity:"sha512-fGxEI7+wsG9xrvdjsrlmL22OMTTiHRwAMroiEeMgq8gzoLC/PQr7RsRDSTLUg/bZAZtF+TVIkHc6/4RIKrui+Q==",license:"MIT",
engines:{node:">=0.10.0"}},"node_modules/require-from-string":{version:"2.0.2",integrity:"sha512-Xf0nWe6RseziFMu+Ap9biiUbmplq6S9/p+7w7YXP/JBHhrUDDUhwa+vANyubuqf\
ZWTveU//DYVGsDG7RKL/vEw==",license:"MIT",engines:{node:">=0.10.0"}},"node_modules/retry-request":{version:"8.0.4",integrity:"sha512-pI6/7eabUYkZxamkOq0g0uMxKLLG\
njzhefY+vL8bVXag5rto4OU2YBTPytWLuHH7aEKD6fn7kJycQfid0Mwnkw==",license:"MIT",dependencies:{extend:"^3.0.2","teeny-request":"^10.0.0"},engines:{node:">=18"}},"nod\
e_modules/rimraf":{version:"5.0.10",integrity:"sha512-l0OE8wL34P4nJH/H2ffoaniAokM2qSmrtXHmlpvYr5AVVX8msAyW0l8NVJFDxlSK4u3Uh/f41cQheDVdnYijwQ==",license:"ISC",dependencies:{
glob:"^10.3.7"},bin:{rimraf:"dist/esm/bin.mjs"},funding:{url:"https://github.com/sponsors/isaacs"}},"node_modules/run-applescript":{version:"7.1.0",integrity:"s\
ha512-DPe5pVFaAsinSaV6QjQ6gdiedWDcRCbUuiQfQa2wmWV7+xC9bGulGI8+TdRmoFkAPaBXk8CrAbnlY2ISniJ47Q==",license:"MIT",engines:{node:">=18"},funding:{url:"https://github\
.com/sponsors/sindresorhus"}},"node_modules/safe-buffer":{version:"5.2.1",integrity:"sha512-rp3So07KcdmmKbGvgaNxQSJr7bGVSVk5S9Eq1F+ppbRo70+YeaDxkw5Dd8NPN+GD6bjn\
Ym2VuPuCXmpuYvmCXQ==",funding:[{type:"github",url:"https://github.com/sponsors/feross"},{type:"patreon",url:"https://www.patreon.com/feross"},{type:"consulting",
url:"https://feross.org/support"}],license:"MIT"},"node_modules/safer-buffer":{version:"2.1.2",integrity:"sha512-YZo3K82SD7Riyi0E1EQPojLz7kpepnSQI9IyPbHHg1XXXev\
b5dJI7tpyN2ADxGcQbHG7vcyRHk0cbwqcQriUtg==",license:"MIT"},"node_modules/sax":{version:"1.8.1",integrity:"sha512-eeTfYeNqx5qwVmnVcjreqzKR0tI7o/eTIKSEUjD3Wwje1jnj\
M0tJSvt4uCgn3HuXbBe7gC58sGhMklF6uCSOpQ==",license:"BlueOak-1.0.0",engines:{node:">=11.0.0"}},"node_modules/semver":{version:"6.3.2",integrity:"sha512-GYrCADwpu6\
yV5OAvchkQ27Z5wwMxWAEMg5NNWjyHh/5DboFFqbdbvYNIvZouQpxXyeMPoTOh0vdPYKlf0ZswdQ==",license:"ISC",bin:{semver:"bin/semver.js"}},"node_modules/shallow-clone":{version:"\
3.0.1",integrity:"sha512-/6KqX+GVUdqPuPPd2LxDDxzX6CAbjJehAAOKlNpqqUpAqPM6HeL8f+o3a+JsyGjn2lv0WY8UsTgUJjU9Ok55NA==",license:"MIT",dependencies:{"kind-of":"^6.0.2"},
engines:{node:">=8"}},"node_modules/shebang-command":{version:"2.0.0",integrity:"sha512-kHxr2zZpYtdmrN1qDjrrX/Z1rR1kG8Dx+gkpK1G4eXmvXswmcE1hTWBWYUzlraYw1/yZp6Yu\
DY77YtvbN0dmDA==",license:"MIT",dependencies:{"shebang-regex":"^3.0.0"},engines:{node:">=8"}},"node_modules/shebang-regex":{version:"3.0.0",integrity:"sha512-7+\
+dFhtcx3353uBaq8DDR4NuxBetBzC7ZQOhmTQInHEd6bSrXdiEyzCvG07Z44UYdLShWUyXt5M/yhz8ekcb1A==",license:"MIT",engines:{node:">=8"}},"node_modules/shell-env":{version:"4\
.0.3",integrity:"sha512-Ioe5h+hCDZ7pKL5+JGzbtPvZ5ESMHePZ8nLxohlDL+twmlcmutttMhRkrQOed8DeLT8mkYBgbwZfohe8pqaA3g==",license:"MIT",dependencies:{"default-shell":"^\
2.0.0",execa:"^5.1.1","strip-ansi":"^7.0.1"},engines:{node:"^12.20.0 || ^14.13.1 || >=16.0.0"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_m\
odules/side-channel":{version:"1.1.1",integrity:"sha512-6x6dK6zJdpTzF4sQeNYxwtvBzf6Eg4GtlesS94HOvTudUeyK2WXAaIfmDgsyslYrRBeFIlsi54AYsFGUuhmvrQ==",license:"MIT",
dependencies:{"es-errors":"^1.3.0","object-inspect":"^1.13.4","side-channel-list":"^1.0.1","side-channel-map":"^1.0.1","side-channel-weakmap":"^1.0.2"},engines:{
node:">= 0.4"},funding:{url:"https://github.com/sponsors/ljharb"}},"node_modules/side-channel-list":{version:"1.0.1",integrity:"sha512-mjn/0bi/oUURjc5Xl7IaWi/OJ\
JJumuoJFQJfDDyO46+hBWsfaVM65TBHq2eoZBhzl9EchxOijpkbRC8SVBQU0w==",license:"MIT",dependencies:{"es-errors":"^1.3.0","object-inspect":"^1.13.4"},engines:{node:">= \
0.4"},funding:{url:"https://github.com/sponsors/ljharb"}},"node_modules/side-channel-map":{version:"1.0.1",integrity:"sha512-VCjCNfgMsby3tTdo02nbjtM/ewra6jPHmpT\
henkTYh8pG9ucZ/1P8So4u4FGBek/BjpOVsDCMoLA/iuBKIFXRA==",license:"MIT",dependencies:{"call-bound":"^1.0.2","es-errors":"^1.3.0","get-intrinsic":"^1.2.5","object-i\
nspect":"^1.13.3"},engines:{node:">= 0.4"},funding:{url:"https://github.com/sponsors/ljharb"}},"node_modules/side-channel-weakmap":{version:"1.0.2",integrity:"s\
ha512-WPS/HvHQTYnHisLo9McqBHOJk2FkHO/tlpvldyrnem4aeQp4hai3gythswg6p01oSoTl58rcpiFAjF2br2Ak2A==",license:"MIT",dependencies:{"call-bound":"^1.0.2","es-errors":"^\
1.3.0","get-intrinsic":"^1.2.5","object-inspect":"^1.13.3","side-channel-map":"^1.0.1"},engines:{node:">= 0.4"},funding:{url:"https://github.com/sponsors/ljharb"}},
"node_modules/signal-exit":{version:"4.1.0",integrity:"sha512-bzyZ1e88w9O1iNJbKnOlvYTrWPDl46O1bG0D3XInv+9tkPrxrN8jUUTiFlDkkmKWgn1M6CfIA13SuGqOa9Korw==",license:"\
ISC",engines:{node:">=14"},funding:{url:"https://github.com/sponsors/isaacs"}},"node_modules/smart-buffer":{version:"4.2.0",integrity:"sha512-94hK0Hh8rPqQl2xXc3\
HsaBoOXKV20MToPkcXvwbISWLEs+64sBq5kFgn2kJDHb1Pry9yrP0dxrCI9RRci7RXKg==",license:"MIT",engines:{node:">= 6.0.0",npm:">= 3.0.0"}},"node_modules/socks":{version:"2\
.8.11",integrity:"sha512-2H/uQ7+SNP0hK16RorTak0mWrFoqo4AnAVGSUl2dT07obgWdWt9grml+VDl1LklgUOPWM4Abo0u86Cvp8vFjYw==",license:"MIT",dependencies:{"ip-address":"^10\
.1.1","smart-buffer":"^4.2.0"},engines:{node:">= 10.0.0",npm:">= 3.0.0"}},"node_modules/socks-proxy-agent":{version:"8.0.5",integrity:"sha512-HehCEsotFqbPW9sJ8W\
VYB6UbmIMv7kUUORIF2Nncq4VQvBfNBLibW9YZR5dlYCSUhwcD628pRllm7n+E+YTzJw==",license:"MIT",dependencies:{"agent-base":"^7.1.2",debug:"^4.3.4",socks:"^2.8.3"},engines:{
node:">= 14"}},"node_modules/source-map":{version:"0.6.1",integrity:"sha512-UjgapumWlbMhkBgzT7Ykc5YXUT46F0iKu8SGXq0bcwP5dz/h0Plj6enJqjz1Zbq2l5WaqYnrVbwWOWMyF3F4\
7g==",license:"BSD-3-Clause",engines:{node:">=0.10.0"}},"node_modules/source-map-support":{version:"0.5.21",integrity:"sha512-uBHU3L3czsIyYXKX88fdrGovxdSCoTGDRZ\
6SYXtSRxLZUzHg5P/66Ht6uoUlHu9EZod+inXhKo3qQgwXUT/y1w==",license:"MIT",dependencies:{"buffer-from":"^1.0.0","source-map":"^0.6.0"}},"node_modules/stream-events":{
version:"1.0.5",integrity:"sha512-E1GUzBSgvct8Jsb3v2X15pjzN1tYebtbLaMg+eBOUOAxgbLoSbT2NS91ckc5lJD1KfLjId+jXJRgo0qnV5Nerg==",license:"MIT",dependencies:{stubs:"^\
3.0.0"}},"node_modules/stream-shift":{version:"1.0.3",integrity:"sha512-76ORR0DO1o1hlKwTbi/DM3EXWGf3ZJYO8cXX5RJwnul2DEg2oyoZyjLNoQM8WsvZiFKCRfC1O0J7iCvie3RZmQ==",
license:"MIT"},"node_modules/string_decoder":{version:"1.4.0",integrity:"sha512-r8azg21Y67ckRmeG0hHol5CeDXMs4ZFkFT6eXMO39hX7khvJcopBcYTCeWZ0rQXkMoPh8lVdbjmsOMGL\
8krxRQ==",license:"MIT",dependencies:{"safe-buffer":"~5.2.0"}},"node_modules/string-width":{version:"4.2.3",integrity:"sha512-wKyQRQpjJ0sIp62ErSZdGsjMJWsap5oRNi\
hHhu6G7JVO/9jIB6UyevL+tXuOqrng8j/cxKTWyWUwvSTriiZz/g==",license:"MIT",dependencies:{"emoji-regex":"^8.0.0","is-fullwidth-code-point":"^3.0.0","strip-ansi":"^6.0\
.1"},engines:{node:">=8"}},"node_modules/string-width-cjs":{name:"string-width",version:"4.2.3",integrity:"sha512-wKyQRQpjJ0sIp62ErSZdGsjMJWsap5oRNihHhu6G7JVO/9\
jIB6UyevL+tXuOqrng8j/cxKTWyWUwvSTriiZz/g==",license:"MIT",dependencies:{"emoji-regex":"^8.0.0","is-fullwidth-code-point":"^3.0.0","strip-ansi":"^6.0.1"},engines:{
node:">=8"}},"node_modules/string-width-cjs/node_modules/ansi-regex":{version:"5.0.1",integrity:"sha512-quJQXlTSUGL2LH9SUXo8VwsY4soanhgo6LNSm84E1LBcE8s3O0wpdiRz\
yR9z/ZZJMlMWv37qOOb9pdJlMUEKFQ==",license:"MIT",engines:{node:">=8"}},"node_modules/string-width-cjs/node_modules/strip-ansi":{version:"6.0.1",integrity:"sha512\
-Y38VPSHcqkFrCpFnQ9vuSXmquuv5oXOKpGeT6aGrr3o3Gc9AlVa6JBfUSOCnbxGGZF+/0ooI7KrPuUSztUdU5A==",license:"MIT",dependencies:{"ansi-regex":"^5.0.1"},engines:{node:">=8"}},
"node_modules/string-width/node_modules/ansi-regex":{version:"5.0.1",integrity:"sha512-quJQXlTSUGL2LH9SUXo8VwsY4soanhgo6LNSm84E1LBcE8s3O0wpdiRzyR9z/ZZJMlMWv37qO\
Ob9pdJlMUEKFQ==",license:"MIT",engines:{node:">=8"}},"node_modules/string-width/node_modules/strip-ansi":{version:"6.0.1",integrity:"sha512-Y38VPSHcqkFrCpFnQ9vu\
SXmquuv5oXOKpGeT6aGrr3o3Gc9AlVa6JBfUSOCnbxGGZF+/0ooI7KrPuUSztUdU5A==",license:"MIT",dependencies:{"ansi-regex":"^5.0.1"},engines:{node:">=8"}},"node_modules/str\
ip-ansi":{version:"7.2.0",integrity:"sha512-yDPMNjp4WyfYBkHnjIRLfca1i6KMyGCtsVgoKe/z1+6vukgaENdgGBZt+ZmKPc4gavvEZ5OgHfHdrazhgNyG7w==",license:"MIT",dependencies:{
"ansi-regex":"^6.2.2"},engines:{node:">=12"},funding:{url:"https://github.com/chalk/strip-ansi?sponsor=1"}},"node_modules/strip-ansi-cjs":{name:"strip-ansi",version:"\
6.0.1",integrity:"sha512-Y38VPSHcqkFrCpFnQ9vuSXmquuv5oXOKpGeT6aGrr3o3Gc9AlVa6JBfUSOCnbxGGZF+/0ooI7KrPuUSztUdU5A==",license:"MIT",dependencies:{"ansi-regex":"^5.\
0.1"},engines:{node:">=8"}},"node_modules/strip-ansi-cjs/node_modules/ansi-regex":{version:"5.0.1",integrity:"sha512-quJQXlTSUGL2LH9SUXo8VwsY4soanhgo6LNSm84E1LB\
cE8s3O0wpdiRzyR9z/ZZJMlMWv37qOOb9pdJlMUEKFQ==",license:"MIT",engines:{node:">=8"}},"node_modules/strip-final-newline":{version:"2.0.0",integrity:"sha512-BrpvfNA\
E3dcvq7ll3xVumzjKjZQ5tI1sEUIKr3Uoks0XUl45St3FlatVqef9prk4jRDzhW6WZg+3bk93y6pLjA==",license:"MIT",engines:{node:">=6"}},"node_modules/stubs":{version:"3.0.0",integrity:"\
sha512-PdHt7hHUJKxvTCgbKX9C1V/ftOcjJQgz8BZwNfV5c4B6dcGqlpelTbJ999jBGZ2jYiPAwcX5dP6oBwVlBlUbxw==",license:"MIT"},"node_modules/super-regex":{version:"0.2.0",integrity:"\
sha512-WZzIx3rC1CvbMDloLsVw0lkZVKJWbrkJ0k1ghKFmcnPrW1+jWbgTkTEWVtD9lMdmI4jZEz40+naBxl1dCUhXXw==",license:"MIT",dependencies:{"clone-regexp":"^3.0.0","function-t\
imeout":"^0.1.0","time-span":"^5.1.0"},engines:{node:">=14.16"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/supports-color":{version:"\
7.2.0",integrity:"sha512-qpCAvRl9stuOHveKsn7HncJRvv501qIacKzQlO/+Lwxc9+0q2wLyv4Dfvt80/DPn2pqOBsJdDiogXGR9+OvwRw==",license:"MIT",dependencies:{"has-flag":"^4.0.\
0"},engines:{node:">=8"}},"node_modules/teeny-request":{version:"10.1.4",integrity:"sha512-R1Cg4Vu0UULeDfHL/kjABLaTW++9yD/B6n2g48y5dJ04hsEaxcfmAqbNDzNsbqAYJyIpZ\
afjklLG9YxRu9uzOg==",license:"Apache-2.0",dependencies:{"http-proxy-agent":"^7.0.0","https-proxy-agent":"^7.0.1","node-fetch":"^3.3.2","stream-events":"^1.0.5"},
engines:{node:">=18"}},"node_modules/teeny-request/node_modules/node-fetch":{version:"3.3.2",integrity:"sha512-dRB78srN/l6gqWulah9SrxeYnxeddIG30+GOqK/9OlLVyLg3H\
Pnr6SqOWTWOXKRwC2eGYCkZ59NNuSgvSrpgOA==",license:"MIT",dependencies:{"data-uri-to-buffer":"^4.0.0","fetch-blob":"^3.1.4","formdata-polyfill":"^4.0.10"},engines:{
node:"^12.20.0 || ^14.13.1 || >=16.0.0"},funding:{type:"opencollective",url:"https://opencollective.com/node-fetch"}},"node_modules/time-span":{version:"5.1.0",
integrity:"sha512-75voc/9G4rDIJleOo4jPvN4/YC4GRZrY8yy1uU4lwrB3XEQbWve8zXoO5No4eFrGcTAMYyoY67p8jRQdtA1HbA==",license:"MIT",dependencies:{"convert-hrtime":"^5.0.0"},
engines:{node:">=12"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/tiny-invariant":{version:"1.3.3",integrity:"sha512-+FbBPE1o9QAYvvi\
au/qC5SE3caw21q3xkvWKBtja5vgqOWIHHJ3ioaq1VPfn/Szqctz2bU/oYeKd9/z5BL+PVg==",license:"MIT"},"node_modules/tldts":{version:"7.6.10",integrity:"sha512-wtF8fVtodOhD/\
V/JmDIE9HrE1y6tTaLWlCQXHiJ3C7dMEMQqd6QPVMnY4zHlYaLwHZ27vrNSMkb2HAGgPobH7Q==",license:"MIT",dependencies:{"tldts-core":"^7.6.10"},bin:{tldts:"bin/cli.js"}},"node\
_modules/tldts-core":{version:"7.6.10",integrity:"sha512-vzgx1/xfJPXPeq9CsQn1iWvAAlwRiMuy62EXUNo8Sxgb5T2BHKhSt0uFLmx0OCTIECZS5qwaRz1IdolM4UneRA==",license:"MIT"},
"node_modules/tmp":{version:"0.2.7",integrity:"sha512-e0votIpp4Uo2AJYSzVHV6xCcawuiez3DzqDAbrTc3YxBkplN6e+dM13ZeIcZnDg/QpSuU2zfZ3rzwY8ukEnaXw==",license:"MIT",engines:{
node:">=14.14"}},"node_modules/toposort":{version:"2.0.2",integrity:"sha512-0a5EOkAUp8D4moMi2W8ZF8jcga7BgZd91O/yabJCFY8az+XSzeGyTKs0Aoo897iV1Nj6guFq8orWDS96z91o\
Gg==",license:"MIT"},"node_modules/tough-cookie":{version:"6.1.1",integrity:"sha512-rc1lW5ADTz0l5vDXcz/9SU9ud2n5c3eNyDHOaQjf1Qxiu6F4s/DcyCDRsRQ1E2jrgxrS9ig3WhK5\
0nZtuoQ0Dw==",license:"BSD-3-Clause",dependencies:{tldts:"^7.0.5"},engines:{node:">=16"}},"node_modules/tr46":{version:"0.0.3",integrity:"sha512-N3WMsuqV66lT30C\
rXNbEjx4GEwlow3v6rr4mCcv6prnfwhS01rkgyFdjPNBYd9br7LpXV1+Emh01fHnq2Gdgrw==",license:"MIT"},"node_modules/tslib":{version:"2.9.1",integrity:"sha512-a4Ux9VKuIMHsOS\
7ENbEq6hK2ZGYIT27Rtl0E4eD9KqwxhKiQeMZE/9xb3IdYwWaSOyIBQLExhQgXDTYoiCxnWA==",license:"0BSD"},"node_modules/tv4":{version:"1.3.0",integrity:"sha512-afizzfpJgvPr+e\
DkREK4MxJ/+r8nEEHcmitwgnPUqpaP+FpwQyadnxNoSACbgc/b1LsZYtODGoPiFxQrgJgjvw==",license:[{type:"Public Domain",url:"http://geraintluff.github.io/tv4/LICENSE.txt"},{
type:"MIT",url:"http://jsonary.com/LICENSE.txt"}],engines:{node:">= 0.8.0"}},"node_modules/type-detect":{version:"4.1.0",integrity:"sha512-Acylog8/luQ8L7il+geoS\
xhEkazvkslg7PSNKOX59mbB9cOveP5aq9h74Y7YU8yDpJwetzQQrfIwtf4Wp4LKcw==",license:"MIT",engines:{node:">=4"}},"node_modules/uglify-js":{version:"3.19.3",integrity:"s\
ha512-v3Xu+yuwBXisp6QYTcH4UbH+xYJXqnq2m/LtQVWKWzYc1iehYnLixoQDN9FH6/j9/oybfd6W9Ghwkl8+UMKTKQ==",license:"BSD-2-Clause",optional:!0,bin:{uglifyjs:"bin/uglifyjs"},
engines:{node:">=0.8.0"}},"node_modules/undici":{version:"7.30.5",integrity:"sha512-i3Q7zyqV+qOwVSWUtILr0mXTQt0oUevFobbyCKiQ2MZKgYufbel4+RtdTcfvFt89g0kIaLkTzuYs\
NZNrUNnwHA==",license:"MIT",engines:{node:">=20.18.1"}},"node_modules/undici-types":{version:"8.9.0",integrity:"sha512-KTDyRTYX8sWmKXAikPHHSyc63CRPETMctyjKFupcC\
6OBLXT3xsN0e9aF7m+mIXutFWpUXuedtowG7iLOzp0kQg==",license:"MIT"},"node_modules/universalify":{version:"2.0.1",integrity:"sha512-gptHNQghINnc/vTGIk0SOFGFNXw7JVrlR\
UtConJRlvaw6DuX0wO5Jeko9sWrMBhh+PsYAZ7oXAiOnf/UKogyiw==",license:"MIT",engines:{node:">= 10.0.0"}},"node_modules/update-browserslist-db":{version:"1.4.1",integrity:"\
sha512-6wmRjs6dnDMdO/Lez70VsBVHFnnKnhH2klppmVds65i3Pf4U93jaxLp789FgG0lJcAdED7bvxPSK5HFDvbMlzQ==",funding:[{type:"opencollective",url:"https://opencollective.com\
/browserslist"},{type:"tidelift",url:"https://tidelift.com/funding/github/npm/browserslist"},{type:"github",url:"https://github.com/sponsors/ai"}],license:"MIT",
dependencies:{escalade:"^3.2.0",picocolors:"^1.1.1"},bin:{"update-browserslist-db":"cli.js"},peerDependencies:{browserslist:">= 4.21.0"}},"node_modules/util":{version:"\
0.10.4",integrity:"sha512-0Pm9hTQ3se5ll1XihRic3FDIku70C+iHUdT/W926rSgHV5QgXsYbKZN8MSC3tJtSkhuROzvsQjAaFENRXr+19A==",license:"MIT",dependencies:{inherits:"2.0.3"}},
"node_modules/util-deprecate":{version:"1.0.2",integrity:"sha512-EPD5q1uXyFxJpCrLnCc1nHnq3gOa6DZBocAIiI2TaSCA7VCJ1UJDMagCzIkXNsUYfD1daK//LTEQ8xiIbrHtcw==",license:"\
MIT"},"node_modules/util/node_modules/inherits":{version:"2.0.3",integrity:"sha512-x00IRNXNy63jwGkJmzPigoySHbaqpNuzKbBOmzK+g2OdZpQ9w+sxCN+VSB3ja7IAge2OP2qpfxTje\
NcyjmW1uw==",license:"ISC"},"node_modules/uuid":{version:"10.0.0",integrity:"sha512-8XkAphELsDnEGrDxUOHB3RGvXz6TeuYSGEZBOjtTtPm2lwhGBjLgOzLHB63IUWfBpNucQjND6d3A\
OudO+H3RWQ==",funding:["https://github.com/sponsors/broofa","https://github.com/sponsors/ctavan"],license:"MIT",bin:{uuid:"dist/bin/uuid"}},"node_modules/web-st\
reams-polyfill":{version:"3.3.3",integrity:"sha512-d2JWLCivmZYTSIoge9MsgFCZrt571BikcWGYkjC1khllbTeDlGqZ2D8vD8E/lJa8WGWbb7Plm8/XJYV7IJHZZw==",license:"MIT",engines:{
node:">= 8"}},"node_modules/webidl-conversions":{version:"3.0.1",integrity:"sha512-2JAn3z8AR6rjK8Sm8orRC0h/bcl/DqL7tRPdGZ4I1CjdF+EaMLmYxBHyXuKL849eucPFhvBoxMsfl\
fOb8kxaeQ==",license:"BSD-2-Clause"},"node_modules/whatwg-encoding":{version:"3.1.1",integrity:"sha512-6qN4hJdMwfYBtE3YBTTHhoeuUrDBPZmbQaxWAqSALV/MeEnR5z1xd8UKu\
d2RAkFoPkmB+hli1TZSnyi84xz1vQ==",license:"MIT",dependencies:{"iconv-lite":"0.6.3"},engines:{node:">=18"}},"node_modules/whatwg-mimetype":{version:"4.0.0",integrity:"\
sha512-QaKxh0eNIi2mE9p2vEdzfagOKHCcj1pJ56EEHGQOVxp8r9/iszLUUV7v89x9O1p/T+NlTM5W7jW6+cz4Fq1YVg==",license:"MIT",engines:{node:">=18"}},"node_modules/whatwg-url":{
version:"5.0.0",integrity:"sha512-saE57nupxk6v3HY35+jzBwYa0rKSy0XR8JSxZPwgLr7ys0IBzhGviA1/TUGJLmSVqs8pb9AnvICXEuOHLprYTw==",license:"MIT",dependencies:{tr46:"~0\
.0.3","webidl-conversions":"^3.0.0"}},"node_modules/which":{version:"2.0.2",integrity:"sha512-BLI3Tl1TW3Pvl70l3yq3Y64i+awpwXqsGBYWkkqMtnbXgrMD+yj7rhW0kuEDxzJaYX\
GjEW5ogapKNMEKNMjibA==",license:"ISC",dependencies:{isexe:"^2.0.0"},bin:{"node-which":"bin/node-which"},engines:{node:">= 8"}},"node_modules/wordwrap":{version:"\
1.0.0",integrity:"sha512-gvVzJFlPycKc5dZN4yPkP8w7Dc37BtP1yczEneOb4uq34pXZcvrtRTmWV8W+Ume+XCxKgbjM+nevkyFPMybd4Q==",license:"MIT"},"node_modules/wrap-ansi":{version:"\
8.1.0",integrity:"sha512-si7QWI6zUMq56bESFvagtmzMdGOtoxfR+Sez11Mobfc7tm+VkUckk9bW2UeffTGVUbOksxmSw0AA2gs8g71NCQ==",license:"MIT",dependencies:{"ansi-styles":"^6\
.1.0","string-width":"^5.0.1","strip-ansi":"^7.0.1"},engines:{node:">=12"},funding:{url:"https://github.com/chalk/wrap-ansi?sponsor=1"}},"node_modules/wrap-ansi\
-cjs":{name:"wrap-ansi",version:"7.0.0",integrity:"sha512-YVGIj2kamLSTxw6NsZjoBxfSwsn0ycdesmc4p+Q21c5zPuZ1pl+NfxVdxPtdHvmNVOQ6XSYG4AUtyt/Fi7D16Q==",license:"MIT",
dependencies:{"ansi-styles":"^4.0.0","string-width":"^4.1.0","strip-ansi":"^6.0.0"},engines:{node:">=10"},funding:{url:"https://github.com/chalk/wrap-ansi?spons\
or=1"}},"node_modules/wrap-ansi-cjs/node_modules/ansi-regex":{version:"5.0.1",integrity:"sha512-quJQXlTSUGL2LH9SUXo8VwsY4soanhgo6LNSm84E1LBcE8s3O0wpdiRzyR9z/ZZJ\
MlMWv37qOOb9pdJlMUEKFQ==",license:"MIT",engines:{node:">=8"}},"node_modules/wrap-ansi-cjs/node_modules/strip-ansi":{version:"6.0.1",integrity:"sha512-Y38VPSHcqk\
FrCpFnQ9vuSXmquuv5oXOKpGeT6aGrr3o3Gc9AlVa6JBfUSOCnbxGGZF+/0ooI7KrPuUSztUdU5A==",license:"MIT",dependencies:{"ansi-regex":"^5.0.1"},engines:{node:">=8"}},"node_m\
odules/wrap-ansi/node_modules/ansi-styles":{version:"6.2.3",integrity:"sha512-4Dj6M28JB+oAH8kFkTLUo+a2jwOFkuqb3yucU0CANcRRUbxS0cP0nZYCGjcc3BNXwRIsUVmDGgzawme7zv\
JHvg==",license:"MIT",engines:{node:">=12"},funding:{url:"https://github.com/chalk/ansi-styles?sponsor=1"}},"node_modules/wrap-ansi/node_modules/emoji-regex":{version:"\
9.2.2",integrity:"sha512-L18DaJsXSUk2+42pv8mLs5jJT2hqFkFE4j21wOmgbUqsZ2hL72NsUU785g9RXgo3s0ZNgVl42TiHp3ZtOv/Vyg==",license:"MIT"},"node_modules/wrap-ansi/node_m\
odules/string-width":{version:"5.1.2",integrity:"sha512-HnLOCR3vjcY8beoNLtcjZ5/nxn2afmME6lhrDrebokqMap+XbeW8n9TXpPDOqdGK5qcI3oT0GKTW6wC7EMiVqA==",license:"MIT",
dependencies:{eastasianwidth:"^0.2.0","emoji-regex":"^9.2.2","strip-ansi":"^7.0.1"},engines:{node:">=12"},funding:{url:"https://github.com/sponsors/sindresorhus"}},
"node_modules/wrappy":{version:"1.0.2",integrity:"sha512-l4Sp/DRseor9wL6EvV2+TuQn63dMkPjZ/sp9XkghTEbV9KlPS1xUsZ3u7/IQO4wxtcFB4bgpQPRcR3QCvezPcQ==",license:"ISC"},
"node_modules/write-file-atomic":{version:"5.0.1",integrity:"sha512-+QU2zd6OTD8XWIJCbffaiQeH9U73qIqafo1x6V1snCWYGJf6cVE0cDR4D8xRzcEnfI21IFrUPzPGtcPf8AC+Rw==",license:"\
ISC",dependencies:{imurmurhash:"^0.1.4","signal-exit":"^4.0.1"},engines:{node:"^14.17.0 || ^16.13.0 || >=18.0.0"}},"node_modules/ws":{version:"8.21.3",integrity:"\
sha512-201TZ/kPWxoPr/OKWjquZR1SWKXcvxdH+e1xrx89b3YbmzLMFCLfnaG1HFIgWzJOEWZ7MvpK++odZufgYR50Rw==",license:"MIT",engines:{node:">=10.0.0"},peerDependencies:{bufferutil:"\
^4.0.1","utf-8-validate":">=5.0.2"},peerDependenciesMeta:{bufferutil:{optional:!0},"utf-8-validate":{optional:!0}}},"node_modules/wsl-utils":{version:"0.1.0",integrity:"\
sha512-h3Fbisa2nKGPxCpm89Hk33lBLsnaGBvctQopaBSOW/uIs6FTe1ATyAnKFJrzVs9vpGdsTe73WF3V4lIsk4Gacw==",license:"MIT",dependencies:{"is-wsl":"^3.1.0"},engines:{node:">\
=18"},funding:{url:"https://github.com/sponsors/sindresorhus"}},"node_modules/xml-formatter":{version:"3.7.1",integrity:"sha512-km3zE1tfiz7NE+5+h9jK2VvYsumFa6yB\
lTUZwnJ62IIK/wmZv2nUgu61yFsodOrRCTpjacLb7DqEabGnWlVfng==",license:"MIT",dependencies:{"xml-parser-xo":"^4.1.5"},engines:{node:">= 20"}},"node_modules/xml-parser\
-xo":{version:"4.1.7",integrity:"sha512-VsSldE7IFuRrPopjIDp4Yunw1zf12iIyD1bPHZOuUeGXbzk4RH9+eOreHqF8NbjVHL/NrS0CdWhFOSAmgEyh/A==",license:"MIT",engines:{node:">\
= 20"}},"node_modules/xml2js":{version:"0.6.2",integrity:"sha512-T4rieHaC1EXcES0Kxxj4JWgaUQHDk+qwHcYOCFHfiwKz7tOVPLq7Hjq9dM1WCMhylqMEfP7hMcOIChvotiZegA==",license:"\
MIT",dependencies:{sax:">=0.6.0",xmlbuilder:"~11.0.0"},engines:{node:">=4.0.0"}},"node_modules/xml2js/node_modules/xmlbuilder":{version:"11.0.1",integrity:"sha5\
12-fDlsI/kFEx7gLvbecc0/ohLG50fugQp8ryHzMTuW9vSa1GJ0XYWKnhsUx7oie3G98+r56aTQIUB4kht42R3JvA==",license:"MIT",engines:{node:">=4.0"}},"node_modules/xmlbuilder":{version:"\
15.1.1",integrity:"sha512-yMqGBqtXyeN1e3TGYvgNgDVZ3j84W4cwkOXQswghol6APgZWaff9lnbvN7MHYJOiXsvGPXtjTYJEiC9J2wv9Eg==",license:"MIT",engines:{node:">=8.0"}},"node_\
modules/y18n":{version:"5.0.8",integrity:"sha512-0pfFzegeDWJHJIAmTLRP2DwHjdF5s7jo9tuztdQxAhINCdvS+3nGINqPd00AphqJR/0LhANUS6/+7SCb98YOfA==",license:"ISC",engines:{
node:">=10"}},"node_modules/yallist":{version:"3.1.1",integrity:"sha512-a4UGQaWPH59mOXUYnAG2ewncQS4i4F43Tv3JoAM+s2VDAmS9NsK8GpDMLrCHPksFT7h3K6TOoUNn2pb7RoXx4g==",
license:"ISC"},"node_modules/yaml":{version:"2.3.4",integrity:"sha512-8aAvwVUSHpfEqTQ4w/KMlf3HcRdt50E5ODIQJBw1fQ5RL34xabzxtUlzTXVqc4rkZsPbvrXKWnABCD7kWSmocA==",
license:"ISC",engines:{node:">= 14"}},"node_modules/yargs":{version:"17.7.3",integrity:"sha512-GZtjxm/J/4TSxuL3FNYjCmLktBTnIw/rVmKSIyKeYAZpmJB2ig9VauCC5xsa82GNK\
VKDAqpOn3KVzNt0zmrU0g==",license:"MIT",dependencies:{cliui:"^8.0.1",escalade:"^3.1.1","get-caller-file":"^2.0.5","require-directory":"^2.1.1","string-width":"^4\
.2.3",y18n:"^5.0.5","yargs-parser":"^21.1.1"},engines:{node:">=12"}},"node_modules/yargs-parser":{version:"21.1.1",integrity:"sha512-tVpsJW7DdjecAiFpbIB1e3qxIQs\
E6NoPc5/eTdrbbIC4h0LVsWhnoa3g+m2HclBIujHzsxZ4VJVA+GUuc2/LBw==",license:"ISC",engines:{node:">=12"}},"node_modules/yup":{version:"0.32.11",integrity:"sha512-Z2Fe\
1bn+eLstG8DRR6FTavGD+MeAwyfmouhHsIUgaADz8jvFKbO/fXc2trJKZg+5EBjh4gGm3iU/t3onKlXHIg==",license:"MIT",dependencies:{"@babel/runtime":"^7.15.4","@types/lodash":"^4\
.14.175",lodash:"^4.17.21","lodash-es":"^4.17.21",nanoclone:"^0.2.1","property-expr":"^2.0.4",toposort:"^2.0.2"},engines:{node:">=10"}}}};export{package_lock_default as default};
