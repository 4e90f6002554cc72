tfacc:
  renamed: 'a6326cd3a0=99818b7446'
  format: 1
  name: tfacc-a6326cd3a0
  parallelism: 1
interactions:
- tfacc:
    in: step 1
    kind: write
    by: create demo_ipv4.foo
  request:
    method: POST
    uri: https://api.demo.test/ipv4s
    headers:
      Content-Type: [application/json]
    body: '{"name": "foo"}'
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "ip-1", "name": "foo", "address": "203.0.113.1"}'
- tfacc:
    in: step 1
    kind: write
    by: create demo_server.web
  request:
    method: POST
    uri: https://api.demo.test/servers
    headers:
      Content-Type: [application/json]
    body: '{"name": "web", "power": true, "ipv4_id": "ip-1", "security_groups": []}'
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-1", "name": "web", "status": "running", "ipv4_id": "ip-1", "security_groups": []}'
- tfacc:
    in: step 1
    kind: read
    by: refresh demo_ipv4.foo
  request:
    method: GET
    uri: https://api.demo.test/ipv4s/ip-1
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "ip-1", "name": "foo", "address": "203.0.113.1"}'
- tfacc:
    in: step 1
    kind: read
    by: refresh demo_server.web
  request:
    method: GET
    uri: https://api.demo.test/servers/s-1
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-1", "name": "web", "status": "running", "ipv4_id": "ip-1", "security_groups": []}'
- tfacc:
    in: step 2
    kind: read
    by: refresh demo_ipv4.foo
  request:
    method: GET
    uri: https://api.demo.test/ipv4s/ip-1
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "ip-1", "name": "foo", "address": "203.0.113.1"}'
- tfacc:
    in: step 2
    kind: read
    by: refresh demo_server.web
  request:
    method: GET
    uri: https://api.demo.test/servers/s-1
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-1", "name": "web", "status": "running", "ipv4_id": "ip-1", "security_groups": []}'
- tfacc:
    in: step 2
    kind: read
    by: delete demo_ipv4.foo
  request:
    method: GET
    uri: https://api.demo.test/servers?ipv4_id=ip-1
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"servers": [{"id": "s-1", "name": "web", "status": "running", "ipv4_id": "ip-1", "security_groups": []}]}'
- tfacc:
    in: step 2
    kind: read
    by: delete demo_ipv4.foo
  request:
    method: GET
    uri: https://api.demo.test/servers/s-1
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-1", "name": "web", "status": "running", "ipv4_id": "ip-1", "security_groups": []}'
- tfacc:
    in: step 2
    kind: write
    by: delete demo_ipv4.foo
  request:
    method: PATCH
    uri: https://api.demo.test/servers/s-1/shutdown
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
      X-Request-Id: [ee6b6527-1810-487d-8ddd-c585e72af434]
    body:
      string: '{"id": "s-1", "name": "web", "status": "stopping", "ipv4_id": "ip-1", "security_groups": []}'
- tfacc:
    in: step 2
    kind: read
    by: delete demo_ipv4.foo
  request:
    method: GET
    uri: https://api.demo.test/requests/ee6b6527-1810-487d-8ddd-c585e72af434
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"status": "pending"}'
- tfacc:
    in: step 2
    kind: read
    by: delete demo_ipv4.foo
  request:
    method: GET
    uri: https://api.demo.test/requests/ee6b6527-1810-487d-8ddd-c585e72af434
    headers:
      Content-Type: [application/json]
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
    in: step 2
    kind: write
    by: delete demo_ipv4.foo
  request:
    method: DELETE
    uri: https://api.demo.test/ipv4s/ip-1
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 204
      message: No Content
    headers: {}
    body:
      string: ''
