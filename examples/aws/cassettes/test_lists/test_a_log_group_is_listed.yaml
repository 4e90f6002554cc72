tfacc:
  format: 1
  name: tfacc-87b320d788
  parallelism: 1
interactions:
- tfacc:
    in: step 1
    kind: read
    by: configure provider.aws
    with: [authorization]
  request:
    method: POST
    uri: https://sts.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-www-form-urlencoded]
    body: Action=GetCallerIdentity&Version=2011-06-15
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/xml]
      status: ['200']
    body:
      string: '<GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>{{tfacc.account}}</Account><Arn>arn:aws:sts::{{tfacc.account}}:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>0</RequestId></ResponseMetadata></GetCallerIdentityResponse>'
- tfacc:
    in: step 1
    kind: write
    by: create aws_cloudwatch_log_group.app
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.CreateLogGroup]
    body: '{"logGroupName":"tfacc-87b320d788","tags":{"team":"storage"}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: ''
- tfacc:
    in: step 1
    kind: write
    by: create aws_cloudwatch_log_group.app
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.PutRetentionPolicy]
    body: '{"logGroupName":"tfacc-87b320d788","retentionInDays":7}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: ''
- tfacc:
    in: step 1
    kind: read
    by: create aws_cloudwatch_log_group.app
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.DescribeLogGroups]
    body: '{"logGroupNamePrefix":"tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788:*", "logGroupArn": "arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788", "creationTime": 1798522406356, "logGroupName": "tfacc-87b320d788", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 7}], "nextToken": null}'
- tfacc:
    in: step 1
    kind: read
    by: create aws_cloudwatch_log_group.app
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.ListTagsForResource]
    body: '{"resourceArn":"arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"tags": {"team": "storage"}}'
- tfacc:
    in: step 1
    kind: read
    by: configure provider.aws
    with: [authorization]
  request:
    method: POST
    uri: https://sts.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-www-form-urlencoded]
    body: Action=GetCallerIdentity&Version=2011-06-15
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/xml]
      status: ['200']
    body:
      string: '<GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>{{tfacc.account}}</Account><Arn>arn:aws:sts::{{tfacc.account}}:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>0</RequestId></ResponseMetadata></GetCallerIdentityResponse>'
- tfacc:
    in: step 1
    kind: read
    by: refresh aws_cloudwatch_log_group.app
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.DescribeLogGroups]
    body: '{"logGroupNamePrefix":"tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788:*", "logGroupArn": "arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788", "creationTime": 1798522406356, "logGroupName": "tfacc-87b320d788", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 7}], "nextToken": null}'
- tfacc:
    in: step 1
    kind: read
    by: refresh aws_cloudwatch_log_group.app
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.ListTagsForResource]
    body: '{"resourceArn":"arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"tags": {"team": "storage"}}'
- tfacc:
    in: step 2
    kind: read
    by: configure provider.aws
    with: [authorization]
  request:
    method: POST
    uri: https://sts.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-www-form-urlencoded]
    body: Action=GetCallerIdentity&Version=2011-06-15
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/xml]
      status: ['200']
    body:
      string: '<GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>{{tfacc.account}}</Account><Arn>arn:aws:sts::{{tfacc.account}}:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>0</RequestId></ResponseMetadata></GetCallerIdentityResponse>'
- tfacc:
    in: step 2
    kind: read
    by: list list.aws_cloudwatch_log_group.all
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.DescribeLogGroups]
    body: '{}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788:*", "logGroupArn": "arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788", "creationTime": 1798522406356, "logGroupName": "tfacc-87b320d788", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 7}], "nextToken": null}'
- tfacc:
    in: step 2
    kind: read
    by: list list.aws_cloudwatch_log_group.all
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.ListTagsForResource]
    body: '{"resourceArn":"arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"tags": {"team": "storage"}}'
- tfacc:
    in: step 2
    kind: read
    by: refresh aws_cloudwatch_log_group.app
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.DescribeLogGroups]
    body: '{"logGroupNamePrefix":"tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788:*", "logGroupArn": "arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788", "creationTime": 1798522406356, "logGroupName": "tfacc-87b320d788", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 7}], "nextToken": null}'
