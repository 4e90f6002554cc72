package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func newSDKProvider() *schema.Provider {
	return &schema.Provider{
		Schema: map[string]*schema.Schema{
			"endpoint": {Type: schema.TypeString, Optional: true},
			"token":    {Type: schema.TypeString, Optional: true, Sensitive: true},
		},
		ResourcesMap: map[string]*schema.Resource{
			"demo_connection": connectionResource(),
			"demo_server":     serverResource(),
		},
		ConfigureContextFunc: func(_ context.Context, d *schema.ResourceData) (any, diag.Diagnostics) {
			client, err := newClient(d.Get("endpoint").(string), d.Get("token").(string))
			return client, diag.FromErr(err)
		},
	}
}
