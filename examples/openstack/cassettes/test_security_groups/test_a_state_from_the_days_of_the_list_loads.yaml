tfacc:
  format: 1
  name: tfacc-328eedb303
  parallelism: 1
interactions:
- tfacc:
    in: api block 1 after step 0
    kind: write
    by: test
  request:
    method: POST
    uri: https://nova.openstack.test/v2.1/os-security-groups
    headers:
      Content-Type: [application/json]
    body: '{"security_group": {"name": "web", "description": "The web group"}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "df0ae4db-24d4-4afe-9a1d-3b21e30b11c9", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "name": "web", "description": "The web group"}}'
- tfacc:
    in: api block 1 after step 0
    kind: write
    by: test
  request:
    method: POST
    uri: https://nova.openstack.test/v2.1/os-security-groups
    headers:
      Content-Type: [application/json]
    body: '{"security_group": {"name": "twin", "description": "The twin group"}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "e86f0ac6-fa77-460f-a1d0-2c265c2e8920", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "name": "twin", "description": "The twin group"}}'
- tfacc:
    in: api block 1 after step 0
    kind: write
    by: test
  request:
    method: POST
    uri: https://nova.openstack.test/v2.1/os-security-groups
    headers:
      Content-Type: [application/json]
    body: '{"security_group": {"name": "admin", "description": "The admin group"}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "2058f8fb-7b73-4c55-b19b-7bcc460403ff", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "name": "admin", "description": "The admin group"}}'
- tfacc:
    in: api block 1 after step 0
    kind: write
    by: test
  request:
    method: POST
    uri: https://nova.openstack.test/v2.1/servers
    headers:
      Content-Type: [application/json]
    body: '{"server": {"name": "server", "imageRef": "70a599e0-0000-4000-8000-000000000001", "flavorRef": "2", "security_groups": [{"name": "admin"}, {"name": "web"}]}}'
  response:
    status:
      code: 202
      message: Accepted
    headers:
      Content-Type: [application/json]
    body:
      string: '{"server": {"id": "b1618db7-914d-4b4b-8eee-0acbc18b23ec"}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_secgroup_v2.admin
  request:
    method: POST
    uri: https://keystone.openstack.test/v3/auth/tokens
    headers:
      Content-Type: [application/json]
    body: '{"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"name":"Default"},"name":"tester","password":"REDACTED"}}},"scope":{"project":{"domain":{"name":"Default"},"name":"acceptance"}}}}'
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
      X-Subject-Token: [REDACTED]
    body:
      string: '{"token": {"expires_at": "2026-12-26T11:24:51Z", "catalog": [{"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.openstack.test/v2.1"}]}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.openstack.test/"}]}], "project": {"id": "0123456789abcdef0123456789abcdef", "name": "acceptance"}}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_secgroup_v2.admin
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/2058f8fb-7b73-4c55-b19b-7bcc460403ff
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "2058f8fb-7b73-4c55-b19b-7bcc460403ff", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "name": "admin", "description": "The admin group"}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_secgroup_v2.web
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/df0ae4db-24d4-4afe-9a1d-3b21e30b11c9
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "df0ae4db-24d4-4afe-9a1d-3b21e30b11c9", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "name": "web", "description": "The web group"}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_secgroup_v2.web[0]
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/e86f0ac6-fa77-460f-a1d0-2c265c2e8920
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "e86f0ac6-fa77-460f-a1d0-2c265c2e8920", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "name": "twin", "description": "The twin group"}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/b1618db7-914d-4b4b-8eee-0acbc18b23ec
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"server": {"id": "b1618db7-914d-4b4b-8eee-0acbc18b23ec", "name": "server", "status": "ACTIVE", "tenant_id": "0123456789abcdef0123456789abcdef", "created": "2026-12-26T10:24:51Z", "image": {"id": "70a599e0-0000-4000-8000-000000000001"}, "flavor": {"id": "2"}, "metadata": {}, "security_groups": [{"name": "admin"}, {"name": "web"}], "addresses": {"private": [{"addr": "192.0.2.10", "version": 4, "OS-EXT-IPS:type": "fixed"}]}, "OS-EXT-AZ:availability_zone": "nova"}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://neutron.openstack.test/v2.0/networks?name=private&status=ACTIVE
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"networks": [{"id": "5c1d7e42-0000-4000-8000-000000000002", "name": "private", "status": "ACTIVE"}]}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/flavors/2
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"flavor": {"id": "2", "name": "m1.small", "ram": 2048, "vcpus": 1, "disk": 20}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/images/70a599e0-0000-4000-8000-000000000001
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"image": {"id": "70a599e0-0000-4000-8000-000000000001", "name": "cirros", "status": "ACTIVE"}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/b1618db7-914d-4b4b-8eee-0acbc18b23ec/tags
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"tags": []}'
- tfacc:
    in: step 2
    kind: write
    by: delete openstack_compute_secgroup_v2.web[0]
  request:
    method: DELETE
    uri: https://nova.openstack.test/v2.1/os-security-groups/e86f0ac6-fa77-460f-a1d0-2c265c2e8920
    headers: {}
    body: null
  response:
    status:
      code: 202
      message: Accepted
    headers:
      Content-Type: [application/json]
    body:
      string: ''
