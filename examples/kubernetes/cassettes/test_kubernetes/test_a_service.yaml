tfacc:
  format: 1
  name: tfacc-3b421a3882
  parallelism: 1
interactions:
- tfacc:
    in: step 1
    kind: write
    by: create kubernetes_service_v1.shop
  request:
    method: POST
    uri: https://kubernetes.test/api/v1/namespaces/default/services
    headers:
      Content-Type: [application/vnd.kubernetes.protobuf]
    body: !!binary |
      azhzAAoNCgJ2MRIHU2VydmljZRJvCicKEHRmYWNjLTNiNDIxYTM4ODISABoHZGVmYXVsdCIAKgAy
      ADgAQgASQAoUCgASA1RDUBhQIgcIABCQPxoAKAASCwoDYXBwEgRzaG9wGgAiCUNsdXN0ZXJJUDoE
      Tm9uZUIAUgBaAGAAaAEaAgoAGgAiAA==
  response:
    status:
      code: 201
      message: Created
    headers:
      Audit-Id: [f0fa1bbb-aa5d-4c99-97c0-4e34ccb4397f]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk1OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI0dO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEJA/GgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 1
    kind: read
    by: create kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['714bc055-7b9f-4d78-80d7-7d23d15347e2']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk1OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI0dO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEJA/GgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 1
    kind: read
    by: create kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['2fc202c0-23a5-4d90-8bc5-8a4fdc30af14']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk1OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI0dO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEJA/GgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 1
    kind: read
    by: refresh kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['2a8e8951-4504-4d77-af6f-540876047464']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk1OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI0dO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEJA/GgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 1
    kind: read
    by: refresh kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [e6cd43e9-592f-4cd0-a044-bd2264b969ab]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk1OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI0dO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEJA/GgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [a8dcd306-0051-46ce-9e9b-08e38c68b6d2]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk1OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI0dO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEJA/GgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [d215f40a-9253-4cea-a53b-81101766a9d8]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk1OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI0dO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEJA/GgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 2
    kind: read
    by: update kubernetes_service_v1.shop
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
      Audit-Id: ['362e3591-bca6-4b21-9fe0-405a0d67b572']
      Content-Type: [application/json]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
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
  request:
    method: PATCH
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers:
      Content-Type: [application/json-patch+json]
    body: '[{"path":"/spec/ports","value":[{"protocol":"TCP","port":80,"targetPort":9090}],"op":"replace"}]'
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['64596b2d-ded8-41d5-861a-61a06aa13e3c']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk2OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI1NO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 2
    kind: read
    by: update kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['86076ad4-26c8-4bf0-9ca1-e0aea67d922d']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk2OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI1NO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 2
    kind: read
    by: update kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['9a2644de-9220-4866-836f-a41cc4cc8a41']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk2OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI1NO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['807939f7-ae2f-41c2-a9aa-ed06a6bae08e']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk2OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI1NO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 2
    kind: read
    by: refresh kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [d32317e5-d3d5-4d9d-8a48-f4098b15453d]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk2OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI1NO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 3
    kind: read
    by: import kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['21c3b587-e7d4-492c-9f42-8f6a520ddd79']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk2OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI1NO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 3
    kind: read
    by: import kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [a0f4514a-6a68-4962-ac3e-fd03b46d4606]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk2OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI1NO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 3
    kind: read
    by: refresh kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['2af543df-1f3c-4b18-80c6-c65d2e8a8f1e']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk2OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI1NO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: step 3
    kind: read
    by: refresh kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['61fca573-4e15-49af-a8b9-8ff5b1205872']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk2OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI1NO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [e57ade27-a23c-4586-9043-e215523397b0]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk2OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI1NO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['5127e782-86e6-4c5e-9796-d4a65ebc2243']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk2OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI1NO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: teardown
    kind: write
    by: delete kubernetes_service_v1.shop
  request:
    method: DELETE
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers:
      Content-Type: [application/vnd.kubernetes.protobuf]
    body: !!binary |
      azhzAAoTCgJ2MRINRGVsZXRlT3B0aW9ucxIAGgAiAA==
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['4fa97c32-c361-4b31-b3a2-b70e8b2c2b8a']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoNCgJ2MRIHU2VydmljZRL5Awr6AgoQdGZhY2MtM2I0MjFhMzg4MhIAGgdkZWZhdWx0IgAq
        JDdhNWYzYWMyLTBjYTEtNDkxYi04NTQyLTAyNzE0YjVmYTQ1MjIDMTk2OABCCAjR077ZBhAAigGg
        AgoJSGFzaGlDb3JwEgZVcGRhdGUaAnYxIggI1NO+2QYQADIIRmllbGRzVjE68AEK7QF7ImY6c3Bl
        YyI6eyJmOmludGVybmFsVHJhZmZpY1BvbGljeSI6e30sImY6cG9ydHMiOnsiLiI6e30sIms6e1wi
        cG9ydFwiOjgwLFwicHJvdG9jb2xcIjpcIlRDUFwifSI6eyIuIjp7fSwiZjpwb3J0Ijp7fSwiZjpw
        cm90b2NvbCI6e30sImY6dGFyZ2V0UG9ydCI6e319fSwiZjpwdWJsaXNoTm90UmVhZHlBZGRyZXNz
        ZXMiOnt9LCJmOnNlbGVjdG9yIjp7fSwiZjpzZXNzaW9uQWZmaW5pdHkiOnt9LCJmOnR5cGUiOnt9
        fX1CABJ2ChQKABIDVENQGFAiBwgAEIJHGgAoABILCgNhcHASBHNob3AaCjEwLjAuMC4xMTciCUNs
        dXN0ZXJJUDoETm9uZUIAUgBaAGAAaAGKAQtTaW5nbGVTdGFja5IBCjEwLjAuMC4xMTeaAQRJUHY0
        sgEHQ2x1c3RlchoCCgAaACIA
- tfacc:
    in: teardown
    kind: read
    by: delete kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Audit-Id: ['609900ac-3b84-43df-9953-d201f88522cd']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU3RhdHVzEmkKBgoAEgAaABIHRmFpbHVyZRolc2VydmljZXMgInRmYWNjLTNi
        NDIxYTM4ODIiIG5vdCBmb3VuZCIITm90Rm91bmQqIgoQdGZhY2MtM2I0MjFhMzg4MhIAGghzZXJ2
        aWNlcygAMgAwlAMaACIA
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_service_v1.shop
  request:
    method: GET
    uri: https://kubernetes.test/api/v1/namespaces/default/services/tfacc-3b421a3882
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Audit-Id: ['5f1b7dc5-a29d-4281-ad92-09e0ab019fa3']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: ['3982fe40-2c88-47fa-8631-0e9796a6997d']
      X-Kubernetes-Pf-Prioritylevel-Uid: ['9c979414-01f0-4dbe-b651-00bff22db335']
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU3RhdHVzEmkKBgoAEgAaABIHRmFpbHVyZRolc2VydmljZXMgInRmYWNjLTNi
        NDIxYTM4ODIiIG5vdCBmb3VuZCIITm90Rm91bmQqIgoQdGZhY2MtM2I0MjFhMzg4MhIAGghzZXJ2
        aWNlcygAMgAwlAMaACIA
version: 1
