tfacc:
  format: 1
  name: tfacc-3eb29e9ccd
  parallelism: 1
interactions:
- tfacc:
    in: step 1
    kind: write
    by: create kubernetes_csi_driver_v1.t
    with: [authorization]
  request:
    method: POST
    uri: https://kubernetes.test/apis/storage.k8s.io/v1/csidrivers
    headers:
      Content-Type: [application/vnd.kubernetes.protobuf]
    body: !!binary |
      azhzAAoeChFzdG9yYWdlLms4cy5pby92MRIJQ1NJRHJpdmVyEhcKEwoDbGFiEgAaACIAKgAyADgA
      QgASABoAIgA=
  response:
    status:
      code: 201
      message: Created
    headers:
      Audit-Id: ['227b7202-7b06-41be-b2c7-fd586ed69aa6']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAoeChFzdG9yYWdlLms4cy5pby92MRIJQ1NJRHJpdmVyEu8CCr0CCgNsYWISABoAIgAqJDI3
        OTM5Zjc3LTU4MTUtNGIwMy05NjYzLWRkMDZmNjgzYjkwZjIDMTkxOABCCAiLnM3ZBhAAigH3AQoJ
        SGFzaGlDb3JwEgZVcGRhdGUaEXN0b3JhZ2UuazhzLmlvL3YxIggIi5zN2QYQADIIRmllbGRzVjE6
        uAEKtQF7ImY6c3BlYyI6eyJmOmF0dGFjaFJlcXVpcmVkIjp7fSwiZjpmc0dyb3VwUG9saWN5Ijp7
        fSwiZjpwb2RJbmZvT25Nb3VudCI6e30sImY6cmVxdWlyZXNSZXB1Ymxpc2giOnt9LCJmOnN0b3Jh
        Z2VDYXBhY2l0eSI6e30sImY6dm9sdW1lTGlmZWN5Y2xlTW9kZXMiOnsiLiI6e30sInY6XCJQZXJz
        aXN0ZW50XCIiOnt9fX19QgASLQgBEAAaClBlcnNpc3RlbnQgACoXUmVhZFdyaXRlT25jZVdpdGhG
        U1R5cGU4ABoAIgA=
- tfacc:
    in: step 1
    kind: read
    by: create kubernetes_csi_driver_v1.t
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/apis/storage.k8s.io/v1/csidrivers/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [aee0c322-860c-46b9-99d9-3590b562d4a3]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAoeChFzdG9yYWdlLms4cy5pby92MRIJQ1NJRHJpdmVyEu8CCr0CCgNsYWISABoAIgAqJDI3
        OTM5Zjc3LTU4MTUtNGIwMy05NjYzLWRkMDZmNjgzYjkwZjIDMTkxOABCCAiLnM3ZBhAAigH3AQoJ
        SGFzaGlDb3JwEgZVcGRhdGUaEXN0b3JhZ2UuazhzLmlvL3YxIggIi5zN2QYQADIIRmllbGRzVjE6
        uAEKtQF7ImY6c3BlYyI6eyJmOmF0dGFjaFJlcXVpcmVkIjp7fSwiZjpmc0dyb3VwUG9saWN5Ijp7
        fSwiZjpwb2RJbmZvT25Nb3VudCI6e30sImY6cmVxdWlyZXNSZXB1Ymxpc2giOnt9LCJmOnN0b3Jh
        Z2VDYXBhY2l0eSI6e30sImY6dm9sdW1lTGlmZWN5Y2xlTW9kZXMiOnsiLiI6e30sInY6XCJQZXJz
        aXN0ZW50XCIiOnt9fX19QgASLQgBEAAaClBlcnNpc3RlbnQgACoXUmVhZFdyaXRlT25jZVdpdGhG
        U1R5cGU4ABoAIgA=
- tfacc:
    in: step 1
    kind: read
    by: create kubernetes_csi_driver_v1.t
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/apis/storage.k8s.io/v1/csidrivers/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['13ba62aa-a254-4c07-80e5-518c1c498df7']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAoeChFzdG9yYWdlLms4cy5pby92MRIJQ1NJRHJpdmVyEu8CCr0CCgNsYWISABoAIgAqJDI3
        OTM5Zjc3LTU4MTUtNGIwMy05NjYzLWRkMDZmNjgzYjkwZjIDMTkxOABCCAiLnM3ZBhAAigH3AQoJ
        SGFzaGlDb3JwEgZVcGRhdGUaEXN0b3JhZ2UuazhzLmlvL3YxIggIi5zN2QYQADIIRmllbGRzVjE6
        uAEKtQF7ImY6c3BlYyI6eyJmOmF0dGFjaFJlcXVpcmVkIjp7fSwiZjpmc0dyb3VwUG9saWN5Ijp7
        fSwiZjpwb2RJbmZvT25Nb3VudCI6e30sImY6cmVxdWlyZXNSZXB1Ymxpc2giOnt9LCJmOnN0b3Jh
        Z2VDYXBhY2l0eSI6e30sImY6dm9sdW1lTGlmZWN5Y2xlTW9kZXMiOnsiLiI6e30sInY6XCJQZXJz
        aXN0ZW50XCIiOnt9fX19QgASLQgBEAAaClBlcnNpc3RlbnQgACoXUmVhZFdyaXRlT25jZVdpdGhG
        U1R5cGU4ABoAIgA=
