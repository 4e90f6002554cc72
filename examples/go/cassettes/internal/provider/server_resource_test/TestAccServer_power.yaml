tfacc:
  renamed: '05e51a1bfd=1fbc399602 3006157148495342925=2749097645359930909 8352012120782036968=7253125995693407295'
  format: 1
  name: tfacc-05e51a1bfd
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
      {"name":"tf-acc-3006157148495342925","power":false}
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-5", "name": "tf-acc-3006157148495342925", "status": "stopped", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 1
    kind: write
    by: create demo_server.test
    with: [authorization]
  request:
    method: PATCH
    uri: https://api.demo.test/servers/s-5/power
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
      string: '{"id": "s-5", "name": "tf-acc-3006157148495342925", "status": "starting", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 1
    kind: read
    by: create demo_server.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-5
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
      string: '{"id": "s-5", "name": "tf-acc-3006157148495342925", "status": "running", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 1
    kind: read
    by: refresh demo_server.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-5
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
      string: '{"id": "s-5", "name": "tf-acc-3006157148495342925", "status": "running", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: teardown
    kind: write
    by: delete demo_server.test
    with: [authorization]
  request:
    method: DELETE
    uri: https://api.demo.test/servers/s-5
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
    uri: https://api.demo.test/servers/s-5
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
      string: '{"error": "s-5 does not exist"}'
- tfacc:
    in: teardown
    kind: read
    by: test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-5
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
      string: '{"error": "s-5 does not exist"}'
- tfacc:
    in: step 1 of case 2
    kind: write
    by: create demo_server.test
    with: [authorization]
  request:
    method: POST
    uri: https://api.demo.test/servers
    headers:
      Content-Type: [application/json]
    body: |
      {"name":"tf-acc-8352012120782036968","power":false}
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "s-6", "name": "tf-acc-8352012120782036968", "status": "stopped", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 1 of case 2
    kind: read
    by: create demo_server.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-6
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
      string: '{"id": "s-6", "name": "tf-acc-8352012120782036968", "status": "stopped", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: step 1 of case 2
    kind: read
    by: refresh demo_server.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-6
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
      string: '{"id": "s-6", "name": "tf-acc-8352012120782036968", "status": "stopped", "ipv4_id": null, "security_groups": []}'
- tfacc:
    in: teardown of case 2
    kind: write
    by: delete demo_server.test
    with: [authorization]
  request:
    method: DELETE
    uri: https://api.demo.test/servers/s-6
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
    in: teardown of case 2
    kind: read
    by: refresh demo_server.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-6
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
      string: '{"error": "s-6 does not exist"}'
- tfacc:
    in: teardown of case 2
    kind: read
    by: test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/servers/s-6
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
      string: '{"error": "s-6 does not exist"}'
version: 1
