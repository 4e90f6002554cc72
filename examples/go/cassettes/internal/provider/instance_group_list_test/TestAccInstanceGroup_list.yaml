tfacc:
  format: 1
  name: tfacc-b12559b298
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
      {"name":"tf-acc-6003389373368666405","zones":["listed-a"],"stateful_external_ips":{"nic0":{"delete_rule":"never"}}}
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "ig-1", "name": "tf-acc-6003389373368666405", "zones": ["listed-a"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: step 1
    kind: read
    by: refresh demo_instance_group.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-1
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
      string: '{"id": "ig-1", "name": "tf-acc-6003389373368666405", "zones": ["listed-a"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: step 2
    kind: read
    by: list list.demo_instance_group.far
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups?zone=nowhere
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
      string: '{"instance_groups": []}'
- tfacc:
    in: step 2
    kind: read
    by: list list.demo_instance_group.near
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups?zone=listed-a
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
      string: '{"instance_groups": [{"id": "ig-1", "name": "tf-acc-6003389373368666405", "zones": ["listed-a"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}]}'
- tfacc:
    in: step 3
    kind: read
    by: import demo_instance_group.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-1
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
      string: '{"id": "ig-1", "name": "tf-acc-6003389373368666405", "zones": ["listed-a"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: step 4
    kind: read
    by: import demo_instance_group.generated
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-1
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
      string: '{"id": "ig-1", "name": "tf-acc-6003389373368666405", "zones": ["listed-a"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: step 4
    kind: read
    by: refresh demo_instance_group.test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-1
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
      string: '{"id": "ig-1", "name": "tf-acc-6003389373368666405", "zones": ["listed-a"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: teardown
    kind: write
    by: delete demo_instance_group.test
    with: [authorization]
  request:
    method: DELETE
    uri: https://api.demo.test/instance-groups/ig-1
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
    uri: https://api.demo.test/instance-groups/ig-1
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
      string: '{"error": "ig-1 does not exist"}'
- tfacc:
    in: teardown
    kind: read
    by: test
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-1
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
      string: '{"error": "ig-1 does not exist"}'
version: 1
