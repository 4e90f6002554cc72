tfacc:
  format: 1
  name: tfacc-b70d1f6d40
  parallelism: 1
interactions:
- tfacc:
    in: step 1
    kind: write
    by: create kubernetes_ingress_class_v1.t
    with: [authorization]
  request:
    method: POST
    uri: https://kubernetes.test/apis/networking.k8s.io/v1/ingressclasses
    headers:
      Content-Type: [application/vnd.kubernetes.protobuf]
    body: !!binary |
      azhzAAokChRuZXR3b3JraW5nLms4cy5pby92MRIMSW5ncmVzc0NsYXNzEjkKEwoDbGFiEgAaACIA
      KgAyADgAQgASIgoQbGFiLnRlc3QvaW5ncmVzcxIOEgV0ZmFjYxoFdGZhY2MaACIA
  response:
    status:
      code: 201
      message: Created
    headers:
      Audit-Id: ['3c05f5e8-6172-4b51-9f3b-26ee9f9819e3']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAokChRuZXR3b3JraW5nLms4cy5pby92MRIMSW5ncmVzc0NsYXNzEpQCCuQBCgNsYWISABoA
        IgAqJDNiZGQ3Y2U2LWM4NTgtNDZmZi04YTk4LTE3YWU0NDM4MTFiNDIDMTg5OAFCCAiInM3ZBhAA
        igGeAQoJSGFzaGlDb3JwEgZVcGRhdGUaFG5ldHdvcmtpbmcuazhzLmlvL3YxIggIiJzN2QYQADII
        RmllbGRzVjE6XQpbeyJmOnNwZWMiOnsiZjpjb250cm9sbGVyIjp7fSwiZjpwYXJhbWV0ZXJzIjp7
        Ii4iOnt9LCJmOmtpbmQiOnt9LCJmOm5hbWUiOnt9LCJmOnNjb3BlIjp7fX19fUIAEisKEGxhYi50
        ZXN0L2luZ3Jlc3MSFxIFdGZhY2MaBXRmYWNjIgdDbHVzdGVyGgAiAA==
- tfacc:
    in: step 1
    kind: read
    by: refresh kubernetes_ingress_class_v1.t
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/apis/networking.k8s.io/v1/ingressclasses/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [f9bc06ad-d8ac-402d-99af-8379dc836fbb]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAokChRuZXR3b3JraW5nLms4cy5pby92MRIMSW5ncmVzc0NsYXNzEpQCCuQBCgNsYWISABoA
        IgAqJDNiZGQ3Y2U2LWM4NTgtNDZmZi04YTk4LTE3YWU0NDM4MTFiNDIDMTg5OAFCCAiInM3ZBhAA
        igGeAQoJSGFzaGlDb3JwEgZVcGRhdGUaFG5ldHdvcmtpbmcuazhzLmlvL3YxIggIiJzN2QYQADII
        RmllbGRzVjE6XQpbeyJmOnNwZWMiOnsiZjpjb250cm9sbGVyIjp7fSwiZjpwYXJhbWV0ZXJzIjp7
        Ii4iOnt9LCJmOmtpbmQiOnt9LCJmOm5hbWUiOnt9LCJmOnNjb3BlIjp7fX19fUIAEisKEGxhYi50
        ZXN0L2luZ3Jlc3MSFxIFdGZhY2MaBXRmYWNjIgdDbHVzdGVyGgAiAA==