- tfacc:
    in: step 1
    kind: read
    by: refresh kubernetes_csi_driver_v1.t
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/apis/storage.k8s.io/v1/csidrivers/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [ebe22249-fe84-4afe-96f7-c0ea4fb0fa82]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAoeChFzdG9yYWdlLms4cy5pby92MRIJQ1NJRHJpdmVyEu8CCr0CCgNsYWISABoAIgAqJDI3
        OTM5Zjc3LTU4MTUtNGIwMy05NjYzLWRkMDZmNjgzYjkwZjIDMTkxOABCCAiLnM3ZBhAAigH3AQoJ
        SGFzaGlDb3JwEgZVcGRhdGUaEXN0b3JhZ2UuazhzLmlvL3YxIggIi5zN2QYQADIIRmllbGRzVjE6
        uAEKtQF7ImY6c3BlYyI6eyJmOmF0dGFjaFJlcXVpcmVkIjp7fSwiZjpmc0dyb3VwUG9saWN5Ijp7
        fSwiZjpwb2RJbmZvT25Nb3VudCI6e30sImY6cmVxdWlyZXNSZXB1Ymxpc2giOnt9LCJmOnN0b3Jh
        Z2VDYXBhY2l0eSI6e30sImY6dm9sdW1lTGlmZWN5Y2xlTW9kZXMiOnsiLiI6e30sInY6XCJQZXJz
        aXN0ZW50XCIiOnt9fX19QgASLQgBEAAaClBlcnNpc3RlbnQgACoXUmVhZFdyaXRlT25jZVdpdGhG
        U1R5cGU4ABoAIgA=
- tfacc:
    in: step 1
    kind: read
    by: refresh kubernetes_csi_driver_v1.t
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/apis/storage.k8s.io/v1/csidrivers/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [ddcf8b64-ad10-40a0-bf7f-92899621bb52]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAoeChFzdG9yYWdlLms4cy5pby92MRIJQ1NJRHJpdmVyEu8CCr0CCgNsYWISABoAIgAqJDI3
        OTM5Zjc3LTU4MTUtNGIwMy05NjYzLWRkMDZmNjgzYjkwZjIDMTkxOABCCAiLnM3ZBhAAigH3AQoJ
        SGFzaGlDb3JwEgZVcGRhdGUaEXN0b3JhZ2UuazhzLmlvL3YxIggIi5zN2QYQADIIRmllbGRzVjE6
        uAEKtQF7ImY6c3BlYyI6eyJmOmF0dGFjaFJlcXVpcmVkIjp7fSwiZjpmc0dyb3VwUG9saWN5Ijp7
        fSwiZjpwb2RJbmZvT25Nb3VudCI6e30sImY6cmVxdWlyZXNSZXB1Ymxpc2giOnt9LCJmOnN0b3Jh
        Z2VDYXBhY2l0eSI6e30sImY6dm9sdW1lTGlmZWN5Y2xlTW9kZXMiOnsiLiI6e30sInY6XCJQZXJz
        aXN0ZW50XCIiOnt9fX19QgASLQgBEAAaClBlcnNpc3RlbnQgACoXUmVhZFdyaXRlT25jZVdpdGhG
        U1R5cGU4ABoAIgA=
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_csi_driver_v1.t
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/apis/storage.k8s.io/v1/csidrivers/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['4f11cf3e-f17e-4d93-af8c-193157d01609']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAoeChFzdG9yYWdlLms4cy5pby92MRIJQ1NJRHJpdmVyEu8CCr0CCgNsYWISABoAIgAqJDI3
        OTM5Zjc3LTU4MTUtNGIwMy05NjYzLWRkMDZmNjgzYjkwZjIDMTkxOABCCAiLnM3ZBhAAigH3AQoJ
        SGFzaGlDb3JwEgZVcGRhdGUaEXN0b3JhZ2UuazhzLmlvL3YxIggIi5zN2QYQADIIRmllbGRzVjE6
        uAEKtQF7ImY6c3BlYyI6eyJmOmF0dGFjaFJlcXVpcmVkIjp7fSwiZjpmc0dyb3VwUG9saWN5Ijp7
        fSwiZjpwb2RJbmZvT25Nb3VudCI6e30sImY6cmVxdWlyZXNSZXB1Ymxpc2giOnt9LCJmOnN0b3Jh
        Z2VDYXBhY2l0eSI6e30sImY6dm9sdW1lTGlmZWN5Y2xlTW9kZXMiOnsiLiI6e30sInY6XCJQZXJz
        aXN0ZW50XCIiOnt9fX19QgASLQgBEAAaClBlcnNpc3RlbnQgACoXUmVhZFdyaXRlT25jZVdpdGhG
        U1R5cGU4ABoAIgA=
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_csi_driver_v1.t
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/apis/storage.k8s.io/v1/csidrivers/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['131596ae-5f18-4372-a108-ff24b2e9df02']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAoeChFzdG9yYWdlLms4cy5pby92MRIJQ1NJRHJpdmVyEu8CCr0CCgNsYWISABoAIgAqJDI3
        OTM5Zjc3LTU4MTUtNGIwMy05NjYzLWRkMDZmNjgzYjkwZjIDMTkxOABCCAiLnM3ZBhAAigH3AQoJ
        SGFzaGlDb3JwEgZVcGRhdGUaEXN0b3JhZ2UuazhzLmlvL3YxIggIi5zN2QYQADIIRmllbGRzVjE6
        uAEKtQF7ImY6c3BlYyI6eyJmOmF0dGFjaFJlcXVpcmVkIjp7fSwiZjpmc0dyb3VwUG9saWN5Ijp7
        fSwiZjpwb2RJbmZvT25Nb3VudCI6e30sImY6cmVxdWlyZXNSZXB1Ymxpc2giOnt9LCJmOnN0b3Jh
        Z2VDYXBhY2l0eSI6e30sImY6dm9sdW1lTGlmZWN5Y2xlTW9kZXMiOnsiLiI6e30sInY6XCJQZXJz
        aXN0ZW50XCIiOnt9fX19QgASLQgBEAAaClBlcnNpc3RlbnQgACoXUmVhZFdyaXRlT25jZVdpdGhG
        U1R5cGU4ABoAIgA=
