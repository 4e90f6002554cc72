tfacc:
  format: 1
  name: tfacc-fe4486c08e
  parallelism: 1
interactions:
- tfacc:
    in: step 1
    kind: write
    by: create demo_server.test
    with: [authorization]
  request:
    method: POST
    uri: https://api.demo.test/servers
    headers:
      Content-Type: [application/json]
    body: |
      {"name":"web","power":false}
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-4", "name": "web", "status": "stopped", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 1
    kind: write
    by: create demo_server.test
    with: [authorization]
  request:
    method: PATCH
    uri: https://api.demo.test/servers/s-4/power
    headers:
      Content-Type: [application/json]
    body: |
      {"power":true}
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-4", "name": "web", "status": "starting", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 1
    kind: read
    by: create demo_server.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-4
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
      string: '{"id": "s-4", "name": "web", "status": "running", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 1
    kind: read
    by: refresh demo_server.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-4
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
      string: '{"id": "s-4", "name": "web", "status": "running", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 2
    kind: read
    by: refresh demo_server.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-4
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
      string: '{"id": "s-4", "name": "web", "status": "running", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 2
    kind: write
    by: update demo_server.test
    with: [authorization]
  request:
    method: PATCH
    uri: https://api.demo.test/servers/s-4
    headers:
      Content-Type: [application/json]
    body: |
      {"name":"www"}
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-4", "name": "www", "status": "running", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 2
    kind: read
    by: update demo_server.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-4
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
      string: '{"id": "s-4", "name": "www", "status": "running", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 2
    kind: write
    by: invoke action.demo_reboot.test
    with: [authorization]
  request:
    method: PATCH
    uri: https://api.demo.test/servers/s-4/power
    headers:
      Content-Type: [application/json]
    body: |
      {"power":false}
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-4", "name": "www", "status": "stopping", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 2
    kind: read
    by: invoke action.demo_reboot.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-4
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
      string: '{"id": "s-4", "name": "www", "status": "stopped", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 2
    kind: write
    by: invoke action.demo_reboot.test
    with: [authorization]
  request:
    method: PATCH
    uri: https://api.demo.test/servers/s-4/power
    headers:
      Content-Type: [application/json]
    body: |
      {"power":true}
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-4", "name": "www", "status": "starting", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 2
    kind: read
    by: invoke action.demo_reboot.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-4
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
      string: '{"id": "s-4", "name": "www", "status": "running", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 2
    kind: read
    by: refresh demo_server.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-4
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
      string: '{"id": "s-4", "name": "www", "status": "running", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: teardown
    kind: write
    by: delete demo_server.test
    with: [authorization]
  request:
    method: DELETE
    uri: https://api.demo.test/servers/s-4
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
    by: refresh demo_server.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-4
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
      string: '{"error": "s-4 does not exist"}'
- tfacc:
    in: teardown
    kind: read
    by: test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-4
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
      string: '{"error": "s-4 does not exist"}'
version: 1
