tfacc:
  format: 1
  name: tfacc-7a28cafc22
  parallelism: 1
  secret_checks:
    REDACTED-1-: '=b57a'
    REDACTED-2-: '=ce64'
interactions:
- tfacc:
    in: step 1
    kind: write
    by: create kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: POST
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets
    headers:
      Content-Type: [application/vnd.kubernetes.protobuf]
    body: !!binary |
      azhzAAoMCgJ2MRIGU2VjcmV0ElkKOAoQdGZhY2MtN2EyOGNhZmMyMhIAGgdkZWZhdWx0IgAqADIA
      OABCAFoPCgR0ZWFtEgdzdG9yYWdlGgZPcGFxdWUiFQoGcGhyYXNlEgtSRURBQ1RFRC0xLRoAIgA=
  response:
    status:
      code: 201
      message: Created
    headers:
      Audit-Id: [b3c9ab0e-ba82-4bf7-973a-69452721ee2e]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy03YTI4Y2FmYzIyEgAaB2RlZmF1bHQiACok
        YzZlZThiYjctNjNkYi00OWQ0LTlmMzgtMDhhMjdhMDFlYTBkMgMxOTE4AEIICM3XvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICM3XvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0xLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 1
    kind: read
    by: create kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['30754f03-08d6-4fab-8ac6-03f7c35314e1']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy03YTI4Y2FmYzIyEgAaB2RlZmF1bHQiACok
        YzZlZThiYjctNjNkYi00OWQ0LTlmMzgtMDhhMjdhMDFlYTBkMgMxOTE4AEIICM3XvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICM3XvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0xLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 1
    kind: read
    by: create kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['68e56aec-c03e-499b-8ec1-e6105bccf557']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy03YTI4Y2FmYzIyEgAaB2RlZmF1bHQiACok
        YzZlZThiYjctNjNkYi00OWQ0LTlmMzgtMDhhMjdhMDFlYTBkMgMxOTE4AEIICM3XvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICM3XvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0xLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 1
    kind: read
    by: refresh kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['16e69068-0430-4b79-9646-25ccacf9a4ec']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy03YTI4Y2FmYzIyEgAaB2RlZmF1bHQiACok
        YzZlZThiYjctNjNkYi00OWQ0LTlmMzgtMDhhMjdhMDFlYTBkMgMxOTE4AEIICM3XvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICM3XvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0xLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 1
    kind: read
    by: refresh kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['7b21d9d6-0946-46c0-af27-773d6635a5b1']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy03YTI4Y2FmYzIyEgAaB2RlZmF1bHQiACok
        YzZlZThiYjctNjNkYi00OWQ0LTlmMzgtMDhhMjdhMDFlYTBkMgMxOTE4AEIICM3XvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICM3XvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0xLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['2cdedf7a-44b1-4d3f-9183-5254efdb5ce5']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy03YTI4Y2FmYzIyEgAaB2RlZmF1bHQiACok
        YzZlZThiYjctNjNkYi00OWQ0LTlmMzgtMDhhMjdhMDFlYTBkMgMxOTE4AEIICM3XvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICM3XvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0xLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['9934abf0-5f8a-4384-828e-460b397f0ffd']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy03YTI4Y2FmYzIyEgAaB2RlZmF1bHQiACok
        YzZlZThiYjctNjNkYi00OWQ0LTlmMzgtMDhhMjdhMDFlYTBkMgMxOTE4AEIICM3XvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICM3XvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0xLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 2
    kind: write
    by: update kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: PATCH
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers:
      Content-Type: [application/json-patch+json]
    body: '[{"path":"/data","value":{"phrase":"UkVEQUNURUQtMi0="},"op":"add"}]'
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [dcabbdec-876b-4e86-a927-33853c6d202a]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy03YTI4Y2FmYzIyEgAaB2RlZmF1bHQiACok
        YzZlZThiYjctNjNkYi00OWQ0LTlmMzgtMDhhMjdhMDFlYTBkMgMxOTI4AEIICM3XvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICNDXvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0yLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: update kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [a2a4dd03-cf54-4018-9476-b34e81ab5019]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy03YTI4Y2FmYzIyEgAaB2RlZmF1bHQiACok
        YzZlZThiYjctNjNkYi00OWQ0LTlmMzgtMDhhMjdhMDFlYTBkMgMxOTI4AEIICM3XvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICNDXvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0yLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: update kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [dd19d15b-13fe-48f5-bc01-5cb260b8a9c3]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy03YTI4Y2FmYzIyEgAaB2RlZmF1bHQiACok
        YzZlZThiYjctNjNkYi00OWQ0LTlmMzgtMDhhMjdhMDFlYTBkMgMxOTI4AEIICM3XvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICNDXvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0yLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['717227c5-95b7-4c45-b0ed-53e2f5a75718']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy03YTI4Y2FmYzIyEgAaB2RlZmF1bHQiACok
        YzZlZThiYjctNjNkYi00OWQ0LTlmMzgtMDhhMjdhMDFlYTBkMgMxOTI4AEIICM3XvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICNDXvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0yLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['320f4b8b-b1cb-435c-9f99-1576f434f7bd']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy03YTI4Y2FmYzIyEgAaB2RlZmF1bHQiACok
        YzZlZThiYjctNjNkYi00OWQ0LTlmMzgtMDhhMjdhMDFlYTBkMgMxOTI4AEIICM3XvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICNDXvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0yLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [edd9ae2f-d76a-498f-9fc4-5ccf082b0d16]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy03YTI4Y2FmYzIyEgAaB2RlZmF1bHQiACok
        YzZlZThiYjctNjNkYi00OWQ0LTlmMzgtMDhhMjdhMDFlYTBkMgMxOTI4AEIICM3XvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICNDXvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0yLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [ea551e37-9e99-4534-8159-1746eddb2f97]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU2VjcmV0EpoCCvgBChB0ZmFjYy03YTI4Y2FmYzIyEgAaB2RlZmF1bHQiACok
        YzZlZThiYjctNjNkYi00OWQ0LTlmMzgtMDhhMjdhMDFlYTBkMgMxOTI4AEIICM3XvtkGEABaDwoE
        dGVhbRIHc3RvcmFnZYoBjQEKCUhhc2hpQ29ycBIGVXBkYXRlGgJ2MSIICNDXvtkGEAAyCEZpZWxk
        c1YxOl4KXHsiZjpkYXRhIjp7Ii4iOnt9LCJmOnBocmFzZSI6e319LCJmOm1ldGFkYXRhIjp7ImY6
        bGFiZWxzIjp7Ii4iOnt9LCJmOnRlYW0iOnt9fX0sImY6dHlwZSI6e319QgASFQoGcGhyYXNlEgtS
        RURBQ1RFRC0yLRoGT3BhcXVlGgAiAA==
