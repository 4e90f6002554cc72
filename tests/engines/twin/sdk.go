package main

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

type sdkServer struct{ *schema.GRPCProviderServer }

func newSDKServer() tfprotov5.ProviderServer {
	return sdkServer{schema.NewGRPCProviderServer(&schema.Provider{
		Schema:             map[string]*schema.Schema{"region": {Type: schema.TypeString, Optional: true}},
		ProviderMetaSchema: sdkMetaSchema,
		ResourcesMap: map[string]*schema.Resource{
			"twin_thing":       sdkThing(),
			"twin_unreadable":  sdkThing(),
			"twin_unset_block": sdkUnsetBlock(),
			"twin_pair":        sdkPair(),
			"twin_fragile":     sdkFragile(),
		},
		DataSourcesMap: map[string]*schema.Resource{"twin_echo": {
			Schema: map[string]*schema.Schema{"name": {Type: schema.TypeString, Required: true}},
			ReadContext: func(_ context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
				d.SetId(d.Get("name").(string))
				return nil
			},
		}},
	})}
}

// UpgradeResourceState refuses every state of twin_unreadable, even one that this build wrote.
func (s sdkServer) UpgradeResourceState(ctx context.Context, req *tfprotov5.UpgradeResourceStateRequest) (*tfprotov5.UpgradeResourceStateResponse, error) {
	if req.TypeName != "twin_unreadable" {
		return s.GRPCProviderServer.UpgradeResourceState(ctx, req)
	}
	refusal := tfprotov5.Diagnostic{Severity: tfprotov5.DiagnosticSeverityError, Summary: "cannot read my own state"}
	return &tfprotov5.UpgradeResourceStateResponse{Diagnostics: []*tfprotov5.Diagnostic{&refusal}}, nil
}

func sdkThing() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name": {Type: schema.TypeString, Required: true, ForceNew: true},
			"note": {Type: schema.TypeString, Optional: true},
			"size": {Type: schema.TypeInt, Optional: true},
			"tags": {Type: schema.TypeList, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}},
		},
		Identity: &schema.ResourceIdentity{SchemaFunc: func() map[string]*schema.Schema {
			return map[string]*schema.Schema{"key": {Type: schema.TypeString, RequiredForImport: true}}
		}},
		// SDKv2 keeps timeouts in the private data.
		Timeouts: &schema.ResourceTimeout{Delete: schema.DefaultTimeout(time.Minute)},
		Importer: &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughWithIdentity("key")},
		CreateContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			d.SetId(d.Get("name").(string))
			return sdkRead(ctx, d, meta)
		},
		ReadContext:   sdkRead,
		UpdateContext: sdkRead,
		DeleteContext: schema.NoopContext,
	}
}

func sdkRead(_ context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
	identity, err := d.Identity()
	if err != nil {
		return diag.FromErr(err)
	}
	return diag.FromErr(errors.Join(d.Set("name", d.Id()), identity.Set("key", d.Id())))
}

// sdkUnsetBlock has an optional, computed block that nothing ever sets.
func sdkUnsetBlock() *schema.Resource {
	thing := sdkThing()
	thing.Schema["endpoint"] = &schema.Schema{
		Type: schema.TypeList, Optional: true, Computed: true,
		Elem: &schema.Resource{Schema: map[string]*schema.Schema{"port": {Type: schema.TypeInt, Optional: true}}},
	}
	return thing
}

// sdkPair imports a twin_thing along with itself.
func sdkPair() *schema.Resource {
	pair := sdkThing()
	pair.Importer.StateContext = func(_ context.Context, d *schema.ResourceData, _ any) ([]*schema.ResourceData, error) {
		other := sdkThing().Data(nil)
		other.SetType("twin_thing")
		other.SetId("other")
		return []*schema.ResourceData{d, other}, nil
	}
	return pair
}

// sdkFragile panics when it reads an object that was deleted. A file in the working folder tells it so.
func sdkFragile() *schema.Resource {
	fragile := sdkThing()
	fragile.DeleteContext = func(context.Context, *schema.ResourceData, any) diag.Diagnostics {
		return diag.FromErr(os.WriteFile("deleted", nil, 0o600))
	}
	fragile.ReadContext = func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
		if _, err := os.Stat("deleted"); err == nil {
			panic("the object is gone")
		}
		return sdkRead(ctx, d, meta)
	}
	return fragile
}
