tfacc:
  format: 1
  name: tfacc-99e20f08d6
  parallelism: 1
interactions:
- tfacc:
    in: step 1
    kind: read
    by: create openstack_compute_secgroup_v2.admin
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
      string: '{"token": {"expires_at": "2026-12-26T11:24:28Z", "catalog": [{"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.openstack.test/v2.1"}]}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.openstack.test/"}]}], "project": {"id": "0123456789abcdef0123456789abcdef", "name": "acceptance"}}}'
- tfacc:
    in: step 1
    kind: write
    by: create openstack_compute_secgroup_v2.admin
  request:
    method: POST
    uri: https://nova.openstack.test/v2.1/os-security-groups
    headers:
      Content-Type: [application/json]
    body: '{"security_group":{"description":"The admin group","name":"admin"}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "6719f5ab-2334-4a5f-8931-1104f7ff93bd", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "description": "The admin group", "name": "admin"}}'
- tfacc:
    in: step 1
    kind: read
    by: create openstack_compute_secgroup_v2.admin
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/6719f5ab-2334-4a5f-8931-1104f7ff93bd
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "6719f5ab-2334-4a5f-8931-1104f7ff93bd", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "description": "The admin group", "name": "admin"}}'
- tfacc:
    in: step 1
    kind: write
    by: create openstack_compute_secgroup_v2.web
  request:
    method: POST
    uri: https://nova.openstack.test/v2.1/os-security-groups
    headers:
      Content-Type: [application/json]
    body: '{"security_group":{"description":"The web group","name":"web"}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "b41c0aee-0003-4d3e-96db-64b8bda2827f", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "description": "The web group", "name": "web"}}'
- tfacc:
    in: step 1
    kind: read
    by: create openstack_compute_secgroup_v2.web
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/b41c0aee-0003-4d3e-96db-64b8bda2827f
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "b41c0aee-0003-4d3e-96db-64b8bda2827f", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "description": "The web group", "name": "web"}}'
- tfacc:
    in: step 1
    kind: write
    by: create openstack_compute_instance_v2.server
  request:
    method: POST
    uri: https://nova.openstack.test/v2.1/servers
    headers:
      Content-Type: [application/json]
    body: '{"server":{"config_drive":false,"flavorRef":"2","imageRef":"70a599e0-0000-4000-8000-000000000001","name":"server","security_groups":[{"name":"admin"},{"name":"web"}],"user_data":""}}'
  response:
    status:
      code: 202
      message: Accepted
    headers:
      Content-Type: [application/json]
    body:
      string: '{"server": {"id": "a6566424-df6a-429a-8165-a8521bc80eca"}}'
- tfacc:
    in: step 1
    kind: read
    by: create openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/a6566424-df6a-429a-8165-a8521bc80eca
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"server": {"id": "a6566424-df6a-429a-8165-a8521bc80eca", "name": "server", "status": "ACTIVE", "tenant_id": "0123456789abcdef0123456789abcdef", "created": "2026-12-26T10:24:28Z", "image": {"id": "70a599e0-0000-4000-8000-000000000001"}, "flavor": {"id": "2"}, "metadata": {}, "security_groups": [{"name": "admin"}, {"name": "web"}], "addresses": {"private": [{"addr": "192.0.2.10", "version": 4, "OS-EXT-IPS:type": "fixed"}]}, "OS-EXT-AZ:availability_zone": "nova"}}'
- tfacc:
    in: step 1
    kind: read
    by: create openstack_compute_instance_v2.server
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
    in: step 1
    kind: read
    by: create openstack_compute_instance_v2.server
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
    in: step 1
    kind: read
    by: create openstack_compute_instance_v2.server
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
    in: step 1
    kind: read
    by: create openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/a6566424-df6a-429a-8165-a8521bc80eca/tags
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
    in: step 1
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
      string: '{"token": {"expires_at": "2026-12-26T11:24:38Z", "catalog": [{"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.openstack.test/v2.1"}]}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.openstack.test/"}]}], "project": {"id": "0123456789abcdef0123456789abcdef", "name": "acceptance"}}}'