- tfacc:
    in: teardown
    kind: write
    by: delete kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: DELETE
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers:
      Content-Type: [application/vnd.kubernetes.protobuf]
    body: !!binary |
      azhzAAoTCgJ2MRINRGVsZXRlT3B0aW9ucxIAGgAiAA==
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [f61c5803-5190-4a52-99ff-7a169aed2277]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU3RhdHVzEl4KBgoAEgAaABIHU3VjY2VzcxoAIgAqRQoQdGZhY2MtN2EyOGNh
        ZmMyMhIAGgdzZWNyZXRzKAAyJGM2ZWU4YmI3LTYzZGItNDlkNC05ZjM4LTA4YTI3YTAxZWEwZDAA
        GgAiAA==
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_secret_v1.login
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/secrets/tfacc-7a28cafc22
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Audit-Id: [a2112ba0-5d0b-425f-984c-9a3ea44f3bc9]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU3RhdHVzEmcKBgoAEgAaABIHRmFpbHVyZRokc2VjcmV0cyAidGZhY2MtN2Ey
        OGNhZmMyMiIgbm90IGZvdW5kIghOb3RGb3VuZCohChB0ZmFjYy03YTI4Y2FmYzIyEgAaB3NlY3Jl
        dHMoADIAMJQDGgAiAA==
version: 1
