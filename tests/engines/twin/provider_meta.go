package main

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/provider/metaschema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

var sdkMetaSchema = map[string]*schema.Schema{"module_name": {Type: schema.TypeString, Optional: true}}

func (frameworkProvider) MetaSchema(_ context.Context, _ provider.MetaSchemaRequest, resp *provider.MetaSchemaResponse) {
	resp.Schema.Attributes = map[string]metaschema.Attribute{"module_name": metaschema.StringAttribute{Optional: true}}
}
