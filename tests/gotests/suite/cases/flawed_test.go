package cases

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"testing"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"

	"example.com/terraform-provider-demo/internal/cloud"
)

// flawed runs steps against flawed_link, which is a connection of the demo cloud with one flaw.
func flawed(t *testing.T, flaw, endpoint string, steps ...resource.TestStep) {
	t.Helper()
	client := cloud.Client{Endpoint: cmp.Or(endpoint, "https://api.demo.test"), Token: os.Getenv("DEMO_TOKEN")}
	read := func(ctx context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
		var found cloud.Connection
		err := client.Call(ctx, http.MethodGet, "/connections/"+d.Id(), nil, &found)
		switch {
		case errors.Is(err, cloud.ErrNotFound):
			d.SetId("")
			return nil
		case flaw == "read suffixes":
			d.Set("name", found.Name+"-x")
		case flaw != "name is ignored":
			d.Set("name", found.Name)
		}
		return diag.FromErr(err)
	}
	link := &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name": {Type: schema.TypeString, Required: true},
			"note": {Type: schema.TypeString, Optional: true, ForceNew: true},
		},
		Importer:    &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext},
		ReadContext: read,
		CreateContext: func(ctx context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
			var created cloud.Connection
			body := map[string]any{"name": d.Get("name"), "type": "shared"}
			err := client.Call(ctx, http.MethodPost, "/connections", body, &created)
			d.SetId(created.ID)
			if flaw == "create is interrupted" {
				interrupt()
			}
			return diag.FromErr(err)
		},
		UpdateContext: func(ctx context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
			if flaw == "name is ignored" {
				return nil
			}
			body := map[string]any{"name": d.Get("name")}
			if flaw == "update twice" {
				client.Call(ctx, http.MethodPatch, "/connections/"+d.Id(), map[string]any{"name": "busy"}, nil)
			}
			return diag.FromErr(client.Call(ctx, http.MethodPatch, "/connections/"+d.Id(), body, nil))
		},
		DeleteContext: func(ctx context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
			if flaw == "delete does nothing" {
				return nil
			}
			return diag.FromErr(client.Delete(ctx, "/connections/"+d.Id()))
		},
	}
	resource.Test(t, resource.TestCase{
		ProviderFactories: map[string]func() (*schema.Provider, error){"flawed": func() (*schema.Provider, error) {
			return &schema.Provider{ResourcesMap: map[string]*schema.Resource{"flawed_link": link}}, nil
		}},
		Steps: steps,
	})
}

func link(name string) resource.TestStep {
	return resource.TestStep{Config: fmt.Sprintf("resource \"flawed_link\" \"a\" {\n name = %q\n note = \"kept\"\n}", name)}
}

func imported(ignore ...string) resource.TestStep {
	return resource.TestStep{ResourceName: "flawed_link.a", ImportState: true, ImportStateVerify: true, ImportStateVerifyIgnore: ignore}
}