- tfacc:
    in: step 2
    kind: read
    by: delete openstack_compute_secgroup_v2.web[0]
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/e86f0ac6-fa77-460f-a1d0-2c265c2e8920
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Content-Type: [application/json]
    body:
      string: '{"itemNotFound": {"code": 404, "message": "not found"}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_secgroup_v2.admin
  request:
    method: POST
    uri: https://keystone.openstack.test/v3/auth/tokens
    headers:
      Content-Type: [application/json]
    body: '{"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"name":"Default"},"name":"tester","password":"REDACTED"}}},"scope":{"project":{"domain":{"name":"Default"},"name":"acceptance"}}}}'
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
      X-Subject-Token: [REDACTED]
    body:
      string: '{"token": {"expires_at": "2026-12-26T11:24:52Z", "catalog": [{"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.openstack.test/v2.1"}]}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.openstack.test/"}]}], "project": {"id": "0123456789abcdef0123456789abcdef", "name": "acceptance"}}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_secgroup_v2.admin
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/2058f8fb-7b73-4c55-b19b-7bcc460403ff
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "2058f8fb-7b73-4c55-b19b-7bcc460403ff", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "name": "admin", "description": "The admin group"}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_secgroup_v2.web
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/df0ae4db-24d4-4afe-9a1d-3b21e30b11c9
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "df0ae4db-24d4-4afe-9a1d-3b21e30b11c9", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "name": "web", "description": "The web group"}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/b1618db7-914d-4b4b-8eee-0acbc18b23ec
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"server": {"id": "b1618db7-914d-4b4b-8eee-0acbc18b23ec", "name": "server", "status": "ACTIVE", "tenant_id": "0123456789abcdef0123456789abcdef", "created": "2026-12-26T10:24:51Z", "image": {"id": "70a599e0-0000-4000-8000-000000000001"}, "flavor": {"id": "2"}, "metadata": {}, "security_groups": [{"name": "admin"}, {"name": "web"}], "addresses": {"private": [{"addr": "192.0.2.10", "version": 4, "OS-EXT-IPS:type": "fixed"}]}, "OS-EXT-AZ:availability_zone": "nova"}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://neutron.openstack.test/v2.0/networks?name=private&status=ACTIVE
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"networks": [{"id": "5c1d7e42-0000-4000-8000-000000000002", "name": "private", "status": "ACTIVE"}]}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/flavors/2
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"flavor": {"id": "2", "name": "m1.small", "ram": 2048, "vcpus": 1, "disk": 20}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/images/70a599e0-0000-4000-8000-000000000001
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"image": {"id": "70a599e0-0000-4000-8000-000000000001", "name": "cirros", "status": "ACTIVE"}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/b1618db7-914d-4b4b-8eee-0acbc18b23ec/tags
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"tags": []}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_secgroup_v2.admin
  request:
    method: POST
    uri: https://keystone.openstack.test/v3/auth/tokens
    headers:
      Content-Type: [application/json]
    body: '{"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"name":"Default"},"name":"tester","password":"REDACTED"}}},"scope":{"project":{"domain":{"name":"Default"},"name":"acceptance"}}}}'
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
      X-Subject-Token: [REDACTED]
    body:
      string: '{"token": {"expires_at": "2026-12-26T11:24:52Z", "catalog": [{"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.openstack.test/v2.1"}]}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.openstack.test/"}]}], "project": {"id": "0123456789abcdef0123456789abcdef", "name": "acceptance"}}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_secgroup_v2.admin
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/2058f8fb-7b73-4c55-b19b-7bcc460403ff
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "2058f8fb-7b73-4c55-b19b-7bcc460403ff", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "name": "admin", "description": "The admin group"}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_secgroup_v2.web
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/df0ae4db-24d4-4afe-9a1d-3b21e30b11c9
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "df0ae4db-24d4-4afe-9a1d-3b21e30b11c9", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "name": "web", "description": "The web group"}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/b1618db7-914d-4b4b-8eee-0acbc18b23ec
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"server": {"id": "b1618db7-914d-4b4b-8eee-0acbc18b23ec", "name": "server", "status": "ACTIVE", "tenant_id": "0123456789abcdef0123456789abcdef", "created": "2026-12-26T10:24:51Z", "image": {"id": "70a599e0-0000-4000-8000-000000000001"}, "flavor": {"id": "2"}, "metadata": {}, "security_groups": [{"name": "admin"}, {"name": "web"}], "addresses": {"private": [{"addr": "192.0.2.10", "version": 4, "OS-EXT-IPS:type": "fixed"}]}, "OS-EXT-AZ:availability_zone": "nova"}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://neutron.openstack.test/v2.0/networks?name=private&status=ACTIVE
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"networks": [{"id": "5c1d7e42-0000-4000-8000-000000000002", "name": "private", "status": "ACTIVE"}]}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/flavors/2
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"flavor": {"id": "2", "name": "m1.small", "ram": 2048, "vcpus": 1, "disk": 20}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/images/70a599e0-0000-4000-8000-000000000001
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"image": {"id": "70a599e0-0000-4000-8000-000000000001", "name": "cirros", "status": "ACTIVE"}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/b1618db7-914d-4b4b-8eee-0acbc18b23ec/tags
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"tags": []}'
- tfacc:
    in: teardown
    kind: write
    by: delete openstack_compute_instance_v2.server
  request:
    method: DELETE
    uri: https://nova.openstack.test/v2.1/servers/b1618db7-914d-4b4b-8eee-0acbc18b23ec
    headers: {}
    body: null
  response:
    status:
      code: 204
      message: No Content
    headers:
      Content-Type: [application/json]
    body:
      string: ''
