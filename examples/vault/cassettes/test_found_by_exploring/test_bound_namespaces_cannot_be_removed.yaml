tfacc:
  format: 1
  name: tfacc-f89374e4f9
  parallelism: 1
interactions:
- tfacc:
    in: step 1
    kind: read
    by: create vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/token/lookup-self
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"JmXrFbWeuD6zrXgyBpyu95fP","creation_time":1798521829,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"REDACTED-1-","issue_time":"2026-12-29T05:23:49.672515954Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- tfacc:
    in: step 1
    kind: read
    by: create vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: POST
    uri: http://localhost/v1/auth/token/create
    headers: {}
    body: '{"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"REDACTED","accessor":"uEEPF8vctxHHAyrDVZTbjIgK","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
- tfacc:
    in: step 1
    kind: read
    by: create vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/seal-status
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2025-12-29T05:23:49Z","migration":false,"cluster_name":"vault-cluster-95331446","cluster_id":"db39357f-6656-f431-43ba-7c24c320ff2b","recovery_seal":false,"storage_type":"inmem"}
- tfacc:
    in: step 1
    kind: write
    by: create vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: POST
    uri: http://localhost/v1/sys/auth/lab-kubernetes
    headers: {}
    body: '{"type":"kubernetes","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}'
  response:
    status:
      code: 204
      message: No Content
    headers:
      Content-Type: [application/json]
    body:
      string: ''
- tfacc:
    in: step 1
    kind: read
    by: create vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/auth/lab-kubernetes
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"type":"kubernetes","description":"","accessor":"auth_kubernetes_ecb61d80","external_entropy_access":false,"options":null,"uuid":"8a3a6af6-3ebe-af75-550e-0642e2f5a6b9","running_plugin_version":"v0.23.1+builtin","deprecation_status":"supported","local":false,"seal_wrap":false,"plugin_version":"","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_ecb61d80","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"8a3a6af6-3ebe-af75-550e-0642e2f5a6b9"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- tfacc:
    in: step 1
    kind: read
    by: create vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/auth/lab-kubernetes/tune
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- tfacc:
    in: step 1
    kind: write
    by: create vault_kubernetes_auth_backend_role.t
    with: [x-vault-token]
  request:
    method: PUT
    uri: http://localhost/v1/auth/lab-kubernetes/role/lab
    headers: {}
    body: '{"bound_service_account_names":["web"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop"],"token_type":"default"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":["Role lab does not have an audience configured. While audiences are not required, consider specifying one if your use case would benefit from additional JWT claim verification."],"auth":null,"mount_type":"kubernetes"}
- tfacc:
    in: step 1
    kind: read
    by: create vault_kubernetes_auth_backend_role.t
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/lab-kubernetes/role/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","bound_service_account_names":["web"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- tfacc:
    in: step 1
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/token/lookup-self
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"JmXrFbWeuD6zrXgyBpyu95fP","creation_time":1798521829,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"REDACTED-1-","issue_time":"2026-12-29T05:23:49.672515954Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- tfacc:
    in: step 1
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: POST
    uri: http://localhost/v1/auth/token/create
    headers: {}
    body: '{"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"REDACTED","accessor":"iOJRla40EWgUw2UhsDgeK0u5","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
- tfacc:
    in: step 1
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/auth/lab-kubernetes
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"type":"kubernetes","accessor":"auth_kubernetes_ecb61d80","seal_wrap":false,"external_entropy_access":false,"options":null,"uuid":"8a3a6af6-3ebe-af75-550e-0642e2f5a6b9","plugin_version":"","running_plugin_version":"v0.23.1+builtin","description":"","local":false,"running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_ecb61d80","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"8a3a6af6-3ebe-af75-550e-0642e2f5a6b9"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- tfacc:
    in: step 1
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/auth/lab-kubernetes/tune
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- tfacc:
    in: step 1
    kind: read
    by: refresh vault_kubernetes_auth_backend_role.t
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/lab-kubernetes/role/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","bound_service_account_names":["web"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- tfacc:
    in: step 2
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/token/lookup-self
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"JmXrFbWeuD6zrXgyBpyu95fP","creation_time":1798521829,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"REDACTED-1-","issue_time":"2026-12-29T05:23:49.672515954Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- tfacc:
    in: step 2
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: POST
    uri: http://localhost/v1/auth/token/create
    headers: {}
    body: '{"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"REDACTED","accessor":"KeAyv93xygnOQMbACgd4PpM1","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
- tfacc:
    in: step 2
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/auth/lab-kubernetes
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"external_entropy_access":false,"uuid":"8a3a6af6-3ebe-af75-550e-0642e2f5a6b9","plugin_version":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"kubernetes","description":"","accessor":"auth_kubernetes_ecb61d80","local":false,"seal_wrap":false,"options":null,"running_plugin_version":"v0.23.1+builtin","running_sha256":"","request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_ecb61d80","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"8a3a6af6-3ebe-af75-550e-0642e2f5a6b9"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- tfacc:
    in: step 2
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/auth/lab-kubernetes/tune
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- tfacc:
    in: step 2
    kind: read
    by: refresh vault_kubernetes_auth_backend_role.t
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/lab-kubernetes/role/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","bound_service_account_names":["web"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- tfacc:
    in: step 2
    kind: read
    by: update vault_kubernetes_auth_backend_role.t
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/token/lookup-self
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"JmXrFbWeuD6zrXgyBpyu95fP","creation_time":1798521829,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"REDACTED-1-","issue_time":"2026-12-29T05:23:49.672515954Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- tfacc:
    in: step 2
    kind: read
    by: update vault_kubernetes_auth_backend_role.t
    with: [x-vault-token]
  request:
    method: POST
    uri: http://localhost/v1/auth/token/create
    headers: {}
    body: '{"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"REDACTED","accessor":"VJN9POgat2S1ig86smecIKuM","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
