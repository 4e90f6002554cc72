tfacc:
  format: 1
  name: tfacc-68e9f592b9
  parallelism: 1
interactions:
- tfacc:
    in: step 1
    kind: write
    by: create demo_instance_group.north
    with: [authorization]
  request:
    method: POST
    uri: https://api.demo.test/instance-groups
    headers:
      Content-Type: [application/json]
    body: |
      {"name":"tfacc-68e9f592b9-north","zones":["north-a","north-b"],"stateful_external_ips":{"nic0":{"delete_rule":"never"}}}
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "ig-1", "name": "tfacc-68e9f592b9-north", "zones": ["north-a", "north-b"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: step 1
    kind: write
    by: create demo_instance_group.south
    with: [authorization]
  request:
    method: POST
    uri: https://api.demo.test/instance-groups
    headers:
      Content-Type: [application/json]
    body: |
      {"name":"tfacc-68e9f592b9-south","zones":["south-a"],"stateful_external_ips":{}}
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
    body:
      string: '{"id": "ig-2", "name": "tfacc-68e9f592b9-south", "zones": ["south-a"], "stateful_external_ips": {}}'
- tfacc:
    in: step 1
    kind: read
    by: refresh demo_instance_group.north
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
      string: '{"id": "ig-1", "name": "tfacc-68e9f592b9-north", "zones": ["north-a", "north-b"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: step 1
    kind: read
    by: refresh demo_instance_group.south
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-2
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
      string: '{"id": "ig-2", "name": "tfacc-68e9f592b9-south", "zones": ["south-a"], "stateful_external_ips": {}}'
- tfacc:
    in: step 2
    kind: read
    by: list list.demo_instance_group.all
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups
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
      string: '{"instance_groups": [{"id": "ig-1", "name": "tfacc-68e9f592b9-north", "zones": ["north-a", "north-b"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}, {"id": "ig-2", "name": "tfacc-68e9f592b9-south", "zones": ["south-a"], "stateful_external_ips": {}}]}'
- tfacc:
    in: step 2
    kind: read
    by: refresh demo_instance_group.north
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
      string: '{"id": "ig-1", "name": "tfacc-68e9f592b9-north", "zones": ["north-a", "north-b"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh demo_instance_group.south
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-2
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
      string: '{"id": "ig-2", "name": "tfacc-68e9f592b9-south", "zones": ["south-a"], "stateful_external_ips": {}}'
- tfacc:
    in: step 3
    kind: read
    by: list list.demo_instance_group.north
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups?zone=north-b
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
      string: '{"instance_groups": [{"id": "ig-1", "name": "tfacc-68e9f592b9-north", "zones": ["north-a", "north-b"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}]}'
- tfacc:
    in: step 3
    kind: read
    by: refresh demo_instance_group.north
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
      string: '{"id": "ig-1", "name": "tfacc-68e9f592b9-north", "zones": ["north-a", "north-b"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: step 3
    kind: read
    by: refresh demo_instance_group.south
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-2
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
      string: '{"id": "ig-2", "name": "tfacc-68e9f592b9-south", "zones": ["south-a"], "stateful_external_ips": {}}'
- tfacc:
    in: step 4
    kind: read
    by: import demo_instance_group.north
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
      string: '{"id": "ig-1", "name": "tfacc-68e9f592b9-north", "zones": ["north-a", "north-b"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: step 4
    kind: read
    by: import demo_instance_group.tfacc_generated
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
      string: '{"id": "ig-1", "name": "tfacc-68e9f592b9-north", "zones": ["north-a", "north-b"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh demo_instance_group.north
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
      string: '{"id": "ig-1", "name": "tfacc-68e9f592b9-north", "zones": ["north-a", "north-b"], "stateful_external_ips": {"nic0": {"delete_rule": "never"}}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh demo_instance_group.south
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-2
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
      string: '{"id": "ig-2", "name": "tfacc-68e9f592b9-south", "zones": ["south-a"], "stateful_external_ips": {}}'
- tfacc:
    in: teardown
    kind: write
    by: delete demo_instance_group.north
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
    kind: write
    by: delete demo_instance_group.south
    with: [authorization]
  request:
    method: DELETE
    uri: https://api.demo.test/instance-groups/ig-2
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
    by: refresh demo_instance_group.north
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
    by: refresh demo_instance_group.south
    with: [authorization]
  request:
    method: GET
    uri: https://api.demo.test/instance-groups/ig-2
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
      string: '{"error": "ig-2 does not exist"}'
version: 1
