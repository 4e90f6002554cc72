tfacc:
  renamed: 'deb4623d59=92b93b67bc 9197516837828539693=1627572250853668444'
  format: 1
  name: tfacc-deb4623d59
  parallelism: 1
interactions:
- tfacc:
    in: step 1
    kind: write
    by: create demo_instance_group.test
    with: [authorization]
  request:
    method: POST
    uri: https://api.demo.test/instance-groups
    headers:
      Content-Type: [application/json]
    body: |
      {"name":"tf-acc-9197516837828539693","zones":["north-a"],"stateful_external_ips":{}}
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "ig-4", "name": "tf-acc-9197516837828539693", "zones": ["north-a"], "stateful_external_ips": {}}'
- tfacc:
    in: step 1
    kind: write
    by: test
    with: [authorization]
  request:
    method: DELETE
    uri: https://api.demo.test/instance-groups/ig-4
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
    in: step 1
    kind: read
    by: refresh demo_instance_group.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-4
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
      string: '{"error": "ig-4 does not exist"}'
- tfacc:
    in: teardown
    kind: write
    by: delete demo_instance_group.test
    with: [authorization]
  request:
    method: DELETE
    uri: https://api.demo.test/instance-groups/ig-4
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
      string: '{"error": "ig-4 does not exist"}'
- tfacc:
    in: teardown
    kind: read
    by: refresh demo_instance_group.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-4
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
      string: '{"error": "ig-4 does not exist"}'
- tfacc:
    in: teardown
    kind: read
    by: test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-4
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
      string: '{"error": "ig-4 does not exist"}'
version: 1
