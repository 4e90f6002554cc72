package box

import (
	"context"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"
)

// Crate is the provider on SDKv2. Importing "a+b" gives two objects.
func Crate() (*schema.Provider, error) {
	item := &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name":  {Type: schema.TypeString, Required: true, ForceNew: true},
			"slots": {Type: schema.TypeInt, Optional: true, ValidateFunc: validation.IntBetween(1, 9)},
			"lid": {Type: schema.TypeList, Optional: true, MaxItems: 1, Elem: &schema.Resource{
				Schema: map[string]*schema.Schema{"colors": {Type: schema.TypeSet, Required: true, Elem: &schema.Schema{Type: schema.TypeString}}},
			}},
		},
		CreateContext: func(_ context.Context, data *schema.ResourceData, _ any) diag.Diagnostics {
			data.SetId(data.Get("name").(string))
			if data.Id() == "half-made" {
				return diag.Errorf("waiting for the item (%s) to be ready: it took far longer than anybody was willing to wait", data.Id())
			}
			return nil
		},
		ReadContext: func(_ context.Context, data *schema.ResourceData, _ any) diag.Diagnostics {
			return diag.FromErr(data.Set("name", data.Id()))
		},
		UpdateContext: schema.NoopContext,
		DeleteContext: schema.NoopContext,
	}
	item.Importer = &schema.ResourceImporter{
		StateContext: func(_ context.Context, data *schema.ResourceData, _ any) (all []*schema.ResourceData, _ error) {
			for _, id := range strings.Split(data.Id(), "+") {
				each := item.Data(nil)
				each.SetType("crate_item")
				each.SetId(id)
				all = append(all, each)
			}
			return all, nil
		},
	}
	return &schema.Provider{ResourcesMap: map[string]*schema.Resource{"crate_item": item}}, nil
}
