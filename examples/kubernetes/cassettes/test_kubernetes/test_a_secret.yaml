tfacc:
  format: 1
  name: tfacc-bc4a3aeea7
  parallelism: 1
  secret_checks:
    REDACTED-1-: b57a
    REDACTED-2-: '5b82'
    REDACTED-3-: ce64
interactions:
- tfacc:
    in: step 1
    kind: write
    by: create kubernetes_secret_v1.login
  request:
    method: POST
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets
    headers:
      Content-Type: [application/vnd.kubernetes.protobuf]
    body: !!binary |
      azhzAAoMCgJ2MRIGU2VjcmV0ElkKOAoQdGZhY2MtYmM0YTNhZWVhNxIAGgdkZWZhdWx0IgAqADIA
      OABCAFoPCgR0ZWFtEgdzdG9yYWdlGgZPcGFxdWUiFQoGcGhyYXNlEgtSRURBQ1RFRC0xLRoAIgA=
  response:
    status:
      code: 201
      message: Created
    headers:
      Audit-Id: ['71a564b0-12f9-473e-bc1d-c2b101074bb1']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy1iYzRhM2FlZWE3EgAaB2RlZmF1bHQiACok
        YWNiYjQxMzktOTA3My00ZmZmLThjM2ItYWQ5MGUyY2IxNDhmMgMxOTE4AEIICMvTvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICMvTvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0xLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 1
    kind: read
    by: create kubernetes_secret_v1.login
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['1ee7687e-7f92-4fb4-91b6-f159fe8cd6f9']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy1iYzRhM2FlZWE3EgAaB2RlZmF1bHQiACok
        YWNiYjQxMzktOTA3My00ZmZmLThjM2ItYWQ5MGUyY2IxNDhmMgMxOTE4AEIICMvTvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICMvTvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0xLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 1
    kind: read
    by: create kubernetes_secret_v1.login
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['80844359-bfeb-482c-9ba6-9a0498687508']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy1iYzRhM2FlZWE3EgAaB2RlZmF1bHQiACok
        YWNiYjQxMzktOTA3My00ZmZmLThjM2ItYWQ5MGUyY2IxNDhmMgMxOTE4AEIICMvTvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICMvTvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0xLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 1
    kind: read
    by: refresh kubernetes_secret_v1.login
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['92c97259-6c02-4c14-92c9-474675827245']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy1iYzRhM2FlZWE3EgAaB2RlZmF1bHQiACok
        YWNiYjQxMzktOTA3My00ZmZmLThjM2ItYWQ5MGUyY2IxNDhmMgMxOTE4AEIICMvTvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICMvTvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0xLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 1
    kind: read
    by: refresh kubernetes_secret_v1.login
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['877ba736-52fb-4366-a43d-354be1bc0aef']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy1iYzRhM2FlZWE3EgAaB2RlZmF1bHQiACok
        YWNiYjQxMzktOTA3My00ZmZmLThjM2ItYWQ5MGUyY2IxNDhmMgMxOTE4AEIICMvTvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICMvTvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0xLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_secret_v1.login
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['1f6298f7-1dd7-420e-bebb-a3a363b89366']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy1iYzRhM2FlZWE3EgAaB2RlZmF1bHQiACok
        YWNiYjQxMzktOTA3My00ZmZmLThjM2ItYWQ5MGUyY2IxNDhmMgMxOTE4AEIICMvTvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICMvTvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0xLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_secret_v1.login
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['548fe888-0ffb-41ce-9551-4cd00af29bbf']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy1iYzRhM2FlZWE3EgAaB2RlZmF1bHQiACok
        YWNiYjQxMzktOTA3My00ZmZmLThjM2ItYWQ5MGUyY2IxNDhmMgMxOTE4AEIICMvTvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICMvTvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0xLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 2
    kind: write
    by: update kubernetes_secret_v1.login
  request:
    method: PATCH
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers:
      Content-Type: [application/json-patch+json]
    body: '[{"path":"/data","value":{"phrase":"REDACTED-2-"},"op":"add"}]'
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['7153fe81-8c7b-4db4-a1f0-17f33d854966']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy1iYzRhM2FlZWE3EgAaB2RlZmF1bHQiACok
        YWNiYjQxMzktOTA3My00ZmZmLThjM2ItYWQ5MGUyY2IxNDhmMgMxOTI4AEIICMvTvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICM3TvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0zLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: update kubernetes_secret_v1.login
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [dad1ff0a-a755-42f1-aef8-dc28b1e7b06a]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy1iYzRhM2FlZWE3EgAaB2RlZmF1bHQiACok
        YWNiYjQxMzktOTA3My00ZmZmLThjM2ItYWQ5MGUyY2IxNDhmMgMxOTI4AEIICMvTvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICM3TvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0zLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: update kubernetes_secret_v1.login
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [ff5282a5-c8a4-4ced-909e-72c9dc2f4c25]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy1iYzRhM2FlZWE3EgAaB2RlZmF1bHQiACok
        YWNiYjQxMzktOTA3My00ZmZmLThjM2ItYWQ5MGUyY2IxNDhmMgMxOTI4AEIICMvTvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICM3TvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0zLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_secret_v1.login
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [ff03ce82-2473-40ef-a9c9-f4e28a22b82f]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy1iYzRhM2FlZWE3EgAaB2RlZmF1bHQiACok
        YWNiYjQxMzktOTA3My00ZmZmLThjM2ItYWQ5MGUyY2IxNDhmMgMxOTI4AEIICMvTvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICM3TvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0zLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_secret_v1.login
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['273adde9-382f-4177-a5e9-2c12f6b9636b']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy1iYzRhM2FlZWE3EgAaB2RlZmF1bHQiACok
        YWNiYjQxMzktOTA3My00ZmZmLThjM2ItYWQ5MGUyY2IxNDhmMgMxOTI4AEIICMvTvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICM3TvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0zLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_secret_v1.login
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [c4322a9e-96da-4d10-8749-840e923dd04c]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy1iYzRhM2FlZWE3EgAaB2RlZmF1bHQiACok
        YWNiYjQxMzktOTA3My00ZmZmLThjM2ItYWQ5MGUyY2IxNDhmMgMxOTI4AEIICMvTvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICM3TvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0zLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_secret_v1.login
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [d52f9ae1-60ad-4d26-97ca-26db29518198]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy1iYzRhM2FlZWE3EgAaB2RlZmF1bHQiACok
        YWNiYjQxMzktOTA3My00ZmZmLThjM2ItYWQ5MGUyY2IxNDhmMgMxOTI4AEIICMvTvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICM3TvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0zLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: teardown
    kind: write
    by: delete kubernetes_secret_v1.login
  request:
    method: DELETE
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers:
      Content-Type: [application/vnd.kubernetes.protobuf]
    body: !!binary |
      azhzAAoTCgJ2MRINRGVsZXRlT3B0aW9ucxIAGgAiAA==
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['520a75cd-1e12-433b-92cc-493bca26787d']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU3RhdHVzEl4KBgoAEgAaABIHU3VjY2VzcxoAIgAqRQoQdGZhY2MtYmM0YTNh
        ZWVhNxIAGgdzZWNyZXRzKAAyJGFjYmI0MTM5LTkwNzMtNGZmZi04YzNiLWFkOTBlMmNiMTQ4ZjAA
        GgAiAA==
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_secret_v1.login
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-bc4a3aeea7
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Audit-Id: [e664c208-7cfb-45ea-96a3-5d40e3288402]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU3RhdHVzEmcKBgoAEgAaABIHRmFpbHVyZRokc2VjcmV0cyAidGZhY2MtYmM0
        YTNhZWVhNyIgbm90IGZvdW5kIghOb3RGb3VuZCohChB0ZmFjYy1iYzRhM2FlZWE3EgAaB3NlY3Jl
        dHMoADIAMJQDGgAiAA==
version: 1
