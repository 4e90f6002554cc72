tfacc:
  format: 1
  name: tfacc-bc5748c223
  parallelism: 1
interactions:
- tfacc:
    in: step 1
    kind: read
    by: create vault_mount.m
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
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kpKxFKleqCWCMe8X5Tefa3TI","creation_time":1798521801,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"REDACTED-1-","issue_time":"2026-12-29T05:23:21.308158972Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- tfacc:
    in: step 1
    kind: read
    by: create vault_mount.m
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
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"REDACTED","accessor":"IZnWDcmxzxcycnfWrw7ETc09","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
- tfacc:
    in: step 1
    kind: read
    by: create vault_mount.m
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
        {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2025-12-29T05:23:20Z","migration":false,"cluster_name":"vault-cluster-726ec71b","cluster_id":"051838d3-0ec4-5db2-e04d-2e40609c0d80","recovery_seal":false,"storage_type":"inmem"}
- tfacc:
    in: step 1
    kind: write
    by: create vault_mount.m
    with: [x-vault-token]
  request:
    method: POST
    uri: http://localhost/v1/sys/mounts/lab-transit
    headers: {}
    body: '{"type":"transit","description":"","config":{"options":null,"default_lease_ttl":"0s","max_lease_ttl":"0s","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":{}}'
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
    by: create vault_mount.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/lab-transit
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
        {"description":"","accessor":"transit_f25e912b","local":false,"plugin_version":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"transit","seal_wrap":false,"external_entropy_access":false,"options":{},"uuid":"14039f67-d123-87b7-25fb-9a7d80e15390","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"transit_f25e912b","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"transit","uuid":"14039f67-d123-87b7-25fb-9a7d80e15390"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- tfacc:
    in: step 1
    kind: write
    by: create vault_transit_secret_backend_key.t
    with: [x-vault-token]
  request:
    method: PUT
    uri: http://localhost/v1/lab-transit/keys/lab
    headers: {}
    body: '{"auto_rotate_period":0,"convergent_encryption":false,"derived":false,"key_size":0,"type":"aes256-gcm96"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_plaintext_backup":false,"auto_rotate_period":0,"deletion_allowed":false,"derived":false,"exportable":false,"imported_key":false,"keys":{"1":1798521811},"latest_version":1,"min_available_version":0,"min_decryption_version":1,"min_encryption_version":0,"name":"lab","supports_decryption":true,"supports_derivation":true,"supports_encryption":true,"supports_signing":false,"type":"aes256-gcm96"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"transit"}
- tfacc:
    in: step 1
    kind: write
    by: create vault_transit_secret_backend_key.t
    with: [x-vault-token]
  request:
    method: PUT
    uri: http://localhost/v1/lab-transit/keys/lab/config
    headers: {}
    body: '{"allow_plaintext_backup":false,"auto_rotate_period":0,"deletion_allowed":true,"exportable":false,"min_decryption_version":1,"min_encryption_versoin":1}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/json]
    body:
      string: |
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_plaintext_backup":false,"auto_rotate_period":0,"deletion_allowed":true,"derived":false,"exportable":false,"imported_key":false,"keys":{"1":1798521811},"latest_version":1,"min_available_version":0,"min_decryption_version":1,"min_encryption_version":0,"name":"lab","supports_decryption":true,"supports_derivation":true,"supports_encryption":true,"supports_signing":false,"type":"aes256-gcm96"},"wrap_info":null,"warnings":["Endpoint ignored these unrecognized parameters: [min_encryption_versoin]"],"auth":null,"mount_type":"transit"}
- tfacc:
    in: step 1
    kind: read
    by: create vault_transit_secret_backend_key.t
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/lab-transit/keys/lab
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
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_plaintext_backup":false,"auto_rotate_period":0,"deletion_allowed":true,"derived":false,"exportable":false,"imported_key":false,"keys":{"1":1798521811},"latest_version":1,"min_available_version":0,"min_decryption_version":1,"min_encryption_version":0,"name":"lab","supports_decryption":true,"supports_derivation":true,"supports_encryption":true,"supports_signing":false,"type":"aes256-gcm96"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"transit"}
- tfacc:
    in: step 1
    kind: read
    by: refresh vault_mount.m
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
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kpKxFKleqCWCMe8X5Tefa3TI","creation_time":1798521801,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"REDACTED-1-","issue_time":"2026-12-29T05:23:21.308158972Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- tfacc:
    in: step 1
    kind: read
    by: refresh vault_mount.m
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
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"REDACTED","accessor":"FPd0p1GV4SE3fmX4BzIdpgBb","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
- tfacc:
    in: step 1
    kind: read
    by: refresh vault_mount.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/lab-transit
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
        {"type":"transit","description":"","seal_wrap":false,"external_entropy_access":false,"options":{},"uuid":"14039f67-d123-87b7-25fb-9a7d80e15390","running_sha256":"","deprecation_status":"supported","accessor":"transit_f25e912b","local":false,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"transit_f25e912b","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"transit","uuid":"14039f67-d123-87b7-25fb-9a7d80e15390"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- tfacc:
    in: step 1
    kind: read
    by: refresh vault_transit_secret_backend_key.t
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/lab-transit/keys/lab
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
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_plaintext_backup":false,"auto_rotate_period":0,"deletion_allowed":true,"derived":false,"exportable":false,"imported_key":false,"keys":{"1":1798521811},"latest_version":1,"min_available_version":0,"min_decryption_version":1,"min_encryption_version":0,"name":"lab","supports_decryption":true,"supports_derivation":true,"supports_encryption":true,"supports_signing":false,"type":"aes256-gcm96"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"transit"}
- tfacc:
    in: step 1
    kind: read
    by: refresh vault_transit_secret_backend_key.t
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
        {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2025-12-29T05:23:20Z","migration":false,"cluster_name":"vault-cluster-726ec71b","cluster_id":"051838d3-0ec4-5db2-e04d-2e40609c0d80","recovery_seal":false,"storage_type":"inmem"}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_mount.m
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
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kpKxFKleqCWCMe8X5Tefa3TI","creation_time":1798521801,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"REDACTED-1-","issue_time":"2026-12-29T05:23:21.308158972Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_mount.m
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
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"REDACTED","accessor":"3TSC6cYOf2LC6ZPxUr3BY6aG","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_mount.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/lab-transit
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
        {"type":"transit","description":"","accessor":"transit_f25e912b","seal_wrap":false,"options":{},"uuid":"14039f67-d123-87b7-25fb-9a7d80e15390","plugin_version":"","running_sha256":"","local":false,"external_entropy_access":false,"running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"transit_f25e912b","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"transit","uuid":"14039f67-d123-87b7-25fb-9a7d80e15390"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_transit_secret_backend_key.t
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/lab-transit/keys/lab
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
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_plaintext_backup":false,"auto_rotate_period":0,"deletion_allowed":true,"derived":false,"exportable":false,"imported_key":false,"keys":{"1":1798521811},"latest_version":1,"min_available_version":0,"min_decryption_version":1,"min_encryption_version":0,"name":"lab","supports_decryption":true,"supports_derivation":true,"supports_encryption":true,"supports_signing":false,"type":"aes256-gcm96"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"transit"}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_transit_secret_backend_key.t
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
        {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2025-12-29T05:23:20Z","migration":false,"cluster_name":"vault-cluster-726ec71b","cluster_id":"051838d3-0ec4-5db2-e04d-2e40609c0d80","recovery_seal":false,"storage_type":"inmem"}
- tfacc:
    in: teardown
    kind: read
    by: delete vault_transit_secret_backend_key.t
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
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kpKxFKleqCWCMe8X5Tefa3TI","creation_time":1798521801,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"REDACTED-1-","issue_time":"2026-12-29T05:23:21.308158972Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- tfacc:
    in: teardown
    kind: read
    by: delete vault_transit_secret_backend_key.t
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
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"REDACTED","accessor":"LxjW3QonTpYTK0R7xwRx5DMt","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
- tfacc:
    in: teardown
    kind: write
    by: delete vault_transit_secret_backend_key.t
    with: [x-vault-token]
  request:
    method: DELETE
    uri: http://localhost/v1/lab-transit/keys/lab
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
    by: delete vault_mount.m
    with: [x-vault-token]
  request:
    method: DELETE
    uri: http://localhost/v1/sys/mounts/lab-transit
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
    by: refresh vault_mount.m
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
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kpKxFKleqCWCMe8X5Tefa3TI","creation_time":1798521801,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"REDACTED-1-","issue_time":"2026-12-29T05:23:21.308158972Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_mount.m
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
        {"request_id":"0","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"REDACTED","accessor":"QYWVoYIl5z8UhrGuVtiwoz6I","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_mount.m
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/sys/mounts/lab-transit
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
        {"errors":["No secret engine mount at lab-transit/"]}
- tfacc:
    in: teardown
    kind: read
    by: refresh vault_transit_secret_backend_key.t
    with: [x-vault-token]
  request:
    method: GET
    uri: http://localhost/v1/lab-transit/keys/lab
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
        {"errors":["no handler for route \"lab-transit/keys/lab\". route entry not found."]}
version: 1
