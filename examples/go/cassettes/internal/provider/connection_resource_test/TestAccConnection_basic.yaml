tfacc:
  renamed: '727bfd90bf=94a17bdbdc 5873027942261278637=4796475333325394991'
  format: 1
  name: tfacc-727bfd90bf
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
      {"name":"tf-acc-5873027942261278637","type":"shared","vlans":[100]}
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "c-5", "name": "tf-acc-5873027942261278637", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-11", "vlan": 100}}, {"virtual_circuit": {"id": "vc-12", "vlan": null}}]}'
- tfacc:
    in: step 1
    kind: read
    by: create demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-5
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
      string: '{"id": "c-5", "name": "tf-acc-5873027942261278637", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-11", "vlan": 100}}, {"virtual_circuit": {"id": "vc-12", "vlan": null}}]}'
- tfacc:
    in: step 1
    kind: read
    by: test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-5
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
      string: '{"id": "c-5", "name": "tf-acc-5873027942261278637", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-11", "vlan": 100}}, {"virtual_circuit": {"id": "vc-12", "vlan": null}}]}'
- tfacc:
    in: step 1
    kind: read
    by: refresh demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-5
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
      string: '{"id": "c-5", "name": "tf-acc-5873027942261278637", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-11", "vlan": 100}}, {"virtual_circuit": {"id": "vc-12", "vlan": null}}]}'
- tfacc:
    in: step 2
    kind: read
    by: refresh demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-5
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
      string: '{"id": "c-5", "name": "tf-acc-5873027942261278637", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-11", "vlan": 100}}, {"virtual_circuit": {"id": "vc-12", "vlan": null}}]}'
- tfacc:
    in: step 2
    kind: read
    by: update demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-5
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
      string: '{"id": "c-5", "name": "tf-acc-5873027942261278637", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-11", "vlan": 100}}, {"virtual_circuit": {"id": "vc-12", "vlan": null}}]}'
- tfacc:
    in: step 2
    kind: write
    by: update demo_connection.test
    with: [authorization]
  request:
    method: PATCH
    uri: https://api.demo.test/virtual-circuits/vc-11
    headers:
      Content-Type: [application/json]
    body: |
      {"vlan":200}
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "vc-11", "vlan": 200}'
- tfacc:
    in: step 2
    kind: read
    by: update demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-5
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
      string: '{"id": "c-5", "name": "tf-acc-5873027942261278637", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-11", "vlan": 200}}, {"virtual_circuit": {"id": "vc-12", "vlan": null}}]}'
- tfacc:
    in: step 2
    kind: read
    by: refresh demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-5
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
      string: '{"id": "c-5", "name": "tf-acc-5873027942261278637", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-11", "vlan": 200}}, {"virtual_circuit": {"id": "vc-12", "vlan": null}}]}'
- tfacc:
    in: step 3
    kind: read
    by: refresh demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-5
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
      string: '{"id": "c-5", "name": "tf-acc-5873027942261278637", "type": "shared", "ports": [{"virtual_circuit": {"id": "vc-11", "vlan": 200}}, {"virtual_circuit": {"id": "vc-12", "vlan": null}}]}'
- tfacc:
    in: step 3
    kind: write
    by: delete demo_connection.test
    with: [authorization]
  request:
    method: DELETE
    uri: https://api.demo.test/connections/c-5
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
    in: step 3
    kind: write
    by: create demo_connection.test
    with: [authorization]
  request:
    method: POST
    uri: https://api.demo.test/connections
    headers:
      Content-Type: [application/json]
    body: |
      {"name":"tf-acc-5873027942261278637","type":"dedicated","vlans":[200]}
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "c-6", "name": "tf-acc-5873027942261278637", "type": "dedicated", "ports": [{"virtual_circuit": {"id": "vc-13", "vlan": 200}}, {"virtual_circuit": {"id": "vc-14", "vlan": null}}, {"virtual_circuit": {"id": "vc-15", "vlan": null}}, {"virtual_circuit": {"id": "vc-16", "vlan": null}}]}'
- tfacc:
    in: step 3
    kind: read
    by: create demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-6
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
      string: '{"id": "c-6", "name": "tf-acc-5873027942261278637", "type": "dedicated", "ports": [{"virtual_circuit": {"id": "vc-13", "vlan": 200}}, {"virtual_circuit": {"id": "vc-14", "vlan": null}}, {"virtual_circuit": {"id": "vc-15", "vlan": null}}, {"virtual_circuit": {"id": "vc-16", "vlan": null}}]}'
- tfacc:
    in: step 3
    kind: read
    by: refresh demo_connection.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-6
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
      string: '{"id": "c-6", "name": "tf-acc-5873027942261278637", "type": "dedicated", "ports": [{"virtual_circuit": {"id": "vc-13", "vlan": 200}}, {"virtual_circuit": {"id": "vc-14", "vlan": null}}, {"virtual_circuit": {"id": "vc-15", "vlan": null}}, {"virtual_circuit": {"id": "vc-16", "vlan": null}}]}'
- tfacc:
    in: teardown
    kind: write
    by: delete demo_connection.test
    with: [authorization]
  request:
    method: DELETE
    uri: https://api.demo.test/connections/c-6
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
    uri: https://api.demo.test/connections/c-6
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
      string: '{"error": "c-6 does not exist"}'
- tfacc:
    in: teardown
    kind: read
    by: test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/connections/c-6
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
      string: '{"error": "c-6 does not exist"}'
version: 1