- tfacc:
    in: step 1
    kind: read
    by: refresh openstack_compute_secgroup_v2.admin
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/6719f5ab-2334-4a5f-8931-1104f7ff93bd
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "6719f5ab-2334-4a5f-8931-1104f7ff93bd", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "description": "The admin group", "name": "admin"}}'
- tfacc:
    in: step 1
    kind: read
    by: refresh openstack_compute_secgroup_v2.web
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/b41c0aee-0003-4d3e-96db-64b8bda2827f
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "b41c0aee-0003-4d3e-96db-64b8bda2827f", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "description": "The web group", "name": "web"}}'
- tfacc:
    in: step 1
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/a6566424-df6a-429a-8165-a8521bc80eca
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"server": {"id": "a6566424-df6a-429a-8165-a8521bc80eca", "name": "server", "status": "ACTIVE", "tenant_id": "0123456789abcdef0123456789abcdef", "created": "2026-12-26T10:24:28Z", "image": {"id": "70a599e0-0000-4000-8000-000000000001"}, "flavor": {"id": "2"}, "metadata": {}, "security_groups": [{"name": "admin"}, {"name": "web"}], "addresses": {"private": [{"addr": "192.0.2.10", "version": 4, "OS-EXT-IPS:type": "fixed"}]}, "OS-EXT-AZ:availability_zone": "nova"}}'
- tfacc:
    in: step 1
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
    in: step 1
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
    in: step 1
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
    in: step 1
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/a6566424-df6a-429a-8165-a8521bc80eca/tags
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
      string: '{"token": {"expires_at": "2026-12-26T11:24:38Z", "catalog": [{"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.openstack.test/v2.1"}]}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.openstack.test/"}]}], "project": {"id": "0123456789abcdef0123456789abcdef", "name": "acceptance"}}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_secgroup_v2.admin
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/6719f5ab-2334-4a5f-8931-1104f7ff93bd
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "6719f5ab-2334-4a5f-8931-1104f7ff93bd", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "description": "The admin group", "name": "admin"}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_secgroup_v2.web
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/b41c0aee-0003-4d3e-96db-64b8bda2827f
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "b41c0aee-0003-4d3e-96db-64b8bda2827f", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "description": "The web group", "name": "web"}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/a6566424-df6a-429a-8165-a8521bc80eca
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"server": {"id": "a6566424-df6a-429a-8165-a8521bc80eca", "name": "server", "status": "ACTIVE", "tenant_id": "0123456789abcdef0123456789abcdef", "created": "2026-12-26T10:24:28Z", "image": {"id": "70a599e0-0000-4000-8000-000000000001"}, "flavor": {"id": "2"}, "metadata": {}, "security_groups": [{"name": "admin"}, {"name": "web"}], "addresses": {"private": [{"addr": "192.0.2.10", "version": 4, "OS-EXT-IPS:type": "fixed"}]}, "OS-EXT-AZ:availability_zone": "nova"}}'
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
    uri: https://nova.openstack.test/v2.1/servers/a6566424-df6a-429a-8165-a8521bc80eca/tags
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
      string: '{"token": {"expires_at": "2026-12-26T11:24:38Z", "catalog": [{"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.openstack.test/v2.1"}]}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.openstack.test/"}]}], "project": {"id": "0123456789abcdef0123456789abcdef", "name": "acceptance"}}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_secgroup_v2.admin
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/6719f5ab-2334-4a5f-8931-1104f7ff93bd
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "6719f5ab-2334-4a5f-8931-1104f7ff93bd", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "description": "The admin group", "name": "admin"}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_secgroup_v2.web
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/os-security-groups/b41c0aee-0003-4d3e-96db-64b8bda2827f
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"security_group": {"id": "b41c0aee-0003-4d3e-96db-64b8bda2827f", "tenant_id": "0123456789abcdef0123456789abcdef", "rules": [], "description": "The web group", "name": "web"}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/a6566424-df6a-429a-8165-a8521bc80eca
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: '{"server": {"id": "a6566424-df6a-429a-8165-a8521bc80eca", "name": "server", "status": "ACTIVE", "tenant_id": "0123456789abcdef0123456789abcdef", "created": "2026-12-26T10:24:28Z", "image": {"id": "70a599e0-0000-4000-8000-000000000001"}, "flavor": {"id": "2"}, "metadata": {}, "security_groups": [{"name": "admin"}, {"name": "web"}], "addresses": {"private": [{"addr": "192.0.2.10", "version": 4, "OS-EXT-IPS:type": "fixed"}]}, "OS-EXT-AZ:availability_zone": "nova"}}'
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
    uri: https://nova.openstack.test/v2.1/servers/a6566424-df6a-429a-8165-a8521bc80eca/tags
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
    uri: https://nova.openstack.test/v2.1/servers/a6566424-df6a-429a-8165-a8521bc80eca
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
    uri: https://nova.openstack.test/v2.1/servers/a6566424-df6a-429a-8165-a8521bc80eca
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
    uri: https://nova.openstack.test/v2.1/os-security-groups/6719f5ab-2334-4a5f-8931-1104f7ff93bd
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
    uri: https://nova.openstack.test/v2.1/os-security-groups/6719f5ab-2334-4a5f-8931-1104f7ff93bd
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
    uri: https://nova.openstack.test/v2.1/os-security-groups/b41c0aee-0003-4d3e-96db-64b8bda2827f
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
    uri: https://nova.openstack.test/v2.1/os-security-groups/b41c0aee-0003-4d3e-96db-64b8bda2827f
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
      string: '{"token": {"expires_at": "2026-12-26T11:24:50Z", "catalog": [{"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.openstack.test/v2.1"}]}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.openstack.test/"}]}], "project": {"id": "0123456789abcdef0123456789abcdef", "name": "acceptance"}}}'
- tfacc:
    in: teardown
    kind: read
    by: refresh openstack_compute_instance_v2.server
  request:
    method: GET
    uri: https://nova.openstack.test/v2.1/servers/a6566424-df6a-429a-8165-a8521bc80eca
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
    uri: https://nova.openstack.test/v2.1/os-security-groups/6719f5ab-2334-4a5f-8931-1104f7ff93bd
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
    uri: https://nova.openstack.test/v2.1/os-security-groups/b41c0aee-0003-4d3e-96db-64b8bda2827f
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
