tfacc:
  format: 1
  name: tfacc-0416077e17
  parallelism: 1
interactions:
- tfacc:
    in: step 1
    kind: write
    by: create kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: POST
    uri: https://kubernetes.test/api/v1/namespaces/default/services
    headers:
      Content-Type: [application/vnd.kubernetes.protobuf]
    body: !!binary |
      azhzAAoNCgJ2MRIHU2VydmljZRJvCicKEHRmYWNjLTA0MTYwNzdlMTcSABoHZGVmYXVsdCIAKgAy
      ADgAQgASQAoUCgASA1RDUBhQIgcIABCQPxoAKAASCwoDYXBwEgRzaG9wGgAiCUNsdXN0ZXJJUDoE
      Tm9uZUIAUgBaAGAAaAEaAgoAGgAiAA==
  response:
    status:
      code: 201
      message: Created
    headers:
      Audit-Id: [e5e1999a-6752-4ca2-8ec2-802353c0d98f]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk1OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI2de+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEJA/GgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 1
    kind: read
    by: create kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['9812d180-05af-4a9e-b9ad-5cc1ab5168a5']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk1OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI2de+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEJA/GgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 1
    kind: read
    by: create kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['33853b32-11f5-4119-ad36-f1b46f718c11']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk1OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI2de+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEJA/GgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 1
    kind: read
    by: refresh kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['38e25eae-9781-438b-9809-e25c009dec39']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk1OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI2de+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEJA/GgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 1
    kind: read
    by: refresh kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [f53d7d4f-c59f-401d-b824-6ccbb1a66fb8]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk1OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI2de+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEJA/GgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [fc8169c2-00f8-4088-bbb1-76bc5aabcf41]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk1OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI2de+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEJA/GgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [a5f359f7-5ad5-4429-aa03-72915cee402f]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk1OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI2de+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEJA/GgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: update kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/version
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [dc2e673c-2e35-4d96-963c-f6703ad595ca]
      Content-Type: [application/json]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: |-
        {
          "major": "1",
          "minor": "25",
          "gitVersion": "v1.25.3",
          "gitCommit": "434bfd82814af038ad94d62ebe59b133fcb50506",
          "gitTreeState": "archive",
          "buildDate": "2023-06-19T10:02:20Z",
          "goVersion": "go1.20.5",
          "compiler": "gc",
          "platform": "linux/amd64"
        }
- tfacc:
    in: step 2
    kind: write
    by: update kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: PATCH
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers:
      Content-Type: [application/json-patch+json]
    body: '[{"path":"/spec/ports","value":[{"protocol":"TCP","port":80,"targetPort":9090}],"op":"replace"}]'
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [a95b92b1-30cb-464d-a60e-1c78e423da3b]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk2OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI3Ne+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: update kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [e1d66d6d-d66d-48a5-9e2b-a7bb1285571b]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk2OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI3Ne+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: update kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [aafa05ce-ce21-4151-be3d-36626b55836d]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk2OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI3Ne+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['92f627db-6b68-4c16-a4ee-ec0c9f72d78b']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk2OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI3Ne+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['67cbb965-65a0-4aa8-b6da-4f2dcb57ad25']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk2OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI3Ne+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 3
    kind: read
    by: import kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['67c91133-3474-4d49-9597-95655d5bc5ae']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk2OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI3Ne+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 3
    kind: read
    by: import kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['2ff98340-76b9-46da-a546-11b8166c39b6']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk2OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI3Ne+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 3
    kind: read
    by: refresh kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [e2a8bc80-9786-403d-8bfd-3584ebddd4c1]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk2OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI3Ne+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: step 3
    kind: read
    by: refresh kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['71c43da4-ddd0-4a94-86e1-dfac7d622451']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk2OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI3Ne+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['2acedb7f-6e49-4d10-9554-31d06afc3684']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk2OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI3Ne+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['29223d0d-24dc-405c-8f6f-3eab47423ec5']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk2OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI3Ne+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: teardown
    kind: write
    by: delete kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: DELETE
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers:
      Content-Type: [application/vnd.kubernetes.protobuf]
    body: !!binary |
      azhzAAoTCgJ2MRINRGVsZXRlT3B0aW9ucxIAGgAiAA==
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['15266987-dec4-49d0-a854-b7f15ffc0420']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL3Awr6AgoQdGZhY2MtMDQxNjA3N2UxNxIAGgdkZWZhdWx0IgAq
        JGQxMGY2ZTRmLTIzY2YtNDUxYy04YzkyLTEwN2NhYzIyMDMyMTIDMTk2OABCCAjZ177ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI3Ne+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ0ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCTEwLjAuMC45OSIJQ2x1
        c3RlcklQOgROb25lQgBSAFoAYABoAYoBC1NpbmdsZVN0YWNrkgEJMTAuMC4wLjk5mgEESVB2NLIB
        B0NsdXN0ZXIaAgoAGgAiAA==
- tfacc:
    in: teardown
    kind: read
    by: delete kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Audit-Id: [ce2c4856-361f-435e-b435-42dd5dc2f008]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU3RhdHVzEmkKBgoAEgAaABIHRmFpbHVyZRolc2VydmljZXMgInRmYWNjLTA0
        MTYwNzdlMTciIG5vdCBmb3VuZCIITm90Rm91bmQqIgoQdGZhY2MtMDQxNjA3N2UxNxIAGghzZXJ2
        aWNlcygAMgAwlAMaACIA
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_service_v1.shop
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-0416077e17
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Audit-Id: [cef1301d-bb8b-46b3-8a78-c3defc04da22]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['07e5f9a2-06be-49a4-949a-2fedb49752e2']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['14055d1a-cdcd-4d25-8873-f09da2d70e14']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU3RhdHVzEmkKBgoAEgAaABIHRmFpbHVyZRolc2VydmljZXMgInRmYWNjLTA0
        MTYwNzdlMTciIG5vdCBmb3VuZCIITm90Rm91bmQqIgoQdGZhY2MtMDQxNjA3N2UxNxIAGghzZXJ2
        aWNlcygAMgAwlAMaACIA
version: 1