- tfacc:
    in: step 2
    kind: write
    by: delete demo_ipv4.foo
  request:
    method: PATCH
    uri: https://api.demo.test/servers/s-1/power
    headers:
      Content-Type: [application/json]
    body: '{"power": true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
      X-Request-Id: ['904daccc-c98b-42e1-86dd-c10075fd03b8']
    body:
      string: '{"id": "s-1", "name": "web", "status": "starting", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 2
    kind: read
    by: delete demo_ipv4.foo
  request:
    method: GET
    uri: https://api.demo.test/requests/904daccc-c98b-42e1-86dd-c10075fd03b8
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"status": "pending"}'
- tfacc:
    in: step 2
    kind: read
    by: delete demo_ipv4.foo
  request:
    method: GET
    uri: https://api.demo.test/requests/904daccc-c98b-42e1-86dd-c10075fd03b8
    headers:
      Content-Type: [application/json]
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
    in: step 2
    kind: write
    by: create demo_ipv4.foo1
  request:
    method: POST
    uri: https://api.demo.test/ipv4s
    headers:
      Content-Type: [application/json]
    body: '{"name": "foo1"}'
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "ip-2", "name": "foo1", "address": "203.0.113.2"}'
- tfacc:
    in: step 2
    kind: read
    by: update demo_server.web
  request:
    method: GET
    uri: https://api.demo.test/servers/s-1
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-1", "name": "web", "status": "running", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 2
    kind: write
    by: update demo_server.web
  request:
    method: PATCH
    uri: https://api.demo.test/servers/s-1/shutdown
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
      X-Request-Id: ['8fc7f1e5-dae1-4f8e-9dc0-f00fae2c2e2f']
    body:
      string: '{"id": "s-1", "name": "web", "status": "stopping", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 2
    kind: read
    by: update demo_server.web
  request:
    method: GET
    uri: https://api.demo.test/requests/8fc7f1e5-dae1-4f8e-9dc0-f00fae2c2e2f
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"status": "pending"}'
- tfacc:
    in: step 2
    kind: read
    by: update demo_server.web
  request:
    method: GET
    uri: https://api.demo.test/requests/8fc7f1e5-dae1-4f8e-9dc0-f00fae2c2e2f
    headers:
      Content-Type: [application/json]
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
    in: step 2
    kind: write
    by: update demo_server.web
  request:
    method: PATCH
    uri: https://api.demo.test/servers/s-1
    headers:
      Content-Type: [application/json]
    body: '{"ipv4_id": "ip-2"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-1", "name": "web", "status": "stopped", "ipv4_id": "ip-2", "security_groups": []}'
- tfacc:
    in: step 2
    kind: write
    by: update demo_server.web
  request:
    method: PATCH
    uri: https://api.demo.test/servers/s-1/power
    headers:
      Content-Type: [application/json]
    body: '{"power": true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
      X-Request-Id: ['04fbdf31-fae1-4900-a3c2-8c67b346e67c']
    body:
      string: '{"id": "s-1", "name": "web", "status": "starting", "ipv4_id": "ip-2", "security_groups": []}'
- tfacc:
    in: step 2
    kind: read
    by: update demo_server.web
  request:
    method: GET
    uri: https://api.demo.test/requests/04fbdf31-fae1-4900-a3c2-8c67b346e67c
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"status": "pending"}'
- tfacc:
    in: step 2
    kind: read
    by: update demo_server.web
  request:
    method: GET
    uri: https://api.demo.test/requests/04fbdf31-fae1-4900-a3c2-8c67b346e67c
    headers:
      Content-Type: [application/json]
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
    in: step 2
    kind: read
    by: refresh demo_ipv4.foo1
  request:
    method: GET
    uri: https://api.demo.test/ipv4s/ip-2
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "ip-2", "name": "foo1", "address": "203.0.113.2"}'
- tfacc:
    in: step 2
    kind: read
    by: refresh demo_server.web
  request:
    method: GET
    uri: https://api.demo.test/servers/s-1
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-1", "name": "web", "status": "running", "ipv4_id": "ip-2", "security_groups": []}'
- tfacc:
    in: teardown
    kind: read
    by: refresh demo_ipv4.foo1
  request:
    method: GET
    uri: https://api.demo.test/ipv4s/ip-2
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "ip-2", "name": "foo1", "address": "203.0.113.2"}'
- tfacc:
    in: teardown
    kind: read
    by: refresh demo_server.web
  request:
    method: GET
    uri: https://api.demo.test/servers/s-1
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-1", "name": "web", "status": "running", "ipv4_id": "ip-2", "security_groups": []}'
- tfacc:
    in: teardown
    kind: write
    by: delete demo_server.web
  request:
    method: DELETE
    uri: https://api.demo.test/servers/s-1
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 204
      message: No Content
    headers: {}
    body:
      string: ''
- tfacc:
    in: teardown
    kind: read
    by: delete demo_ipv4.foo1
  request:
    method: GET
    uri: https://api.demo.test/servers?ipv4_id=ip-2
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"servers": []}'
- tfacc:
    in: teardown
    kind: write
    by: delete demo_ipv4.foo1
  request:
    method: DELETE
    uri: https://api.demo.test/ipv4s/ip-2
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 204
      message: No Content
    headers: {}
    body:
      string: ''
- tfacc:
    in: teardown
    kind: read
    by: refresh demo_ipv4.foo1
  request:
    method: GET
    uri: https://api.demo.test/ipv4s/ip-2
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Content-Type: [application/json]
    body:
      string: '{"error": "ip-2 does not exist"}'
- tfacc:
    in: teardown
    kind: read
    by: refresh demo_server.web
  request:
    method: GET
    uri: https://api.demo.test/servers/s-1
    headers:
      Content-Type: [application/json]
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Content-Type: [application/json]
    body:
      string: '{"error": "s-1 does not exist"}'
version: 1