- tfacc:
    in: step 2
    kind: read
    by: refresh aws_cloudwatch_log_group.app
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.ListTagsForResource]
    body: '{"resourceArn":"arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"tags": {"team": "storage"}}'
- tfacc:
    in: step 3
    kind: read
    by: configure provider.aws
    with: [authorization]
  request:
    method: POST
    uri: https://sts.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-www-form-urlencoded]
    body: Action=GetCallerIdentity&Version=2011-06-15
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/xml]
      status: ['200']
    body:
      string: '<GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>{{tfacc.account}}</Account><Arn>arn:aws:sts::{{tfacc.account}}:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>0</RequestId></ResponseMetadata></GetCallerIdentityResponse>'
- tfacc:
    in: step 3
    kind: read
    by: import aws_cloudwatch_log_group.app
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.DescribeLogGroups]
    body: '{"logGroupNamePrefix":"tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788:*", "logGroupArn": "arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788", "creationTime": 1798522406356, "logGroupName": "tfacc-87b320d788", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 7}], "nextToken": null}'
- tfacc:
    in: step 3
    kind: read
    by: import aws_cloudwatch_log_group.app
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.ListTagsForResource]
    body: '{"resourceArn":"arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"tags": {"team": "storage"}}'
- tfacc:
    in: step 3
    kind: read
    by: import aws_cloudwatch_log_group.tfacc_generated
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.DescribeLogGroups]
    body: '{"logGroupNamePrefix":"tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788:*", "logGroupArn": "arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788", "creationTime": 1798522406356, "logGroupName": "tfacc-87b320d788", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 7}], "nextToken": null}'
- tfacc:
    in: step 3
    kind: read
    by: import aws_cloudwatch_log_group.tfacc_generated
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.ListTagsForResource]
    body: '{"resourceArn":"arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"tags": {"team": "storage"}}'
- tfacc:
    in: teardown
    kind: read
    by: configure provider.aws
    with: [authorization]
  request:
    method: POST
    uri: https://sts.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-www-form-urlencoded]
    body: Action=GetCallerIdentity&Version=2011-06-15
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/xml]
      status: ['200']
    body:
      string: '<GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>{{tfacc.account}}</Account><Arn>arn:aws:sts::{{tfacc.account}}:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>0</RequestId></ResponseMetadata></GetCallerIdentityResponse>'
- tfacc:
    in: teardown
    kind: read
    by: refresh aws_cloudwatch_log_group.app
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.DescribeLogGroups]
    body: '{"logGroupNamePrefix":"tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788:*", "logGroupArn": "arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788", "creationTime": 1798522406356, "logGroupName": "tfacc-87b320d788", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 7}], "nextToken": null}'
- tfacc:
    in: teardown
    kind: read
    by: refresh aws_cloudwatch_log_group.app
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.ListTagsForResource]
    body: '{"resourceArn":"arn:aws:logs:us-east-1:{{tfacc.account}}:log-group:tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"tags": {"team": "storage"}}'
- tfacc:
    in: teardown
    kind: write
    by: delete aws_cloudwatch_log_group.app
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.DeleteLogGroup]
    body: '{"logGroupName":"tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: ''
- tfacc:
    in: teardown
    kind: read
    by: configure provider.aws
    with: [authorization]
  request:
    method: POST
    uri: https://sts.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-www-form-urlencoded]
    body: Action=GetCallerIdentity&Version=2011-06-15
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/xml]
      status: ['200']
    body:
      string: '<GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>{{tfacc.account}}</Account><Arn>arn:aws:sts::{{tfacc.account}}:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>0</RequestId></ResponseMetadata></GetCallerIdentityResponse>'
- tfacc:
    in: teardown
    kind: read
    by: refresh aws_cloudwatch_log_group.app
    with: [authorization]
  request:
    method: POST
    uri: https://logs.us-east-1.amazonaws.com/
    headers:
      Content-Type: [application/x-amz-json-1.1]
      X-Amz-Target: [Logs_20140328.DescribeLogGroups]
    body: '{"logGroupNamePrefix":"tfacc-87b320d788"}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type: [text/html; charset=utf-8]
    body:
      string: '{"logGroups": [], "nextToken": null}'
version: 1