- tfacc:
    in: step 1
    kind: read
    by: refresh kubernetes_ingress_class_v1.t
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/apis/networking.k8s.io/v1/ingressclasses/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['3745caa2-2a5c-4b77-848c-10044bfa95df']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAokChRuZXR3b3JraW5nLms4cy5pby92MRIMSW5ncmVzc0NsYXNzEpQCCuQBCgNsYWISABoA
        IgAqJDNiZGQ3Y2U2LWM4NTgtNDZmZi04YTk4LTE3YWU0NDM4MTFiNDIDMTg5OAFCCAiInM3ZBhAA
        igGeAQoJSGFzaGlDb3JwEgZVcGRhdGUaFG5ldHdvcmtpbmcuazhzLmlvL3YxIggIiJzN2QYQADII
        RmllbGRzVjE6XQpbeyJmOnNwZWMiOnsiZjpjb250cm9sbGVyIjp7fSwiZjpwYXJhbWV0ZXJzIjp7
        Ii4iOnt9LCJmOmtpbmQiOnt9LCJmOm5hbWUiOnt9LCJmOnNjb3BlIjp7fX19fUIAEisKEGxhYi50
        ZXN0L2luZ3Jlc3MSFxIFdGZhY2MaBXRmYWNjIgdDbHVzdGVyGgAiAA==
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_ingress_class_v1.t
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/apis/networking.k8s.io/v1/ingressclasses/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['8cc41151-6e3c-4b6a-a3b6-c15a0569f686']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAokChRuZXR3b3JraW5nLms4cy5pby92MRIMSW5ncmVzc0NsYXNzEpQCCuQBCgNsYWISABoA
        IgAqJDNiZGQ3Y2U2LWM4NTgtNDZmZi04YTk4LTE3YWU0NDM4MTFiNDIDMTg5OAFCCAiInM3ZBhAA
        igGeAQoJSGFzaGlDb3JwEgZVcGRhdGUaFG5ldHdvcmtpbmcuazhzLmlvL3YxIggIiJzN2QYQADII
        RmllbGRzVjE6XQpbeyJmOnNwZWMiOnsiZjpjb250cm9sbGVyIjp7fSwiZjpwYXJhbWV0ZXJzIjp7
        Ii4iOnt9LCJmOmtpbmQiOnt9LCJmOm5hbWUiOnt9LCJmOnNjb3BlIjp7fX19fUIAEisKEGxhYi50
        ZXN0L2luZ3Jlc3MSFxIFdGZhY2MaBXRmYWNjIgdDbHVzdGVyGgAiAA==
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_ingress_class_v1.t
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/apis/networking.k8s.io/v1/ingressclasses/lab
    headers: {}
    body: null
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: [a49255de-df0c-4110-8721-1e1f8755ac2d]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAokChRuZXR3b3JraW5nLms4cy5pby92MRIMSW5ncmVzc0NsYXNzEpQCCuQBCgNsYWISABoA
        IgAqJDNiZGQ3Y2U2LWM4NTgtNDZmZi04YTk4LTE3YWU0NDM4MTFiNDIDMTg5OAFCCAiInM3ZBhAA
        igGeAQoJSGFzaGlDb3JwEgZVcGRhdGUaFG5ldHdvcmtpbmcuazhzLmlvL3YxIggIiJzN2QYQADII
        RmllbGRzVjE6XQpbeyJmOnNwZWMiOnsiZjpjb250cm9sbGVyIjp7fSwiZjpwYXJhbWV0ZXJzIjp7
        Ii4iOnt9LCJmOmtpbmQiOnt9LCJmOm5hbWUiOnt9LCJmOnNjb3BlIjp7fX19fUIAEisKEGxhYi50
        ZXN0L2luZ3Jlc3MSFxIFdGZhY2MaBXRmYWNjIgdDbHVzdGVyGgAiAA==
- tfacc:
    in: teardown
    kind: write
    by: delete kubernetes_ingress_class_v1.t
    with: [authorization]
  request:
    method: DELETE
    uri: https://kubernetes.test/apis/networking.k8s.io/v1/ingressclasses/lab
    headers:
      Content-Type: [application/vnd.kubernetes.protobuf]
    body: !!binary |
      azhzAAolChRuZXR3b3JraW5nLms4cy5pby92MRINRGVsZXRlT3B0aW9ucxIAGgAiAA==
  response:
    status:
      code: 200
      message: OK
    headers:
      Audit-Id: ['4c9eeaf7-c016-4d36-9811-99c32a9b825a']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU3RhdHVzEmkKBgoAEgAaABIHU3VjY2VzcxoAIgAqUAoDbGFiEhFuZXR3b3Jr
        aW5nLms4cy5pbxoOaW5ncmVzc2NsYXNzZXMoADIkM2JkZDdjZTYtYzg1OC00NmZmLThhOTgtMTdh
        ZTQ0MzgxMWI0MAAaACIA
- tfacc:
    in: teardown
    kind: read
    by: delete kubernetes_ingress_class_v1.t
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/apis/networking.k8s.io/v1/ingressclasses/lab
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Audit-Id: [a9c116bc-cae0-4848-988b-59ceadf2f012]
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU3RhdHVzEn4KBgoAEgAaABIHRmFpbHVyZRowaW5ncmVzc2NsYXNzZXMubmV0
        d29ya2luZy5rOHMuaW8gImxhYiIgbm90IGZvdW5kIghOb3RGb3VuZCosCgNsYWISEW5ldHdvcmtp
        bmcuazhzLmlvGg5pbmdyZXNzY2xhc3NlcygAMgAwlAMaACIA
- tfacc:
    in: teardown
    kind: read
    by: refresh kubernetes_ingress_class_v1.t
    with: [authorization]
  request:
    method: GET
    uri: https://kubernetes.test/apis/networking.k8s.io/v1/ingressclasses/lab
    headers: {}
    body: null
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Audit-Id: ['7199c3ba-00d8-4700-96e3-885a5e1c8aaf']
      Content-Type: [application/vnd.kubernetes.protobuf]
      X-Kubernetes-Pf-Flowschema-Uid: [f9e956d9-c0e6-4e79-b87e-76ea30ec2f20]
      X-Kubernetes-Pf-Prioritylevel-Uid: [dc47d20a-88db-487c-b12e-3cc5e5254150]
    body:
      string: !!binary |
        azhzAAoMCgJ2MRIGU3RhdHVzEn4KBgoAEgAaABIHRmFpbHVyZRowaW5ncmVzc2NsYXNzZXMubmV0
        d29ya2luZy5rOHMuaW8gImxhYiIgbm90IGZvdW5kIghOb3RGb3VuZCosCgNsYWISEW5ldHdvcmtp
        bmcuazhzLmlvGg5pbmdyZXNzY2xhc3NlcygAMgAwlAMaACIA
version: 1
