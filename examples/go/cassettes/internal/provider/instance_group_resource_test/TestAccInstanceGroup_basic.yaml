tfacc:
  renamed: '865ec56a9f=82c5117198 4934490914347391257=1970662175802646078'
  format: 1
  name: tfacc-865ec56a9f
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
      {"name":"tf-acc-4934490914347391257","zones":["north-a"],"stateful_external_ips":{"nic0":{"delete_rule":"never"}}}
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "ig-3", "name": "tf-acc-4934490914347391257", "zones": ["north-a"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: step 1
    kind: read
    by: refresh demo_instance_group.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-3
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
      string: '{"id": "ig-3", "name": "tf-acc-4934490914347391257", "zones": ["north-a"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh demo_instance_group.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-3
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
      string: '{"id": "ig-3", "name": "tf-acc-4934490914347391257", "zones": ["north-a"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: step 2
    kind: write
    by: update demo_instance_group.test
    with: [authorization]
  request:
    method: PATCH
    uri: https://api.demo.test/instance-groups/ig-3
    headers:
      Content-Type: [application/json]
    body: |
      {"name":"tf-acc-4934490914347391257","zones":["south-b"],"stateful_external_ips":{"nic0":{"delete_rule":"never"},"nic1":{"delete_rule":"never"}}}
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "ig-3", "name": "tf-acc-4934490914347391257", "zones": ["south-b"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}, "nic1": {"delete_rule": "never"}}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh demo_instance_group.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-3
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
      string: '{"id": "ig-3", "name": "tf-acc-4934490914347391257", "zones": ["south-b"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}, "nic1": {"delete_rule": "never"}}}'
- tfacc:
    in: step 3
    kind: read
    by: import demo_instance_group.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-3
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
      string: '{"id": "ig-3", "name": "tf-acc-4934490914347391257", "zones": ["south-b"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}, "nic1": {"delete_rule": "never"}}}'
- tfacc:
    in: teardown
    kind: write
    by: delete demo_instance_group.test
    with: [authorization]
  request:
    method: DELETE
    uri: https://api.demo.test/instance-groups/ig-3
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
    by: refresh demo_instance_group.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-3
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
      string: '{"error": "ig-3 does not exist"}'
- tfacc:
    in: teardown
    kind: read
    by: test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-3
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
      string: '{"error": "ig-3 does not exist"}'
version: 1
