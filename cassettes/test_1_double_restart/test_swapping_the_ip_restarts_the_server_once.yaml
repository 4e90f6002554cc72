tfacc:
  renamed: 'a9c2f8abe2=eca564e2ea'
  format: 1
  name: tfacc-a9c2f8abe2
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
      X-Request-Id: ['4515ad48-ecf7-4ee2-8ffb-170595cdcb7e']
    body:
      string: '{"id": "s-1", "name": "web", "status": "stopping", "ipv4_id": "ip-1", "security_groups": []}'
- tfacc:
    in: step 2
    kind: read
    by: delete demo_ipv4.foo
  request:
    method: GET
    uri: https://api.demo.test/requests/4515ad48-ecf7-4ee2-8ffb-170595cdcb7e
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
    uri: https://api.demo.test/requests/4515ad48-ecf7-4ee2-8ffb-170595cdcb7e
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
      string: '{"id": "s-1", "name": "web", "status": "stopped", "ipv4_id": null, "security_groups": []}'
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
      X-Request-Id: ['529714aa-aaf6-44bb-97fb-435459fc27b0']
    body:
      string: '{"id": "s-1", "name": "web", "status": "starting", "ipv4_id": "ip-2", "security_groups": []}'
- tfacc:
    in: step 2
    kind: read
    by: update demo_server.web
  request:
    method: GET
    uri: https://api.demo.test/requests/529714aa-aaf6-44bb-97fb-435459fc27b0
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
    uri: https://api.demo.test/requests/529714aa-aaf6-44bb-97fb-435459fc27b0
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
    in: step 3
    kind: read
    by: import demo_server.web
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