- tfacc:
    in: teardown
    kind: read
    by: delete openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/b1618db7-914d-4b4b-8eee-0acbc18b23ec
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Content-Type: [application/json]
    body:
      string: '{"itemNotFound": {"code": 404, "message": "not found"}}'
- tfacc:
    in: teardown
    kind: write
    by: delete openstack_compute_secgroup_v2.admin
  request:
    method: DELETE
    uri: https://nova.openstack.test/v2.1/os-security-groups/2058f8fb-7b73-4c55-b19b-7bcc460403ff
    headers: {}
    body: null
  response:
    status:
      code: 202
      message: Accepted
    headers:
      Content-Type: [application/json]
    body:
      string: ''
- tfacc:
    in: teardown
    kind: read
    by: delete openstack_compute_secgroup_v2.admin
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/2058f8fb-7b73-4c55-b19b-7bcc460403ff
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Content-Type: [application/json]
    body:
      string: '{"itemNotFound": {"code": 404, "message": "not found"}}'
- tfacc:
    in: teardown
    kind: write
    by: delete openstack_compute_secgroup_v2.web
  request:
    method: DELETE
    uri: https://nova.openstack.test/v2.1/os-security-groups/df0ae4db-24d4-4afe-9a1d-3b21e30b11c9
    headers: {}
    body: null
  response:
    status:
      code: 202
      message: Accepted
    headers:
      Content-Type: [application/json]
    body:
      string: ''
- tfacc:
    in: teardown
    kind: read
    by: delete openstack_compute_secgroup_v2.web
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/df0ae4db-24d4-4afe-9a1d-3b21e30b11c9
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Content-Type: [application/json]
    body:
      string: '{"itemNotFound": {"code": 404, "message": "not found"}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: POST
    uri: https://keystone.openstack.test/v3/auth/tokens
    headers:
      Content-Type: [application/json]
    body: '{"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"name":"Default"},"name":"tester","password":"REDACTED"}}},"scope":{"project":{"domain":{"name":"Default"},"name":"acceptance"}}}}'
  response:
    status:
      code: 201
      message: Created
    headers:
      Content-Type: [application/json]
      X-Subject-Token: [REDACTED]
    body:
      string: '{"token": {"expires_at": "2026-12-26T11:25:04Z", "catalog": [{"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.openstack.test/v2.1"}]}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.openstack.test/"}]}], "project": {"id": "0123456789abcdef0123456789abcdef", "name": "acceptance"}}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/b1618db7-914d-4b4b-8eee-0acbc18b23ec
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Content-Type: [application/json]
    body:
      string: '{"itemNotFound": {"code": 404, "message": "not found"}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_secgroup_v2.admin
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/2058f8fb-7b73-4c55-b19b-7bcc460403ff
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Content-Type: [application/json]
    body:
      string: '{"itemNotFound": {"code": 404, "message": "not found"}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_secgroup_v2.web
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/df0ae4db-24d4-4afe-9a1d-3b21e30b11c9
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Content-Type: [application/json]
    body:
      string: '{"itemNotFound": {"code": 404, "message": "not found"}}'
version: 1
