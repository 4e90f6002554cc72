tfacc:
  format: 1
  name: tfacc-f827eeeb7d
  parallelism: 1
  secret_checks:
    REDACTED-1-: '3e14'
interactions:
- tfacc:
    in: step 1
    kind: write
  request:
    method: POST
    uri: https://api.example.test/things
    headers:
      Content-Type: [application/x-protobuf]
    body: "\n\x05plain"
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/x-protobuf]
    body:
      string: "\n\x05plain"
- tfacc:
    in: step 1
    kind: write
  request:
    method: POST
    uri: https://api.example.test/things
    headers:
      Content-Type: [application/x-protobuf]
    body: !!binary |
      CgZiaW5hcnkQ////////////AVoGCgFhEgExWgYKAWISATI=
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/x-protobuf]
    body:
      string: !!binary |
        CgZiaW5hcnkQ////////////AVoGCgFhEgExWgYKAWISATI=
- tfacc:
    in: step 1
    kind: write
  request:
    method: POST
    uri: https://api.example.test/things
    headers:
      Content-Type: [application/x-protobuf]
    body: "\n\x02db*\x18REDACTED-1-"
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/x-protobuf]
    body:
      string: "\n\x02db*\x18REDACTED-1-"
- tfacc:
    in: step 1
    kind: write
  request:
    method: POST
    uri: https://api.example.test/things
    headers:
      Content-Type: [application/x-protobuf]
    body: !!binary |
      azhzAAoLCgJ2MRIFVGhpbmcSBgoEc2lkZRoAIgA=
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [application/x-protobuf]
    body:
      string: !!binary |
        azhzAAoLCgJ2MRIFVGhpbmcSBgoEc2lkZRoAIgA=
version: 1
