package provider

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/retry"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.com/terraform-provider-demo/internal/cloud"
)

// serverResource is demo_server, on SDKv2. It waits for its power as real resources do.
func serverResource() *schema.Resource {
	return &schema.Resource{
		CreateContext: createServer,
		ReadContext:   readServer,
		UpdateContext: updateServer,
		DeleteContext: deleteServer,
		Importer:      &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext},
		Timeouts: &schema.ResourceTimeout{
			Create: schema.DefaultTimeout(10 * time.Minute),
			Update: schema.DefaultTimeout(10 * time.Minute),
		},
		Schema: map[string]*schema.Schema{
			"name":  {Type: schema.TypeString, Required: true},
			"power": {Type: schema.TypeBool, Optional: true, Default: true},
		},
	}
}

func serverPath(d *schema.ResourceData) string {
	return "/servers/" + d.Id()
}

func createServer(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	client := meta.(*cloud.Client)
	var created cloud.Server
	body := map[string]any{"name": d.Get("name"), "power": false}
	if err := client.Call(ctx, http.MethodPost, "/servers", body, &created); err != nil {
		return diag.FromErr(err)
	}
	d.SetId(created.ID)
	if d.Get("power").(bool) {
		if err := switchPower(ctx, client, d, d.Timeout(schema.TimeoutCreate)); err != nil {
			return diag.FromErr(err)
		}
	}
	return readServer(ctx, d, meta)
}

func readServer(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	var server cloud.Server
	err := meta.(*cloud.Client).Call(ctx, http.MethodGet, serverPath(d), nil, &server)
	if errors.Is(err, cloud.ErrNotFound) {
		d.SetId("")
		return nil
	}
	if err != nil {
		return diag.FromErr(err)
	}
	isOn := server.Status == "running" || server.Status == "starting"
	return diag.FromErr(errors.Join(d.Set("name", server.Name), d.Set("power", isOn)))
}

func updateServer(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	client := meta.(*cloud.Client)
	d.Partial(true)
	if d.HasChange("name") {
		body := map[string]any{"name": d.Get("name")}
		if err := client.Call(ctx, http.MethodPatch, serverPath(d), body, nil); err != nil {
			return diag.FromErr(err)
		}
	}
	if d.HasChange("power") {
		if err := switchPower(ctx, client, d, d.Timeout(schema.TimeoutUpdate)); err != nil {
			return diag.FromErr(err)
		}
	}
	d.Partial(false)
	return readServer(ctx, d, meta)
}

func deleteServer(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	return diag.FromErr(meta.(*cloud.Client).Delete(ctx, serverPath(d)))
}

func switchPower(ctx context.Context, client *cloud.Client, d *schema.ResourceData, timeout time.Duration) error {
	path, pending, target := serverPath(d), "stopping", "stopped"
	if d.Get("power").(bool) {
		pending, target = "starting", "running"
	}
	body := map[string]any{"power": d.Get("power")}
	if err := client.Call(ctx, http.MethodPatch, path+"/power", body, nil); err != nil {
		return err
	}
	waiter := retry.StateChangeConf{
		Pending:      []string{pending},
		Target:       []string{target},
		Delay:        10 * time.Second,
		PollInterval: 5 * time.Second,
		Timeout:      timeout,
		Refresh: func() (any, string, error) {
			var server cloud.Server
			err := client.Call(ctx, http.MethodGet, path, nil, &server)
			return server, server.Status, err
		},
	}
	_, err := waiter.WaitForStateContext(ctx)
	return err
}
