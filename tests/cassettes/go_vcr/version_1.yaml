---
version: 1
interactions:
- request:
    body: grant_type=client_credentials&client_secret=recorded-dummy
    form:
      client_secret:
      - recorded-dummy
      grant_type:
      - client_credentials
    headers:
      Accept:
      - '*/*'
      Connection:
      - keep-alive
      Content-Length:
      - "58"
      Content-Type:
      - application/x-www-form-urlencoded
      User-Agent:
      - python-requests/2.34.2
    url: https://rest.test/oauth/token
    method: POST
  response:
    body: '{"access_token": "recorded-token"}'
    headers:
      Content-Length:
      - "34"
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 11:16:56 GMT
      Server:
      - BaseHTTP/0.6 Python/3.11.7
    status: 200 OK
    code: 200
    duration: ""
- request:
    body: ""
    form: {}
    headers:
      Accept:
      - '*/*'
      Connection:
      - keep-alive
      User-Agent:
      - python-requests/2.34.2
    url: https://rest.test/logo
    method: GET
  response:
    body: !!binary iVBORwD//g==
    headers:
      Content-Length:
      - "7"
      Content-Type:
      - image/png
      Date:
      - Fri, 25 Dec 2026 11:16:56 GMT
      Server:
      - BaseHTTP/0.6 Python/3.11.7
    status: 200 OK
    code: 200
    duration: ""
- request:
    body: '{"color":"red","id":"t-1"}'
    form: {}
    headers:
      Content-Length:
      - "26"
      Content-Type:
      - application/json
      User-Agent:
      - Go-http-client/1.1
    url: https://rest.test/things
    method: POST
  response:
    body: '{"color":"red","id":"t-1"}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 11:16:57 GMT
      Server:
      - BaseHTTP/0.6 Python/3.11.7
    status: 201 Created
    code: 201
    duration: ""
- request:
    body: ""
    form: {}
    headers:
      User-Agent:
      - Go-http-client/1.1
    url: https://rest.test/things/t-1
    method: GET
  response:
    body: '{"color":"red","id":"t-1"}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 11:16:58 GMT
      Server:
      - BaseHTTP/0.6 Python/3.11.7
    status: 200 OK
    code: 200
    duration: ""
- request:
    body: ""
    form: {}
    headers:
      User-Agent:
      - Go-http-client/1.1
    url: https://rest.test/things/t-1
    method: GET
  response:
    body: '{"color":"red","id":"t-1"}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 11:16:59 GMT
      Server:
      - BaseHTTP/0.6 Python/3.11.7
    status: 200 OK
    code: 200
    duration: ""
- request:
    body: '{"color":"blue","id":"t-1"}'
    form: {}
    headers:
      Content-Length:
      - "27"
      Content-Type:
      - application/json
      User-Agent:
      - Go-http-client/1.1
    url: https://rest.test/things/t-1
    method: PUT
  response:
    body: '{"color":"blue","id":"t-1"}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 11:16:59 GMT
      Server:
      - BaseHTTP/0.6 Python/3.11.7
    status: 200 OK
    code: 200
    duration: ""
- request:
    body: ""
    form: {}
    headers:
      User-Agent:
      - Go-http-client/1.1
    url: https://rest.test/things/t-1
    method: GET
  response:
    body: '{"color":"blue","id":"t-1"}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 11:16:59 GMT
      Server:
      - BaseHTTP/0.6 Python/3.11.7
    status: 200 OK
    code: 200
    duration: ""
- request:
    body: ""
    form: {}
    headers:
      User-Agent:
      - Go-http-client/1.1
    url: https://rest.test/things/t-1
    method: GET
  response:
    body: '{"color":"blue","id":"t-1"}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 11:17:00 GMT
      Server:
      - BaseHTTP/0.6 Python/3.11.7
    status: 200 OK
    code: 200
    duration: ""
- request:
    body: ""
    form: {}
    headers:
      User-Agent:
      - Go-http-client/1.1
    url: https://rest.test/things/t-1
    method: DELETE
  response:
    body: '{}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 11:17:00 GMT
      Server:
      - BaseHTTP/0.6 Python/3.11.7
    status: 200 OK
    code: 200
    duration: ""