- tfacc:
    in: step 2
    kind: write
    by: update vault_kubernetes_auth_backend_role.t
    with: [x-vault-token]
  request:
    method: PUT
    uri: http://localhost/v1/auth/lab-kubernetes/role/lab
    headers: {}
    body: '{"bound_service_account_names":["web"],"bound_service_account_namespace_selector":""}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":["Role lab does not have an audience configured. While audiences are not required, consider specifying one if your use case would benefit from additional JWT claim verification."],"auth":null,"mount_type":"kubernetes"}
- tfacc:
    in: step 2
    kind: read
    by: update vault_kubernetes_auth_backend_role.t
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/lab-kubernetes/role/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","bound_service_account_names":["web"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- tfacc:
    in: step 2
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/token/lookup-self
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"JmXrFbWeuD6zrXgyBpyu95fP","creation_time":1798521829,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"REDACTED-1-","issue_time":"2026-12-29T05:23:49.672515954Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- tfacc:
    in: step 2
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: POST
    uri: http://localhost/v1/auth/token/create
    headers: {}
    body: '{"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"REDACTED","accessor":"zJsr2I6ChlqL6g2WplqZVFn8","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
- tfacc:
    in: step 2
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/auth/lab-kubernetes
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"plugin_version":"","running_plugin_version":"v0.23.1+builtin","accessor":"auth_kubernetes_ecb61d80","local":false,"seal_wrap":false,"running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"kubernetes","description":"","external_entropy_access":false,"options":null,"uuid":"8a3a6af6-3ebe-af75-550e-0642e2f5a6b9","request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_ecb61d80","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"8a3a6af6-3ebe-af75-550e-0642e2f5a6b9"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- tfacc:
    in: step 2
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/auth/lab-kubernetes/tune
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- tfacc:
    in: step 2
    kind: read
    by: refresh vault_kubernetes_auth_backend_role.t
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/lab-kubernetes/role/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","bound_service_account_names":["web"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/token/lookup-self
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"JmXrFbWeuD6zrXgyBpyu95fP","creation_time":1798521829,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"REDACTED-1-","issue_time":"2026-12-29T05:23:49.672515954Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: POST
    uri: http://localhost/v1/auth/token/create
    headers: {}
    body: '{"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"REDACTED","accessor":"x11y2DFh7plwaFRzplnpu3QI","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/auth/lab-kubernetes
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"plugin_version":"","running_sha256":"","deprecation_status":"supported","description":"","accessor":"auth_kubernetes_ecb61d80","seal_wrap":false,"running_plugin_version":"v0.23.1+builtin","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"kubernetes","local":false,"external_entropy_access":false,"options":null,"uuid":"8a3a6af6-3ebe-af75-550e-0642e2f5a6b9","request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_ecb61d80","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"8a3a6af6-3ebe-af75-550e-0642e2f5a6b9"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/auth/lab-kubernetes/tune
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_kubernetes_auth_backend_role.t
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/lab-kubernetes/role/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","bound_service_account_names":["web"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- tfacc:
    in: teardown
    kind: read
    by: delete vault_kubernetes_auth_backend_role.t
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/token/lookup-self
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"JmXrFbWeuD6zrXgyBpyu95fP","creation_time":1798521829,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"REDACTED-1-","issue_time":"2026-12-29T05:23:49.672515954Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- tfacc:
    in: teardown
    kind: read
    by: delete vault_kubernetes_auth_backend_role.t
    with: [x-vault-token]
  request:
    method: POST
    uri: http://localhost/v1/auth/token/create
    headers: {}
    body: '{"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"REDACTED","accessor":"3pEFkGg0FpSdD1wT9vkkmYYf","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
- tfacc:
    in: teardown
    kind: write
    by: delete vault_kubernetes_auth_backend_role.t
    with: [x-vault-token]
  request:
    method: DELETE
    uri: http://localhost/v1/auth/lab-kubernetes/role/lab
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
    kind: write
    by: delete vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: DELETE
    uri: http://localhost/v1/sys/auth/lab-kubernetes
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
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/token/lookup-self
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"JmXrFbWeuD6zrXgyBpyu95fP","creation_time":1798521829,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"REDACTED-1-","issue_time":"2026-12-29T05:23:49.672515954Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: POST
    uri: http://localhost/v1/auth/token/create
    headers: {}
    body: '{"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"REDACTED","accessor":"zzJOBaUtLfgLcEdu56qcJy2T","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_auth_backend.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/auth/lab-kubernetes
    headers: {}
    body: null
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"errors":["No secret engine mount at auth/lab-kubernetes/"]}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_kubernetes_auth_backend_role.t
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/auth/lab-kubernetes/role/lab
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"errors":["no handler for route \"auth/lab-kubernetes/role/lab\". route entry not found."]}
version: 1