- tfacc:
    in: teardown
    kind: write
    by: delete kubernetes_csi_driver_v1.t
    with: [authorization]
  request:
    method: DELETE
    uri: https://kubernetes.test/apis/storage.k8s.io/v1/csidrivers/lab
    headers:
      Content-Type: [application/vnd.kubernetes.protobuf]
    body: !!binary |
      azhzAAoiChFzdG9yYWdlLms4cy5pby92MRINRGVsZXRlT3B0aW9ucxIAGgAiAA==
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['47e6baa1-f145-41c7-b7a6-aaa38b6830fe']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAoeChFzdG9yYWdlLms4cy5pby92MRIJQ1NJRHJpdmVyEu8CCr0CCgNsYWISABoAIgAqJDI3
        OTM5Zjc3LTU4MTUtNGIwMy05NjYzLWRkMDZmNjgzYjkwZjIDMTkxOABCCAiLnM3ZBhAAigH3AQoJ
        SGFzaGlDb3JwEgZVcGRhdGUaEXN0b3JhZ2UuazhzLmlvL3YxIggIi5zN2QYQADIIRmllbGRzVjE6
        uAEKtQF7ImY6c3BlYyI6eyJmOmF0dGFjaFJlcXVpcmVkIjp7fSwiZjpmc0dyb3VwUG9saWN5Ijp7
        fSwiZjpwb2RJbmZvT25Nb3VudCI6e30sImY6cmVxdWlyZXNSZXB1Ymxpc2giOnt9LCJmOnN0b3Jh
        Z2VDYXBhY2l0eSI6e30sImY6dm9sdW1lTGlmZWN5Y2xlTW9kZXMiOnsiLiI6e30sInY6XCJQZXJz
        aXN0ZW50XCIiOnt9fX19QgASLQgBEAAaClBlcnNpc3RlbnQgACoXUmVhZFdyaXRlT25jZVdpdGhG
        U1R5cGU4ABoAIgA=
- tfacc:
    in: teardown
    kind: read
    by: delete kubernetes_csi_driver_v1.t
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/apis/storage.k8s.io/v1/csidrivers/lab
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Audit-Id: ['52904855-0b18-43dd-94b3-8480eb8cc928']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU3RhdHVzEnAKBgoAEgAaABIHRmFpbHVyZRopY3NpZHJpdmVycy5zdG9yYWdl
        Lms4cy5pbyAibGFiIiBub3QgZm91bmQiCE5vdEZvdW5kKiUKA2xhYhIOc3RvcmFnZS5rOHMuaW8a
        CmNzaWRyaXZlcnMoADIAMJQDGgAiAA==
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_csi_driver_v1.t
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/apis/storage.k8s.io/v1/csidrivers/lab
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Audit-Id: ['7102a008-56f2-451d-adba-1d53f0a601db']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU3RhdHVzEnAKBgoAEgAaABIHRmFpbHVyZRopY3NpZHJpdmVycy5zdG9yYWdl
        Lms4cy5pbyAibGFiIiBub3QgZm91bmQiCE5vdEZvdW5kKiUKA2xhYhIOc3RvcmFnZS5rOHMuaW8a
        CmNzaWRyaXZlcnMoADIAMJQDGgAiAA==
version: 1
