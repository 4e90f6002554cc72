tfacc:
  renamed: 'df8b19f651=7a50145b6f 1565511015679343996=8521375823287546954'
  format: 1
  name: tfacc-df8b19f651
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
      {"name":"tf-acc-1565511015679343996","type":"shared","vlans":[100]}
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "c-7", "name": "tf-acc-1565511015679343996", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-17", "vlan": 100}}, {"virtual_circuit": {"id": "vc-18", "vlan": null}}]}'
- tfacc:
    in: step 1
    kind: read
    by: create demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-7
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
      string: '{"id": "c-7", "name": "tf-acc-1565511015679343996", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-17", "vlan": 100}}, {"virtual_circuit": {"id": "vc-18", "vlan": null}}]}'
- tfacc:
    in: step 1
    kind: read
    by: refresh demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-7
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
      string: '{"id": "c-7", "name": "tf-acc-1565511015679343996", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-17", "vlan": 100}}, {"virtual_circuit": {"id": "vc-18", "vlan": null}}]}'
- tfacc:
    in: step 2
    kind: read
    by: refresh demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-7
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
      string: '{"id": "c-7", "name": "tf-acc-1565511015679343996", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-17", "vlan": 100}}, {"virtual_circuit": {"id": "vc-18", "vlan": null}}]}'
- tfacc:
    in: step 2
    kind: read
    by: update demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-7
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
      string: '{"id": "c-7", "name": "tf-acc-1565511015679343996", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-17", "vlan": 100}}, {"virtual_circuit": {"id": "vc-18", "vlan": null}}]}'
- tfacc:
    in: teardown
    kind: write
    by: delete demo_connection.test
    with: [authorization]
  request:
    method: DELETE
    uri: https://api.demo.test/connections/c-7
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
    uri: https://api.demo.test/connections/c-7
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
      string: '{"error": "c-7 does not exist"}'
- tfacc:
    in: teardown
    kind: read
    by: test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-7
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
      string: '{"error": "c-7 does not exist"}'
version: 1
