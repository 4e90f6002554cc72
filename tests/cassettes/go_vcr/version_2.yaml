---
version: 2
interactions:
    - id: 0
      request:
        proto: HTTP/1.1
        proto_major: 1
        proto_minor: 1
        content_length: 58
        transfer_encoding: []
        trailer: {}
        host: rest.test
        remote_addr: ""
        request_uri: ""
        body: grant_type=client_credentials&client_secret=recorded-dummy
        form:
            client_secret:
                - recorded-dummy
            grant_type:
                - client_credentials
        headers:
            Accept:
                - '*/*'
            Connection:
                - keep-alive
            Content-Length:
                - "58"
            Content-Type:
                - application/x-www-form-urlencoded
            User-Agent:
                - python-requests/2.34.2
        url: https://rest.test/oauth/token
        method: POST
      response:
        proto: HTTP/1.1
        proto_major: 1
        proto_minor: 1
        transfer_encoding: []
        trailer: {}
        content_length: 34
        uncompressed: false
        body: '{"access_token": "recorded-token"}'
        headers:
            Content-Length:
                - "34"
            Content-Type:
                - application/json
            Date:
                - Fri, 25 Dec 2026 11:17:00 GMT
            Server:
                - BaseHTTP/0.6 Python/3.11.7
        status: 200 OK
        code: 200
        duration: 2.835296ms
    - id: 1
      request:
        proto: HTTP/1.1
        proto_major: 1
        proto_minor: 1
        content_length: 0
        transfer_encoding: []
        trailer: {}
        host: rest.test
        remote_addr: ""
        request_uri: ""
        body: ""
        form: {}
        headers:
            Accept:
                - '*/*'
            Connection:
                - keep-alive
            User-Agent:
                - python-requests/2.34.2
        url: https://rest.test/logo
        method: GET
      response:
        proto: HTTP/1.1
        proto_major: 1
        proto_minor: 1
        transfer_encoding: []
        trailer: {}
        content_length: 7
        uncompressed: false
        body: !!binary iVBORwD//g==
        headers:
            Content-Length:
                - "7"
            Content-Type:
                - image/png
            Date:
                - Fri, 25 Dec 2026 11:17:00 GMT
            Server:
                - BaseHTTP/0.6 Python/3.11.7
        status: 200 OK
        code: 200
        duration: 1.560927ms
    - id: 2
      request:
        proto: HTTP/1.1
        proto_major: 1
        proto_minor: 1
        content_length: 26
        transfer_encoding: []
        trailer: {}
        host: rest.test
        remote_addr: ""
        request_uri: ""
        body: '{"color":"red","id":"t-1"}'
        form: {}
        headers:
            Content-Length:
                - "26"
            Content-Type:
                - application/json
            User-Agent:
                - Go-http-client/1.1
        url: https://rest.test/things
        method: POST
      response:
        proto: HTTP/1.1
        proto_major: 1
        proto_minor: 1
        transfer_encoding: []
        trailer: {}
        content_length: -1
        uncompressed: true
        body: '{"color":"red","id":"t-1"}'
        headers:
            Content-Type:
                - application/json
            Date:
                - Fri, 25 Dec 2026 11:17:01 GMT
            Server:
                - BaseHTTP/0.6 Python/3.11.7
        status: 201 Created
        code: 201
        duration: 2.110969ms
    - id: 3
      request:
        proto: HTTP/1.1
        proto_major: 1
        proto_minor: 1
        content_length: 27
        transfer_encoding: []
        trailer: {}
        host: rest.test
        remote_addr: ""
        request_uri: ""
        body: '{"color":"blue","id":"t-1"}'
        form: {}
        headers:
            Content-Length:
                - "27"
            Content-Type:
                - application/json
            User-Agent:
                - Go-http-client/1.1
        url: https://rest.test/things/t-1
        method: PUT
      response:
        proto: HTTP/1.1
        proto_major: 1
        proto_minor: 1
        transfer_encoding: []
        trailer: {}
        content_length: -1
        uncompressed: true
        body: '{"color":"blue","id":"t-1"}'
        headers:
            Content-Type:
                - application/json
            Date:
                - Fri, 25 Dec 2026 11:17:03 GMT
            Server:
                - BaseHTTP/0.6 Python/3.11.7
        status: 200 OK
        code: 200
        duration: 2.691306ms
    - id: 4
      request:
        proto: HTTP/1.1
        proto_major: 1
        proto_minor: 1
        content_length: 0
        transfer_encoding: []
        trailer: {}
        host: rest.test
        remote_addr: ""
        request_uri: ""
        body: ""
        form: {}
        headers:
            User-Agent:
                - Go-http-client/1.1
        url: https://rest.test/things/t-1
        method: DELETE
      response:
        proto: HTTP/1.1
        proto_major: 1
        proto_minor: 1
        transfer_encoding: []
        trailer: {}
        content_length: -1
        uncompressed: true
        body: '{}'
        headers:
            Content-Type:
                - application/json
            Date:
                - Fri, 25 Dec 2026 11:17:04 GMT
            Server:
                - BaseHTTP/0.6 Python/3.11.7
        status: 200 OK
        code: 200
        duration: 2.749014ms
