tfacc:
  renamed: 'e0a46df5a7=d5e239230d b8c67447222d5df9=7914a4ab4944bfca'
  format: 1
  name: tfacc-e0a46df5a7
  parallelism: 1
  generated: ['b8c67447222d5df9']
  secret_checks:
    REDACTED-2-: '4288'
interactions:
- tfacc:
    in: step 1
    kind: write
    by: create restapi_object.login
  request:
    method: POST
    uri: https://rest.test/things
    headers:
      Content-Type: [application/json]
    body: '{"id":"REDACTED-2-","password":"REDACTED-1-"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "REDACTED-2-", "password": "REDACTED-1-"}'
- tfacc:
    in: step 1
    kind: read
    by: create restapi_object.login
  request:
    method: GET
    uri: https://rest.test/things/login
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "REDACTED-2-", "password": "REDACTED-1-"}'
- tfacc:
    in: step 1
    kind: write
    by: create restapi_object.thing
  request:
    method: POST
    uri: https://rest.test/things
    headers:
      Content-Type: [application/json]
    body: '{"account":"{{tfacc.account}}","color":"red","id":"tfacc-e0a46df5a7","label":"b8c67447222d5df9"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"account": "{{tfacc.account}}", "color": "red", "id": "tfacc-e0a46df5a7", "label": "b8c67447222d5df9"}'
- tfacc:
    in: step 1
    kind: read
    by: create restapi_object.thing
  request:
    method: GET
    uri: https://rest.test/things/tfacc-e0a46df5a7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"account": "{{tfacc.account}}", "color": "red", "id": "tfacc-e0a46df5a7", "label": "b8c67447222d5df9"}'
- tfacc:
    in: step 1
    kind: read
    by: refresh restapi_object.login
  request:
    method: GET
    uri: https://rest.test/things/login
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "REDACTED-2-", "password": "REDACTED-1-"}'
- tfacc:
    in: step 1
    kind: read
    by: refresh restapi_object.thing
  request:
    method: GET
    uri: https://rest.test/things/tfacc-e0a46df5a7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"account": "{{tfacc.account}}", "color": "red", "id": "tfacc-e0a46df5a7", "label": "b8c67447222d5df9"}'
- tfacc:
    in: step 2
    kind: read
    by: refresh restapi_object.login
  request:
    method: GET
    uri: https://rest.test/things/login
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "REDACTED-2-", "password": "REDACTED-1-"}'
- tfacc:
    in: step 2
    kind: read
    by: refresh restapi_object.thing
  request:
    method: GET
    uri: https://rest.test/things/tfacc-e0a46df5a7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"account": "{{tfacc.account}}", "color": "red", "id": "tfacc-e0a46df5a7", "label": "b8c67447222d5df9"}'
- tfacc:
    in: api block 1 after step 2
    kind: read
    by: test
  request:
    method: GET
    uri: https://rest.test/jobs/1
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"status": "queued"}'
- tfacc:
    in: api block 1 after step 2
    kind: read
    by: test
  request:
    method: GET
    uri: https://rest.test/jobs/1
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"status": "running"}'
- tfacc:
    in: api block 1 after step 2
    kind: read
    by: test
  request:
    method: GET
    uri: https://rest.test/jobs/1
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"status": "done"}'
- tfacc:
    in: step 3
    kind: read
    by: refresh restapi_object.login
  request:
    method: GET
    uri: https://rest.test/things/login
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "REDACTED-2-", "password": "REDACTED-1-"}'
- tfacc:
    in: step 3
    kind: read
    by: refresh restapi_object.thing
  request:
    method: GET
    uri: https://rest.test/things/tfacc-e0a46df5a7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"account": "{{tfacc.account}}", "color": "red", "id": "tfacc-e0a46df5a7", "label": "b8c67447222d5df9"}'
- tfacc:
    in: step 3
    kind: write
    by: update restapi_object.thing
  request:
    method: PUT
    uri: https://rest.test/things/tfacc-e0a46df5a7
    headers:
      Content-Type: [application/json]
    body: '{"account":"{{tfacc.account}}","color":"blue","id":"tfacc-e0a46df5a7","label":"b8c67447222d5df9"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"account": "{{tfacc.account}}", "color": "blue", "id": "tfacc-e0a46df5a7", "label": "b8c67447222d5df9"}'
- tfacc:
    in: step 3
    kind: read
    by: update restapi_object.thing
  request:
    method: GET
    uri: https://rest.test/things/tfacc-e0a46df5a7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"account": "{{tfacc.account}}", "color": "blue", "id": "tfacc-e0a46df5a7", "label": "b8c67447222d5df9"}'
- tfacc:
    in: step 3
    kind: read
    by: refresh restapi_object.login
  request:
    method: GET
    uri: https://rest.test/things/login
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "REDACTED-2-", "password": "REDACTED-1-"}'
- tfacc:
    in: step 3
    kind: read
    by: refresh restapi_object.thing
  request:
    method: GET
    uri: https://rest.test/things/tfacc-e0a46df5a7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"account": "{{tfacc.account}}", "color": "blue", "id": "tfacc-e0a46df5a7", "label": "b8c67447222d5df9"}'
- tfacc:
    in: teardown
    kind: read
    by: refresh restapi_object.login
  request:
    method: GET
    uri: https://rest.test/things/login
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "REDACTED-2-", "password": "REDACTED-1-"}'
- tfacc:
    in: teardown
    kind: read
    by: refresh restapi_object.thing
  request:
    method: GET
    uri: https://rest.test/things/tfacc-e0a46df5a7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"account": "{{tfacc.account}}", "color": "blue", "id": "tfacc-e0a46df5a7", "label": "b8c67447222d5df9"}'
- tfacc:
    in: teardown
    kind: write
    by: delete restapi_object.login
  request:
    method: DELETE
    uri: https://rest.test/things/login
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "REDACTED-2-", "password": "REDACTED-1-"}'
- tfacc:
    in: teardown
    kind: write
    by: delete restapi_object.thing
  request:
    method: DELETE
    uri: https://rest.test/things/tfacc-e0a46df5a7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"account": "{{tfacc.account}}", "color": "blue", "id": "tfacc-e0a46df5a7", "label": "b8c67447222d5df9"}'
- tfacc:
    in: teardown
    kind: read
    by: refresh restapi_object.login
  request:
    method: GET
    uri: https://rest.test/things/login
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Content-Type: [application/json]
    body:
      string: '{}'
- tfacc:
    in: teardown
    kind: read
    by: refresh restapi_object.thing
  request:
    method: GET
    uri: https://rest.test/things/tfacc-e0a46df5a7
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Content-Type: [application/json]
    body:
      string: '{}'
version: 1
