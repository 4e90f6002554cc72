tfacc:
  renamed: '1d425f859d=14391e1503'
  format: 1
  name: tfacc-1d425f859d
  parallelism: 1
interactions:
- tfacc:
    in: step 1
    kind: write
    by: create demo_connection.test
    with: [authorization]
  request:
    method: POST
    uri: https://api.demo.test/connections
    headers:
      Content-Type: [application/json]
    body: |
      {"name":"tf-acc-hin8a34d","type":"shared","vlans":[]}
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "c-8", "name": "tf-acc-hin8a34d", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-19", "vlan": null}}, {"virtual_circuit": {"id": "vc-20", "vlan": null}}]}'
- tfacc:
    in: step 1
    kind: read
    by: create demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-8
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
      string: '{"id": "c-8", "name": "tf-acc-hin8a34d", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-19", "vlan": null}}, {"virtual_circuit": {"id": "vc-20", "vlan": null}}]}'
- tfacc:
    in: step 1
    kind: read
    by: refresh demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-8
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
      string: '{"id": "c-8", "name": "tf-acc-hin8a34d", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-19", "vlan": null}}, {"virtual_circuit": {"id": "vc-20", "vlan": null}}]}'
- tfacc:
    in: step 1
    kind: write
    by: test
    with: [authorization]
  request:
    method: PATCH
    uri: https://api.demo.test/connections/c-8
    headers:
      Content-Type: [application/json]
    body: |
      {"name":"tf-acc-hin8a34d-x"}
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "c-8", "name": "tf-acc-hin8a34d-x", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-19", "vlan": null}}, {"virtual_circuit": {"id": "vc-20", "vlan": null}}]}'
- tfacc:
    in: step 2
    kind: read
    by: refresh demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-8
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
      string: '{"id": "c-8", "name": "tf-acc-hin8a34d-x", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-19", "vlan": null}}, {"virtual_circuit": {"id": "vc-20", "vlan": null}}]}'
- tfacc:
    in: step 2
    kind: write
    by: update demo_connection.test
    with: [authorization]
  request:
    method: PATCH
    uri: https://api.demo.test/connections/c-8
    headers:
      Content-Type: [application/json]
    body: |
      {"name":"tf-acc-hin8a34d"}
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "c-8", "name": "tf-acc-hin8a34d", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-19", "vlan": null}}, {"virtual_circuit": {"id": "vc-20", "vlan": null}}]}'
- tfacc:
    in: step 2
    kind: read
    by: update demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-8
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
      string: '{"id": "c-8", "name": "tf-acc-hin8a34d", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-19", "vlan": null}}, {"virtual_circuit": {"id": "vc-20", "vlan": null}}]}'
- tfacc:
    in: step 2
    kind: read
    by: refresh demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-8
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
      string: '{"id": "c-8", "name": "tf-acc-hin8a34d", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-19", "vlan": null}}, {"virtual_circuit": {"id": "vc-20", "vlan": null}}]}'
- tfacc:
    in: step 3
    kind: read
    by: import demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-8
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
      string: '{"id": "c-8", "name": "tf-acc-hin8a34d", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-19", "vlan": null}}, {"virtual_circuit": {"id": "vc-20", "vlan": null}}]}'
- tfacc:
    in: teardown
    kind: write
    by: delete demo_connection.test
    with: [authorization]
  request:
    method: DELETE
    uri: https://api.demo.test/connections/c-8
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
    by: refresh demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-8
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
      string: '{"error": "c-8 does not exist"}'
- tfacc:
    in: teardown
    kind: read
    by: test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-8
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
      string: '{"error": "c-8 does not exist"}'
version: 1
